"""The outcome matrix: your choice is the row, with its key, and theirs is the column."""

from generator.color import WHITE
from generator.frame import Item, Rect, Shape
from generator.games.drinking import wording
from generator.games.drinking.outcomes import Outcome, Position
from generator.layout.drinking.marks import VOTES
from generator.layout.drinking.section import GAP, Section, Sheet, cell
from generator.layout.emblems import VOTE_ICONS, vote_emblem
from generator.layout.page_parts import panel
from generator.layout.shapes import icon, rounded
from generator.layout.text import Block
from generator.text.phrases import joined

_KEY_SHARE = 0.235  # of the width, for the row headings
_PADDING = 6.0
_SMALL_CARDS = 38.0  # the least height of the three cards with their captions


def outcome_matrix(sheet: Sheet, width: float) -> Section:
    game, key_width, top = sheet.game, width * _KEY_SHARE, sheet.size + 9
    text_width = (width - key_width - 2 * GAP) / 2 - 2 * _PADDING
    words = sheet.type("title", larger=1.5)
    blocks = [words.fit(wording.outcome(game, p).text, text_width, even=True) for p in Position]
    hand_outs = wording.hand_outs(game)
    lost = sheet.phrase("over-cap") if game.cap and hand_outs else ""
    note = sheet.type(larger=-1.5).fit(joined([hand_outs, lost]), width)
    foot = note.height + GAP if hand_outs else 0
    text_height = max(block.height for block in blocks)

    def draw(box: Rect) -> list[Item]:
        left = box.x + key_width + GAP
        grid = Rect(left, box.y + top, box.right - left, box.height - top - foot)
        items = note.items(box.x, box.bottom - note.height)
        you = sheet.type("title", "muted", 1)
        items += you.line(
            sheet.phrase("you"), box.x + key_width / 2, box.y + top / 2 - 1.5, key_width, "center"
        )
        for snitch in (False, True):
            column, row = cell(grid, 2, 2, snitch), cell(grid, 2, 2, 2 * snitch)
            items += _column_heading(sheet, column._replace(y=box.y, height=top - 3), snitch)
            items += _row_heading(sheet, row._replace(x=box.x, width=key_width), snitch)
        for place, (position, block) in enumerate(zip(Position, blocks, strict=True)):
            items += _outcome(sheet, cell(grid, 2, 2, place), position, block, text_height)
        return items

    return Section(top + 2 * (text_height + _SMALL_CARDS + 3 * _PADDING) + GAP + foot, draw)


def _column_heading(sheet: Sheet, box: Rect, snitch: bool) -> list[Item]:
    vote, (x, y), size = VOTES[snitch], box.center, sheet.size + 2
    words, heading = (
        sheet.phrase("they-snitch" if snitch else "they-quiet"),
        sheet.type("title", vote, 1),
    )
    room = box.width - size - 4
    left = x - (min(heading.width(words), room) + size + 4) / 2
    mark = icon(VOTE_ICONS[vote], left + size / 2, y, size, sheet.style.color(vote))
    return [mark, *heading.line(words, left + size + 4, y, room)]


def _row_heading(sheet: Sheet, box: Rect, snitch: bool) -> list[Item]:
    """Doubles as the decision key."""
    style, vote, x = sheet.style, VOTES[snitch], box.center[0]
    key_text = style.type("title", 12, leading=1.1)
    cards = key_text.fit(wording.decision_key(sheet.game, snitch), box.width - 12, 28)
    key = Rect(box.x + 4, box.bottom - cards.height - 10, box.width - 8, cards.height + 6)
    above = Rect(box.x, box.y + 4, box.width, key.y - box.y - 24)
    name = style.type("title", 13, vote if style.low_ink else WHITE)
    return [
        panel(sheet.style, box, vote, vote),
        *vote_emblem(style, vote, *above.center, min(box.width * 0.33, above.height / 2 - 1)),
        *name.line(wording.choice(sheet.game, snitch), x, key.y - 10, key.width - 2, "center"),
        Shape(rounded(key, 4), style.color("paper")),
        *cards.items(key.x + 2, key.y + 3, "center"),
    ]


def _outcome(
    sheet: Sheet, box: Rect, position: Position, block: Block, text_height: float
) -> list[Item]:
    """The words, under a picture of the three cards. All four cells line these up."""
    vote = VOTES[position in (Position.LONE_SNITCH, Position.BOTH_SNITCH)]
    cards_height = min(box.height - text_height - 3 * _PADDING, 50)
    top = box.center[1] - (cards_height + _PADDING + text_height) / 2
    cards = Rect(box.x + _PADDING, top, block.width, cards_height)
    return [
        panel(sheet.style, box, f"{vote}-tint", vote),
        *_three_cards(sheet, cards, sheet.game.matrix[position]),
        *block.items(cards.x, cards.bottom + _PADDING + (text_height - block.height) / 2, "center"),
    ]


def _three_cards(sheet: Sheet, box: Rect, outcome: Outcome) -> list[Item]:
    """Those that you take bear the unit's icon, and those that you hand out, a pointing hand."""
    style, height = sheet.style, box.height - 10
    width, pitch = height * 0.74, min(box.width / 3, height * 0.74 + 13)
    ink, faint = style.color("ink"), style.color("muted")
    items: list[Item] = []
    for place, name in enumerate(("own", "middle", "other"), start=-1):
        x = box.center[0] + place * pitch
        card = rounded(Rect(x - width / 2, box.y, width, height), 2.5)
        taken, given = (name in dict(share.cards) for share in outcome)
        if taken or given:
            fill = "penalty" if taken and not style.low_ink else "paper"
            mark = sheet.game.unit_icon if taken else "hand-point-right"
            items.append(Shape(card, style.color(fill), ink, 0.9))
            items.append(icon(mark, x, box.y + height / 2, width * 0.66, ink))
        else:
            items.append(Shape(card, stroke=faint, line_width=0.5, dash=(1.5, 2)))
        caption = style.type("label", 8.5, ink if taken or given else faint)
        items += caption.line(sheet.phrase(name), x, box.bottom - 3, pitch, "center")
    return items

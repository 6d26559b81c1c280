"""The outcome matrix at a rulebook's size: your choice is the row, and theirs is the column."""

from generator.color import WHITE
from generator.frame import Item, Rect
from generator.games.drinking import wording
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.outcomes import Position
from generator.layout.drinking.marks import VOTES
from generator.layout.drinking.section import cell
from generator.layout.emblems import vote_emblem
from generator.layout.page_parts import panel
from generator.layout.rules.column import Column, wrapped
from generator.layout.rules.flow import Block

_KEY_SHARE = 0.31
_GAP = 4.0
_PADDING = 6.0
_EMBLEM = 31.0  # the room for it, left of a row's heading


def outcome_matrix(column: Column, game: DrinkingGame) -> Block:
    style, key_width = column.style, column.width * _KEY_SHARE
    width = (column.width - key_width - 2 * _GAP) / 2 - 2 * _PADDING
    face = style.type("title", 11.5, smallest=10, leading=1.15)
    cells = [wrapped(face, wording.outcome(game, p).text, width, even=True) for p in Position]
    you = wrapped(column.type("title", "muted", 11), column.say("table.you"), key_width)
    heads, names, keys = [], [], []
    for snitch, vote in VOTES.items():
        they = column.say("table.they-snitch" if snitch else "table.they-quiet")
        heads.append(wrapped(column.type("title", vote, 11), they, width))
        color, room = vote if style.low_ink else WHITE, key_width - _EMBLEM - 3
        names.append(wrapped(column.type("title", color, 12), wording.choice(game, snitch), room))
        key = wording.decision_key(game, snitch)
        keys.append(wrapped(style.type("label", 10, color, 10, 1.1), key, room))
    top = max(words.height for words in (you, *heads)) + 4
    row = max(
        *(words.height for words in cells),
        *(name.height + 2 + key.height for name, key in zip(names, keys, strict=True)),
    )

    def draw(box: Rect) -> list[Item]:
        left = box.x + key_width + _GAP
        grid = Rect(left, box.y + top, box.right - left, box.height - top)
        items = you.items(box.x, box.y, "center")
        for snitch, vote in VOTES.items():
            items += heads[snitch].items(
                cell(grid, 2, 2, snitch, _GAP).x + _PADDING, box.y, "center"
            )
            side = cell(grid, 2, 2, 2 * snitch, _GAP)._replace(x=box.x, width=key_width)
            name, key, y = names[snitch], keys[snitch], side.center[1]
            items += [
                panel(column.style, side, vote, vote),
                *vote_emblem(style, vote, box.x + 16, y, 11),
            ]
            y -= (name.height + 2 + key.height) / 2
            items += name.items(box.x + _EMBLEM, y) + key.items(
                box.x + _EMBLEM, y + name.height + 2
            )
        for place, words in enumerate(cells):
            area, vote = cell(grid, 2, 2, place, _GAP), VOTES[place >= 2]
            items.append(panel(column.style, area, f"{vote}-tint", vote))
            items += words.items(area.x + _PADDING, area.center[1] - words.height / 2, "center")
        return items

    return Block(top + 2 * (row + 2 * _PADDING) + _GAP, draw, space=9, stretch=30)

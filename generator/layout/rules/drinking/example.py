"""One deal of this game's own penalty cards, settled in all four ways by the game's rules."""

from itertools import product

from generator.frame import Item, Rect
from generator.games.drinking import wording
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.match import Hand, Result, settle
from generator.layout.drinking.marks import VOTES
from generator.layout.emblems import vote_emblem
from generator.layout.page_parts import panel
from generator.layout.rules.column import Column
from generator.layout.rules.drinking.stock import Stock
from generator.layout.rules.flow import Block, kept, stacked
from generator.layout.rules.pictures import Exhibit, exhibits
from generator.text.phrases import joined

_EMBLEMS = 50.0  # the room for both players' choices, left of the words


def worked_example(column: Column, stock: Stock) -> list[Block]:
    game, (low, middle, high) = stock.game, stock.sample_deal()
    first, second = (column.say(f"rules.name-{seat}") for seat in (1, 2))
    shown = [
        Exhibit(stock.front(card), name, wording.amount(game, card.amount))
        for card, name in (
            (low, column.say("example-own", name=first)),
            (middle, column.say("example-middle")),
            (high, column.say("example-own", name=second)),
        )
    ]
    rows = []
    for one, other in product((False, True), repeat=2):
        results = settle(game, Hand(low.amount, one), Hand(high.amount, other), middle.amount)
        snitch = first if one else second
        lead = wording.say(game, results[0].position)
        lead = lead if one == other else column.say("example-lone", name=snitch)
        own = zip((first, second), results, strict=True)
        sentences = [text for name, result in own for text in _told(column, game, name, result)]
        text = joined(sentences) or column.say("example-nothing")
        rows.append(_row(column, lead, text, (one, other)))
    return column.section(
        "rules.example",
        column.text("example-scene", first=first, second=second),
        kept([*exhibits(column, shown, height=92), rows[0]._replace(space=8), *rows[1:-1]]),
        rows[-1],
    )


def _told(column: Column, game: DrinkingGame, name: str, result: Result) -> list[str]:
    takes = "example-takes-capped" if result.takes == game.cap else "example-takes"
    gives = "example-gives-onlookers" if result.position.alike else "example-gives"
    return [
        column.say(key, name=name, amount=wording.amount(game, amount))
        for key, amount in ((takes, result.takes), (gives, result.gives))
        if amount
    ]


def _row(column: Column, lead: str, text: str, snitches: tuple[bool, bool]) -> Block:
    words = stacked(column.narrowed(_EMBLEMS + 6).paragraph(text, lead))

    def draw(box: Rect) -> list[Item]:
        y = box.center[1]
        items: list[Item] = [panel(column.style, box, "accent-tint", "accent")]
        for place, snitch in enumerate(snitches):
            items += vote_emblem(column.style, VOTES[snitch], box.x + 14 + place * 20, y, 8.5)
        text_box = Rect(box.x + _EMBLEMS, y - words.height / 2, box.width, words.height)
        return items + words.draw(text_box)

    return Block(words.height + 10, draw, space=3, stretch=5)

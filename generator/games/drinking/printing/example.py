"""One deal of this game's own penalty cards, settled in all four ways by the game's rules."""

from itertools import product

from generator.components.rulebook.figures import Exhibit, exhibits
from generator.components.rulebook.writer import Writer
from generator.games.drinking import wording
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.match import Hand, Result, settle
from generator.games.drinking.printing.cards import VOTES
from generator.games.drinking.printing.contents import Contents
from generator.layout.paginator import Block, kept
from generator.text.phrases import joined


def worked_example(writer: Writer, game: DrinkingGame, kit: Contents) -> list[Block]:
    say, (low, middle, high) = writer.say, kit.sample_deal()
    first, second = (say(f"rules.name-{seat}") for seat in (1, 2))
    owners = say("example-own", name=first), say("example-middle"), say("example-own", name=second)
    shown = [
        Exhibit(kit.front(card), owner, wording.amount(game, card.amount))
        for card, owner in zip((low, middle, high), owners, strict=True)
    ]
    blocks = exhibits(writer, shown, height=92)
    for one, other in product((False, True), repeat=2):
        results = settle(game, Hand(low.amount, one), Hand(high.amount, other), middle.amount)
        lead = wording.say(game, results[0].position)
        lead = lead if one == other else say("example-lone", name=first if one else second)
        own = zip((first, second), results, strict=True)
        sentences = [text for name, result in own for text in _told(writer, game, name, result)]
        text = joined(sentences) or say("example-nothing")
        row = writer.figure(
            "example-match", first=VOTES[one], second=VOTES[other], lead=lead, text=text
        )
        blocks.append(row._replace(space=3) if one or other else row)
    scene = writer.text("example-scene", first=first, second=second)
    return writer.section("rules.example", scene, kept(blocks[:-1]), blocks[-1])


def _told(writer: Writer, game: DrinkingGame, name: str, result: Result) -> list[str]:
    takes = "example-takes-capped" if result.takes == game.cap else "example-takes"
    gives = "example-gives-onlookers" if result.position.alike else "example-gives"
    return [
        writer.say(key, name=name, amount=wording.amount(game, amount))
        for key, amount in ((takes, result.takes), (gives, result.gives))
        if amount
    ]

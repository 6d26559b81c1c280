"""The rulebook's sections that follow the host's own settings: penalties, variants and theory."""

from dataclasses import replace
from functools import partial

from generator.components.rulebook.closing import origin
from generator.components.rulebook.writer import Writer
from generator.diagnostics import Problems
from generator.games.drinking import wording
from generator.games.drinking.checks import report_contradictions
from generator.games.drinking.figures import expected, kind_of_game
from generator.games.drinking.game import DrinkingGame, Variant
from generator.games.drinking.outcomes import Position
from generator.games.drinking.penalties import penalty_cards
from generator.games.drinking.printing.outcomes import HAND_OUT_ICON
from generator.layout.paginator import Block, kept
from generator.text.phrases import joined
from generator.theory.families import Family

_VARIANT_ICONS = {
    Variant.KNOWN_PENALTY: "eye",
    Variant.QUICK: "bolt",
    Variant.BRACKET: "sitemap",
    Variant.RANDOM_PAIRS: "shuffle",
    Variant.BLAME: HAND_OUT_ICON,
    Variant.TALK: "comments",
    Variant.TRUE_DILEMMA: Family.PRISONERS_DILEMMA,  # the look's emblem for it
}


def penalty_list(writer: Writer, game: DrinkingGame) -> list[Block]:
    """Cards of one rank that mean the same share a place."""
    signs: dict[tuple[int, int, str | None], str] = {}
    for card in sorted(penalty_cards(game), key=lambda card: card.rank):
        meaning = card.rank, card.amount, card.label
        signs[meaning] = signs.get(meaning, "") + card.suit.sign
    return writer.chips(
        [
            (wording.rank_name(game, rank) + suits, wording.amount(game, amount), label or "")
            for (rank, amount, label), suits in signs.items()
        ]
    )


def order_of_matches(writer: Writer, game: DrinkingGame) -> list[Block]:
    if Variant.BRACKET not in game.variants:
        return []
    (order, note), name = wording.order_of_matches(game), partial(wording.seat_name, game)
    versus = writer.say("table.versus")
    chips = writer.chips(
        [[f"{name(first)}\xa0{versus}\xa0{name(second)}"] for first, second in order]
    )
    return writer.section(
        "order", writer.paragraph(joined([writer.say("order-text"), note])), chips
    )


def variants(writer: Writer, game: DrinkingGame) -> list[Block]:
    """Lists those in play, and then those that could join them."""
    chosen = [variant for variant in Variant if variant in game.variants]
    others = [v for v in Variant if v not in chosen and _can_add(game, v)]
    blocks, one = [], wording.amount(game, 1)
    for key, group in (("variants-chosen", chosen), ("variants-others", others)):
        blocks += kept(writer.text(key)) if group else []
        blocks += writer.entries(
            (_VARIANT_ICONS[v], wording.say(game, v), writer.say(v, one=one)) for v in group
        )
    return writer.section("rules.variants", blocks)


def theory(writer: Writer, game: DrinkingGame) -> list[Block]:
    means = expected(game)
    kind = kind_of_game(means)
    key = kind if kind in (Family.CHICKEN, Family.PRISONERS_DILEMMA) else "other"
    figures = [game.phrases.number(round(float(means.takes[position]), 1)) for position in Position]
    costs = writer.say("theory-means", units=game.unit.plural)
    perk = writer.say("theory-hand-outs") if wording.hand_outs(game) else ""
    rows = [
        [writer.say(f"table.{heading}") for heading in ("you", "they-quiet", "they-snitch")],
        [wording.choice(game, False), *figures[:2]],
        [wording.choice(game, True), *figures[2:]],
    ]
    return writer.section(
        "rules.theory",
        origin(writer),
        kept(writer.paragraph(joined([costs, perk]))),
        writer.table(rows),
        [block._replace(space=8) for block in writer.text(f"theory-{key}")],
        writer.text("rules.theory-repeated"),
    )


def _can_add(game: DrinkingGame, variant: Variant) -> bool:
    problems = Problems()
    report_contradictions(replace(game, variants=(*game.variants, variant)), problems)
    return not any(found.severity == "error" for found in problems.diagnostics)

"""The sections that follow the host's own settings: penalties, variants and the theory."""

from dataclasses import replace

from generator.diagnostics import Problems
from generator.games.drinking import wording
from generator.games.drinking.cards import rank_letter
from generator.games.drinking.checks import report_contradictions
from generator.games.drinking.figures import Expected, kind_of_game
from generator.games.drinking.game import DrinkingGame, Variant
from generator.games.drinking.outcomes import Position
from generator.games.drinking.pairing import matches
from generator.games.drinking.penalties import penalty_cards
from generator.layout.rules.closing import origin
from generator.layout.rules.column import Column
from generator.layout.rules.flow import Block, kept
from generator.layout.rules.tables import chips, table
from generator.text.phrases import joined
from generator.theory.families import Family

_VARIANT_ICONS = {
    Variant.KNOWN_PENALTY: "eye",
    Variant.QUICK: "bolt",
    Variant.BRACKET: "sitemap",
    Variant.RANDOM_PAIRS: "shuffle",
    Variant.BLAME: "hand-point-right",
    Variant.TALK: "comments",
    Variant.TRUE_DILEMMA: "handcuffs",
}
_WIDEST_CHIP = 110.0


def penalty_table(column: Column, game: DrinkingGame) -> list[Block]:
    """Cards of one rank that mean the same share a place."""
    signs: dict[tuple[int, int, str | None], str] = {}
    for card in sorted(penalty_cards(game), key=lambda card: card.rank):
        meaning = card.rank, card.amount, card.label
        signs[meaning] = signs.get(meaning, "") + card.suit.sign
    entries = [
        [rank_letter(rank) + suits, wording.amount(game, amount), *([label] if label else [])]
        for (rank, amount, label), suits in signs.items()
    ]
    face = column.type("label")
    widths = [max(face.width(head) * 1.2, face.width(amount)) for head, amount, *_ in entries]
    widths += [
        max(face.width(label) / 2.4, *map(face.width, label.split()))
        for *_, label in signs
        if label
    ]
    return chips(column, entries, min(max(widths) + 8, _WIDEST_CHIP))


def match_order(column: Column, game: DrinkingGame) -> list[Block]:
    """A bracket's matches. With no player count, the last depends on who came."""
    if Variant.BRACKET not in game.variants:
        return []
    order = matches(game) if game.players else matches(game)[:-1]
    versus, name = column.say("table.versus"), wording.seat_name
    entries = [[f"{name(first)} {versus}  {name(second)}"] for first, second in order]
    many_packs = order[-1][0].pack > 1
    more = "table.order-packs" if many_packs else "" if game.players else "table.order-any"
    widest = max(column.type("title", size=12).width(entry) for [entry] in entries)
    _, text = column.passage("order", more)
    return column.section("order", column.paragraph(text), chips(column, entries, widest + 7))


def variants(column: Column, game: DrinkingGame) -> list[Block]:
    """Those in play, and then those that could join them."""
    chosen = [variant for variant in Variant if variant in game.variants]
    others = [v for v in Variant if v not in chosen and _can_add(game, v)]
    parts = []
    for key, group in (("variants-chosen", chosen), ("variants-others", others)):
        parts += kept(column.text(key)) if group else []
        for variant in group:
            mark = column.icon_mark(_VARIANT_ICONS[variant])
            text = column.say(variant, one=wording.amount(game, 1))
            parts += column.paragraph(text, wording.say(game, variant), mark)
    return column.section("rules.variants", parts)


def theory(column: Column, game: DrinkingGame, means: Expected) -> list[Block]:
    kind = kind_of_game(means)
    key = kind if kind in (Family.CHICKEN, Family.PRISONERS_DILEMMA) else "other"
    figures = [f"{float(means.takes[position]):.1f}".removesuffix(".0") for position in Position]
    costs = column.say("theory-means", units=game.unit.plural)
    perk = column.say("theory-hand-outs") if wording.hand_outs(game) else ""
    rows = [
        [column.say("table.you"), column.say("table.they-quiet"), column.say("table.they-snitch")],
        [wording.choice(game, False), *figures[:2]],
        [wording.choice(game, True), *figures[2:]],
    ]
    return column.section(
        "rules.theory",
        origin(column),
        kept(column.paragraph(joined([costs, perk]))),
        table(column, rows),
        [block._replace(space=8) for block in column.text(f"theory-{key}")],
        column.text("rules.theory-repeated"),
    )


def _can_add(game: DrinkingGame, variant: Variant) -> bool:
    problems = Problems()
    report_contradictions(replace(game, variants=(*game.variants, variant)), problems)
    return not problems.diagnostics

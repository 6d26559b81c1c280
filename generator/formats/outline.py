"""A game as the keys and values of its file, with the defaults left out."""

from collections.abc import Mapping
from typing import Any

from generator.formats.limits import FORMAT
from generator.games.drinking.file.penalties import REMOVE
from generator.games.drinking.game import Decision, DrinkingGame, Penalty, Suits
from generator.games.drinking.outcomes import Outcome
from generator.games.drinking.unit import Unit
from generator.games.game import Game
from generator.games.jailbreak.deck import Deck, Dilemma, Reward, Tile, Twist

Outline = dict[str, Any]


def outline(game: Game) -> Outline:
    is_deck = isinstance(game, Deck)
    return _present(
        format=FORMAT,
        game="jailbreak" if is_deck else "drinking",
        title=game.title,
        players=game.players,
        **(_deck(game) if isinstance(game, Deck) else _drinking_game(game)),
        colors=dict(game.look.colors),
        fonts={role: font.name for role, font in game.look.fonts.items()},
        phrases=dict(game.phrases.overrides),
    )


def _present(**values: Any) -> Outline:
    return {key: value for key, value in values.items() if value or value == 0}


def _deck(deck: Deck) -> Mapping[str, Any]:
    votes = {key.replace("_", "-"): value for key, value in vars(deck.votes).items()}
    return {
        "seed": deck.seed,
        "jobs": dict(deck.job_icons),
        "dilemmas": [_dilemma(dilemma) for dilemma in deck.dilemmas],
        "votes": _present(**votes),
        "tiles": [_tile(tile) for tile in deck.tiles or ()],
    }


def _dilemma(dilemma: Dilemma) -> Outline:
    return _present(
        title=dilemma.title,
        story=dilemma.story,
        icon=dilemma.icon,
        image=dilemma.image and dilemma.image.name,
        cooperate=dilemma.cooperate_label,
        defect=dilemma.defect_label,
        rewards={"cooperate": _row(dilemma.cooperate), "defect": _row(dilemma.defect)},
        family=dilemma.family,
        twists=[_twist(twist) for twist in dilemma.twists],
        pick=dilemma.pick,
        note=dilemma.note,
        copies=dilemma.copies if dilemma.copies != 1 else None,
    )


def _row(rewards: tuple[Reward, ...]) -> list[int | str]:
    return [f"{points} {job}" if job else points for points, job in rewards]


def _twist(twist: Twist) -> Outline:
    return _present(who=twist.who, when=twist.when, reward=twist.reward, must=twist.must)


def _tile(tile: Tile) -> Outline:
    power = "veto" if tile.veto else None
    return _present(value=tile.value, count=tile.count, job=tile.job, power=power)


def _drinking_game(game: DrinkingGame) -> Mapping[str, Any]:
    suits = {role: list(suits) for role, suits in game.suits._asdict().items()}
    return {
        "unit": _unit(game.unit),
        "alcohol": game.alcohol,
        "values": game.values,
        "cap": game.cap,
        "penalties": {str(card): _penalty(entry) for card, entry in game.penalties.items()},
        "decision": game.decision if game.decision is not Decision.EVEN_ODD else None,
        "suits": suits if game.suits != Suits() else None,
        "outcomes": {position: _outcome(outcome) for position, outcome in game.outcomes.items()},
        "variants": list(game.variants),
    }


def _unit(unit: Unit) -> str | Outline:
    keys = _present(one=unit.one, many=unit.many, icon=unit.icon)
    # Standing alone, a word that ends in “s” would be read as a plural.
    return unit.one if len(keys) == 1 and unit.one.isalpha() and unit.one[-1] != "s" else keys


def _penalty(entry: Penalty) -> int | str | Outline:
    amount = REMOVE if entry.removed else entry.amount
    if amount is not None and not entry.label and not entry.icon:
        return amount
    return _present(amount=amount, label=entry.label, icon=entry.icon)


def _outcome(outcome: Outcome) -> str | Outline:
    if not outcome.give:
        return str(outcome.take)
    return {key: str(share) for key, share in outcome._asdict().items() if share}

import pytest

from generator.games.drinking.cards import Suit
from generator.games.drinking.game import Decision, Suits, Values, Variant
from generator.games.drinking.outcomes import Outcome, Position, Sum
from generator.games.drinking.unit import Unit
from tests.formats.reading import clean, drinking, only, penalties, read, sample


def test_every_key():
    game = clean(sample("every-key-drinking.yaml"))
    assert (game.title, game.players, game.cap, game.alcohol) == ("Friday at Zoë’s", 8, 5, False)
    assert game.unit == Unit("chili", "chilies", "pepper-hot")
    assert (game.values, game.decision) == (Values.HALF, Decision.JACK_QUEEN)
    assert penalties(game) == {
        "7": (1, None),
        "J": (2, "Salt, lime & nerve"),
        "Q": (None, "Jalapeño"),
        "Q hearts": (4, None),
        "K": (None, None),
    }
    assert [str(card) for card, entry in game.penalties.items() if entry.removed] == ["K"]
    assert game.suits == Suits(penalty=(Suit.HEARTS,), decision=(Suit.CLUBS,))
    assert game.outcomes == {
        Position.BOTH_SNITCH: Outcome(take=Sum(own=1, middle=1, fixed=1)),
        Position.LONE_SNITCH: Outcome(take=Sum(fixed=1), give=Sum(own=2)),
    }
    assert game.variants == (Variant.KNOWN_PENALTY, Variant.TALK)


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ("cap: 5 Sips", "cap: 5"),
        ("cap: none", ""),
        ("values: Halved", "values: half"),
        ("decision: Jack/Queen", "decision: jack-queen"),
        ("variants: Known Penalty, TALK", "variants: [known-penalty, talk]"),
        ("suits: {Penalty: ♥}", "suits: {penalty: [hearts], decision: [clubs]}"),
        ("penalties: {Queen of Clubs: '2,0', ten: 1 sip}", "penalties: {Q clubs: 2, 10: 1}"),
        ("penalties: {K: Removed}", "penalties: {K: remove}"),
        ("unit: sips", ""),
        ("unit: cookies", "unit: cookie"),
        ("unit: cups of milk", "unit: {one: cup of milk}"),
    ],
)
def test_loose_typing_means_the_same(loose, strict):
    assert clean(drinking(loose)) == clean(drinking(strict))


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("penalties:\n  Z: 1", 3, "not a rank"),
        ("penalties:\n  Q swords: 1", 3, "not a suit"),
        ("penalties:\n  Q: -1", 3, "from 0 to 999"),
        ("penalties:\n  Q: 2,5", 3, "whole number"),
        ("penalties:\n  Q: 1.000", 3, "whole number"),
        ("penalties:\n  Q: {amount: 2 shots}", 3, "not in this game’s unit"),
        ("penalties:\n  Q♣: 1\n  queen clubs: 2", 4, "lines 3 and 4"),
        ("cap: 0", 2, "from 1"),
        ("variants: [quik]", 2, "Did you mean “quick”?"),
        ("variants:\n  - quick\n  - bracket", 4, "contradict"),
        ("suits:\n  pairing: [clubs]\n  penalty: [clubs]", 4, "two roles"),
        ("outcomes:\n  both-quiet: lots", 3, "not a sum"),
        (
            "penalties:\n" + "\n".join(f"  {r}: remove" for r in [*range(1, 11), "J"]),
            13,
            "leaves 2",
        ),
    ],
)
def test_a_wrong_value_is_named_at_its_line(lines, line, words):
    found = only("error", drinking(lines))
    assert found.place.line == line
    assert words in str(found)


@pytest.mark.parametrize("label", ["2 shots", "7 Up", "remov"])
def test_a_label_that_may_have_meant_something_else_gets_a_warning(label):
    game, [found] = read(drinking(f"penalties:\n  Q: {label}"))
    assert (penalties(game), found.severity) == ({"Q": (None, label)}, "warning")


def test_court_cards_may_be_given_by_number():
    by_number = drinking("penalties: {1: 4, 11: Sing, 12 clubs: 2, 13: remove}")
    assert clean(by_number) == clean(drinking("penalties: {A: 4, J: Sing, QC: 2, K: remove}"))

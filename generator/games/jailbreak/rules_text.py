"""The running text of Jailbreak's rulebook and quick reference, as it applies to one deck."""

from typing import NamedTuple

from generator.games.jailbreak import wording
from generator.games.jailbreak.deck import GAME_LENGTH, Deck
from generator.games.jailbreak.supply import tiles_for
from generator.games.jailbreak.twists import Entry, Role
from generator.text.phrases import joined

MOST_EXTRA_CARDS_EACH = 2  # in the longer game
MINUTES_A_TURN = (1.5, 2)  # a guess at a brisk table and a talkative one; no game was timed
_RESTING_ICON = "mug-hot"


class Passage(NamedTuple):
    lead: str  # printed in bold
    text: str


def playing_time(deck: Deck) -> str:
    """An estimate, to the nearest five minutes."""
    lengths = [GAME_LENGTH[size] for size in deck.seated_sizes or GAME_LENGTH]
    minutes = zip((min(lengths), max(lengths)), MINUTES_A_TURN, strict=True)
    shortest, longest = (5 * round(turns * each / 5) for turns, each in minutes)
    return deck.phrases("rules.playing-time", shortest=shortest, longest=longest)


class RulesText:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        sizes = deck.seated_sizes
        self.lengths = {size: GAME_LENGTH[size] for size in sizes}  # cards to deal, by players
        self._scoring = "tiles" if tiles_for(deck) else "sheet"
        self._has_large_cards = any(card.fewest_players > sizes[0] for card in deck.in_play)
        self._runs_short = any(len(deck.playable(n)) < cards for n, cards in self.lengths.items())

    def set_up(self) -> list[Passage]:
        return [
            self._passage("set-votes"),
            self._passage(
                "set-deck",
                "set-deck-too-large" if self._has_large_cards else "",
                self._deal("set-deck-deal"),
                "set-deck-short" if self._runs_short else "",
            ),
            self._passage(f"set-{self._scoring}"),
            self._passage("set-first"),
        ]

    def turn_intro(self) -> str:
        order = "turn-clockwise" if self._deck.is_classic else "turn-lowest"
        return joined([self._say("turn-text"), self._say(order)])

    def turn(self) -> list[Passage]:
        """The four steps of a turn."""
        classic = self._deck.is_classic
        return [
            self._passage("draw"),
            self._passage("pick", "" if classic else "pick-resting"),
            self._passage("vote"),
            self._passage(f"score-{self._scoring}", "score-take-back" if classic else "score-rest"),
        ]

    def new_rules(self) -> list[Entry]:
        """The two rules that keep a game open. The classic game has neither."""
        if self._deck.is_classic:
            return []
        return [self._entry("resting", _RESTING_ICON), self._entry("lowest-first", Role.LAST.icon)]

    def ending(self) -> Entry:
        return self._entry("end", "flag-checkered")

    def rulings(self, with_tiles: bool = True) -> list[Entry]:
        entries = [self._entry("talk", "comments")]
        if not self._deck.is_classic:
            entries.append(self._entry("cards-first", "scale-balanced"))
        if with_tiles and self._deck.tiles is None:
            entries.append(self._entry("trade-up", "arrow-right-arrow-left"))
        if with_tiles and self._scoring == "tiles":
            entries.append(self._entry("empty", "layer-group"))
        return entries

    def variants(self, has_blanks: bool) -> list[Entry]:
        icons = {} if self._deck.is_classic else {"classic": "rotate-right"}
        icons |= {"longer": "hourglass-half", "silent": "comment-slash", "winner": "trophy"}
        if has_blanks:
            icons["write-in"] = "pen"
        return [self._entry(key, icon) for key, icon in icons.items()]

    def score_sheet(self) -> Passage:
        return self._passage(
            "sheet",
            "sheet-jobs" if wording.has_marked_rewards(self._deck) else "",
            "sheet-vetoes" if wording.has_vetoes(self._deck) else "",
        )

    @property
    def score_sheet_turns(self) -> int:
        """Enough for the longer game."""
        return max(cards + MOST_EXTRA_CARDS_EACH * size for size, cards in self.lengths.items())

    def brief_set_up(self) -> Passage:
        return self._passage(
            "brief-set-up",
            "brief-too-large" if self._has_large_cards else "",
            self._deal("brief-deal"),
            "brief-short" if self._runs_short else "",
            "brief-tiles" if self._scoring == "tiles" else "",
            "brief-first",
            "turn-clockwise" if self._deck.is_classic else "",
        )

    def brief_turn(self) -> list[Passage]:
        return [
            self._passage("brief-draw"),
            self._passage("brief-pick"),
            self._passage("brief-vote"),
            self._passage(
                f"brief-score-{self._scoring}", "brief-trade-up" if self._deck.tiles is None else ""
            ),
        ]

    def brief_rules(self) -> list[Entry]:
        """What the quick reference lists under the steps. The new rules are short as they are."""
        return self.new_rules() + wording.reminders(self._deck)

    def brief_ending(self) -> Entry:
        return self._entry("brief-end", "flag-checkered")

    def _deal(self, key: str) -> str:
        """The phrase that gives one number of cards, or the one that points to a table of them."""
        return key if len(self.lengths) == 1 else f"{key}-by-table"

    def _say(self, key: str) -> str:
        count, bonus = max(self.lengths.values()), self._deck.catch_up_bonus
        return self._deck.phrases(f"jailbreak-rules.{key}", count=count, bonus=bonus)

    def _passage(self, key: str, *more: str) -> Passage:
        """The phrase `key` as a lead, and `key-text` followed by the phrases `more`."""
        sentences = [self._say(name) for name in (f"{key}-text", *more) if name]
        return Passage(self._say(key), joined(sentences))

    def _entry(self, key: str, icon: str) -> Entry:
        return Entry(icon, *self._passage(key))

"""The running text of Jailbreak's rulebook and quick reference, as it applies to one deck."""

from generator.games.jailbreak import wording
from generator.games.jailbreak.deck import GAME_LENGTH, Deck
from generator.games.jailbreak.supply import tiles_for
from generator.games.jailbreak.twists import Role
from generator.text.entries import Entry, PhraseGroup
from generator.text.phrases import joined

MOST_EXTRA_CARDS_EACH = 2  # in the longer game
MINUTES_A_TURN = (1.5, 2)  # a guess at a brisk table and a talkative one; no game was timed
_RESTING_ICON = "mug-hot"


def playing_time(deck: Deck) -> str:
    """An estimate, to the nearest five minutes."""
    lengths = [GAME_LENGTH[size] for size in deck.seated_sizes or GAME_LENGTH]
    minutes = zip((min(lengths), max(lengths)), MINUTES_A_TURN, strict=True)
    shortest, longest = (5 * round(turns * each / 5) for turns, each in minutes)
    return deck.phrases("rules.playing-time", shortest=shortest, longest=longest)


class RulesText:
    def __init__(self, deck: Deck) -> None:
        self._deck, self.say = deck, PhraseGroup(deck.phrases, "jailbreak-rules")
        sizes = deck.seated_sizes
        self.lengths = {size: GAME_LENGTH[size] for size in sizes}  # cards to deal, by players
        self._scoring = "tiles" if tiles_for(deck) else "sheet"
        self._has_large_cards = any(card.fewest_players > sizes[0] for card in deck.in_play)
        self._runs_short = any(len(deck.playable(n)) < cards for n, cards in self.lengths.items())

    def players(self) -> str:
        key = "players" if len(self.lengths) == 1 else "any-players"
        return self.say(key, fewest=min(self.lengths), most=max(self.lengths))

    def deal_table(self) -> list[list[str]]:
        """How many cards to deal for each number of players, unless there is only one."""
        players, cards = map(str, self.lengths), map(str, self.lengths.values())
        rows = [[self.say("table-players"), *players], [self.say("table-cards"), *cards]]
        return rows if len(self.lengths) > 1 else []

    def set_up(self) -> list[Entry]:
        return [
            self._entry("set-votes"),
            self._entry(
                "set-deck",
                "set-deck-too-large" if self._has_large_cards else "",
                self._deal("set-deck-deal"),
                "set-deck-short" if self._runs_short else "",
            ),
            self._entry(f"set-{self._scoring}"),
            self._entry("set-first"),
        ]

    def turn_intro(self) -> str:
        order = "turn-clockwise" if self._deck.is_classic else "turn-lowest"
        return joined([self.say("turn-text"), self.say(order)])

    def turn(self) -> list[Entry]:
        """The four steps of a turn."""
        classic = self._deck.is_classic
        return [
            self._entry("draw"),
            self._entry("pick", "" if classic else "pick-resting"),
            self._entry("vote"),
            self._entry(f"score-{self._scoring}", "score-take-back" if classic else "score-rest"),
        ]

    def new_rules(self) -> list[Entry]:
        """The two rules that keep a game open. The classic game has neither."""
        if self._deck.is_classic:
            return []
        return [
            self._entry("resting", icon=_RESTING_ICON),
            self._entry("lowest-first", icon=Role.LAST.icon),
        ]

    def ending(self) -> Entry:
        return self._entry("end", icon="flag-checkered")

    def rulings(self, with_tiles: bool = True) -> list[Entry]:
        entries = [self._entry("talk", icon="comments")]
        if not self._deck.is_classic:
            entries.append(self._entry("cards-first", icon="scale-balanced"))
        if with_tiles and self._deck.tiles is None:
            entries.append(self._entry("trade-up", icon="arrow-right-arrow-left"))
        if with_tiles and self._scoring == "tiles":
            entries.append(self._entry("empty", icon="layer-group"))
        return entries

    def card_notes(self, names_families: bool) -> dict[str, Entry]:
        """What explains each part of a dilemma, by the part's name."""
        groups = any(card.participants > 2 for card in self._deck.in_play)
        notes = {
            "people": self._entry("card-people"),
            "story": self._entry("card-story"),
            "rewards": self._entry("card-table", "card-table-groups" if groups else ""),
            "special-rules": self._entry("card-rule"),
        }
        if names_families:
            notes["foot"] = self._entry("card-foot", "card-foot-players" if groups else "")
        return notes

    def variants(self, has_blanks: bool) -> list[Entry]:
        icons = {} if self._deck.is_classic else {"classic": "rotate-right"}
        icons |= {"longer": "hourglass-half", "silent": "comment-slash", "winner": "trophy"}
        if has_blanks:
            icons["write-in"] = "pen"
        return [self._entry(key, icon=icon) for key, icon in icons.items()]

    def score_sheet(self) -> Entry:
        return self._entry(
            "sheet",
            "sheet-jobs" if wording.has_marked_rewards(self._deck) else "",
            "sheet-vetoes" if wording.has_vetoes(self._deck) else "",
        )

    @property
    def score_sheet_turns(self) -> int:
        """Enough for the longer game."""
        return max(cards + MOST_EXTRA_CARDS_EACH * size for size, cards in self.lengths.items())

    def brief_set_up(self) -> Entry:
        return self._entry(
            "brief-set-up",
            "brief-too-large" if self._has_large_cards else "",
            self._deal("brief-deal"),
            "brief-short" if self._runs_short else "",
            "brief-tiles" if self._scoring == "tiles" else "",
            "brief-first",
            "turn-clockwise" if self._deck.is_classic else "",
        )

    def brief_turn(self) -> list[Entry]:
        return [
            self._entry("brief-draw"),
            self._entry("brief-pick"),
            self._entry("brief-vote"),
            self._entry(
                f"brief-score-{self._scoring}", "brief-trade-up" if self._deck.tiles is None else ""
            ),
        ]

    def brief_rules(self) -> list[Entry]:
        """What the quick reference lists under the steps. The new rules are short as they are."""
        return self.new_rules() + wording.reminders(self._deck)

    def brief_ending(self) -> Entry:
        return self._entry("brief-end", icon="flag-checkered")

    def _deal(self, key: str) -> str:
        """The phrase that gives one number of cards, or the one that points to a table of them."""
        return key if len(self.lengths) == 1 else f"{key}-by-table"

    def _entry(self, key: str, *more: str, icon: str = "") -> Entry:
        count, bonus = max(self.lengths.values()), self._deck.catch_up_bonus
        return self.say.entry(key, *more, icon=icon, count=count, bonus=bonus)

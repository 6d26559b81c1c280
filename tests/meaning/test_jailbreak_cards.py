"""What a player reads from Jailbreak's dilemma cards, vote cards and tiles."""

import pytest

from tests.meaning.decks import JOBS, VOTE_COLORS, dilemma, jailbreak
from tests.meaning.pages import page_with, printed
from tests.meaning.places import cell_of, gap, is_beside, is_under, names, nearest, row_of

LABELS = {"cooperate": "Share", "defect": "Grab"}
TABLES = {
    2: dilemma("Pair", [23, 10], [35, 17], icon="anchor"),
    3: dilemma("Trio", [26, 19, 11], [38, 24, 15], icon="bicycle"),
    4: dilemma("Quartet", [29, 22, 16, 12], [37, 31, 25, 18], icon="guitar"),
}
BADGES = dilemma("Badges", [26, "19 Baker", 11], ["38 Pilot", 24, 15])
RULES = [
    ({"pick": "rested"}, "couch", "Pick someone who sat out"),
    ({"pick": "not-yourself"}, "user-slash", "Leave yourself out"),
    ({"pick": "last-place"}, "anchor", "Pick whoever is last"),
    ({"twists": [{"who": "leader", "reward": "half"}]}, "crown", "The leader scores half"),
    ({"twists": [{"who": "last", "reward": "double"}]}, "anchor", "Whoever is last scores double"),
    ({"twists": [{"who": "active", "must": "defect"}]}, "hand-point-right", "The active player"),
    ({"twists": [{"who": "Pilot", "must": "cooperate"}]}, "plane", "Any Pilot must vote TRUST"),
    ({"note": "Whisper throughout."}, "circle-info", "Whisper throughout"),
]
BUSY = [RULES[0], RULES[3], RULES[7]]
DECK = jailbreak(
    *TABLES.values(),
    BADGES,
    *(
        dilemma(f"Rule {icon} {n}", [3, 0], [5, 1], **keys)
        for n, (keys, icon, _) in enumerate(RULES)
    ),
    dilemma("Busy", [3, 0], [5, 1], **BUSY[0][0], **BUSY[1][0], **BUSY[2][0]),
    votes={
        "pairs": 1,
        "cooperate": "TRUST",
        "cooperate-motto": "Side by side.",
        "defect": "BETRAY",
        "defect-motto": "So long.",
    },
)


@pytest.fixture(scope="module")
def cards(look, ink):
    return printed(DECK, "cards", layout="single", look=look, ink=ink)


def column_headings(card, participants):
    """From “all the others cooperate” to “none do”, as a deck file lists the rewards."""
    if participants == 2:
        return [card.phrase("if they vote TRUST"), card.phrase("if they vote BETRAY")]
    caption = card.phrase("others who vote TRUST")
    counts = [nearest(caption, card.labels(str(n))) for n in reversed(range(participants))]
    assert all(0 < count.y - caption.y < 3 * caption.height for count in counts)
    return counts


@pytest.mark.parametrize("participants", TABLES)
def test_each_reward_is_under_its_heading_and_in_its_votes_row(cards, participants):
    table = TABLES[participants]
    card = page_with(cards, table["title"])
    rows, columns = list(map(card.label, LABELS.values())), column_headings(card, participants)
    for vote, rewards in table["rewards"].items():
        cells = [cell_of(card.label(str(reward)), rows, columns) for reward in rewards]
        assert cells == [(LABELS[vote], column.name) for column in columns]


@pytest.mark.parametrize("participants", TABLES)
@pytest.mark.parametrize("vote", LABELS)
def test_a_row_has_its_votes_emblem_and_colour(cards, participants, vote, vote_icons):
    table = TABLES[participants]
    card = page_with(cards, table["title"])
    rows, emblem = list(map(card.label, LABELS.values())), card.icon(vote_icons[vote])
    assert row_of(emblem, rows).name == LABELS[vote]
    rewards = [card.label(str(reward)) for reward in table["rewards"][vote]]
    for mark in (emblem, card.label(LABELS[vote]), *rewards):
        assert card.colors(mark, VOTE_COLORS) == [vote], mark


def test_a_row_with_no_label_of_its_own_is_named_for_its_vote():
    plain = {key: TABLES[3][key] for key in ("title", "story", "rewards")}
    card = page_with(printed(jailbreak(plain), "cards", layout="single"), "Trio")
    rows = [card.label("Cooperate"), card.label("Defect")]
    assert names(row_of(card.label(reward), rows) for reward in ("26", "38")) == names(rows)


@pytest.mark.parametrize("participants", TABLES)
def test_a_card_shows_its_icon_and_who_takes_part(cards, participants):
    card = page_with(cards, TABLES[participants]["title"])
    pictures = card.icons(*(table["icon"] for table in TABLES.values()))
    assert set(names(pictures)) == {TABLES[participants]["icon"]}
    figures, words = card.icons("user"), card.phrase(f"You + {participants - 1}")
    assert len(set(figures)) == participants
    assert is_beside(nearest(words, figures), words)


@pytest.mark.parametrize(("participants", "marks"), [(2, []), (3, ["4"]), (4, ["5"])])
def test_a_large_dilemma_says_how_many_players_it_needs(cards, participants, marks):
    card = page_with(cards, TABLES[participants]["title"])
    assert [n for n in "3456" if card.phrases(f"{n}+ players")] == marks


@pytest.mark.parametrize(("job", "reward"), [("Baker", "19"), ("Pilot", "38")])
def test_a_marked_reward_wears_its_jobs_badge(cards, job, reward):
    card = page_with(cards, "Badges")
    icons, number = card.icons(JOBS[job]), card.label(reward)
    assert len(icons) == 2, "One belongs on the number, and one beside the rule."
    badge = nearest(number, icons)
    assert nearest(badge, card.numbers) == number
    assert gap(badge, number) < badge.height
    icons.remove(badge)
    assert is_beside(icons[0], card.phrase(f"Marked reward: include one {job} tile"))


@pytest.mark.parametrize(("icon", "sentence"), [rule[1:] for rule in RULES])
def test_a_special_rule_has_its_icon_beside_it(cards, icon, sentence):
    card = page_with(cards, sentence)
    assert names(card.icons(*{rule[1] for rule in RULES})) == [icon]
    assert is_beside(card.icon(icon), card.phrase(sentence))


def test_several_rules_each_keep_their_own_icon(cards):
    card = page_with(cards, "Busy")
    sentences = [card.phrase(sentence) for _, _, sentence in BUSY]
    assert [row_of(card.icon(icon), sentences) for _, icon, _ in BUSY] == sentences


def test_the_story_is_under_the_title_and_over_the_points(cards):
    card = page_with(cards, "Pair")
    story = card.phrase("One bun is left.")
    assert is_under(story, card.phrase("Pair"))
    assert story.bottom < card.label("23").top


@pytest.mark.parametrize("vote", LABELS)
def test_a_vote_card_has_its_own_word_motto_emblem_and_colour(cards, vote, vote_icons):
    card = page_with(cards, DECK["votes"][vote], DECK["votes"][f"{vote}-motto"])
    emblems = card.icons(*vote_icons.values())
    assert set(names(emblems)) == {vote_icons[vote]}
    largest = max(emblems, key=lambda emblem: emblem.height)
    assert card.colors(largest, VOTE_COLORS) == [vote]


def test_a_tile_shows_its_value_with_its_job_or_power(look, ink):
    tiles = [
        {"value": 1, "count": 6},
        {"value": 2, "count": 3},
        {"value": 4, "count": 2, "job": "Baker"},
        {"value": 7, "count": 1, "job": "Pilot"},
        {"value": 8, "count": 4, "power": "veto"},
    ]
    deck = jailbreak(dilemma("Pair", [3, 0], [5, 1]), tiles=tiles)
    [sheet] = printed(deck, "tiles", look=look, ink=ink)
    assert sorted(names(sheet.numbers)) == [
        str(t["value"]) for t in tiles for _ in range(t["count"])
    ]
    for word, icon, values in (
        ("Baker", JOBS["Baker"], ["4"] * 2),
        ("Pilot", JOBS["Pilot"], ["7"]),
        ("Veto", "hand", ["8"] * 4),
    ):
        for marks in (sheet.labels(word), sheet.icons(icon)):
            assert names(nearest(mark, sheet.numbers) for mark in marks) == values

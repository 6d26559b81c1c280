"""The rulebook's example: a turn played on one of the deck's own cards, and scored by the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.jailbreak.deck import Deck, Dilemma, Reward, Tile
from generator.games.jailbreak.picks import Wanted
from generator.games.jailbreak.rules import Participant, score
from generator.games.jailbreak.supply import tiles_for
from generator.games.jailbreak.twists import Role, changes_after, forced_vote, twists_on
from generator.text.phrases import Phrases, joined
from generator.theory.payoffs import Vote

_KEY = "jailbreak-rules.example"


class ExampleRow(NamedTuple):
    """One participant's part in the example."""

    vote: Vote
    lead: str  # "Ana defects"
    text: str  # how their reward comes about
    points: int
    tiles: list[Tile]  # that pay it; empty if the plain tiles cannot


class Example(NamedTuple):
    card: Dilemma
    scene: str  # the paragraph that sets it up
    rows: list[ExampleRow]


def worked_example(deck: Deck) -> Example:
    say, card, tiles = deck.phrases, example_card(deck.in_play), tiles_for(deck)
    participants = _participants(card, deck.is_classic)
    names = [say(f"rules.name-{seat + 1}") for seat in range(card.participants)]
    rows = []
    for seat, reward in enumerate(score(card, participants, deck.catch_up_bonus)):
        vote, roles, job, _ = participants[seat]
        must = "must-" if forced_vote(twists_on(card.twists, roles, job)) else ""
        lead = say(f"{_KEY}-{must}{vote}", name=names[seat])
        text = _reckoning(card, participants, seat, reward, say)
        rows.append(ExampleRow(vote, lead, text, reward.points, payment(reward, tiles)))
    return Example(card, _scene(card, names, participants, say), rows)


def example_card(dilemmas: Sequence[Dilemma]) -> Dilemma:
    """The card that teaches most: three take part, and a twist changes what one of them scores."""

    def merit(card: Dilemma) -> tuple[bool, ...]:
        changes_reward = any(twist.reward for twist in card.twists)
        return not card.note, changes_reward, card.participants == 3, not card.pick

    return max(dilemmas, key=merit)


def payment(reward: Reward, tiles: Sequence[Tile]) -> list[Tile]:
    """Any tile that the reward names, then the largest plain ones. Empty unless they add up."""
    largest_first = sorted(tiles, key=lambda tile: -tile.value)
    named = (t for t in largest_first if reward.job and t.job == reward.job)
    taken = [tile for tile in named if tile.value <= reward.points][:1]
    owed = reward.points - sum(tile.value for tile in taken)
    for tile in largest_first:
        if tile.value and not tile.job and not tile.veto:
            count = min(owed // tile.value, tile.count)
            taken += [tile] * count
            owed -= count * tile.value
    return [] if owed else taken


def _participants(card: Dilemma, is_classic: bool) -> list[Participant]:
    """The first participant is the one whom the card's twists name, and one participant defects."""
    named = [twist.who for twist in card.twists]
    roles: list[set[Role]] = [set() for _ in range(card.participants)]
    # The turn goes to a low scorer, so the example gives it to the last and not to the leader.
    ranked = not is_classic and (Role.LEADER in named or Role.LAST in named)
    if not card.leaves_out_active:
        second_draws = ranked and Role.ACTIVE not in named and not card.pick
        roles[1 if second_draws else 0].add(Role.ACTIVE)
    if Role.LEADER in named:
        roles[0].add(Role.LEADER)
    if ranked or Role.LAST in named or card.wants is Wanted.LAST:
        roles[1].add(Role.LAST)
    job = next((twist.job for twist in card.twists if twist.job), None)
    first_cooperates = card.twists and Vote.COOPERATE in (card.twists[0].when, card.twists[0].must)
    defector = card.participants - 1 if first_cooperates else 0
    participants = []
    for seat, held in enumerate(map(frozenset, roles)):
        own_job = None if seat else job
        wish = Vote.DEFECT if seat == defector else Vote.COOPERATE
        order = forced_vote(twists_on(card.twists, held, own_job))
        participants.append(Participant(order or wish, held, own_job, Role.LAST in held))
    return participants


def _scene(card: Dilemma, names: list[str], participants: list[Participant], say: Phrases) -> str:
    picked = [n for n, one in zip(names, participants, strict=True) if Role.ACTIVE not in one.roles]
    active = next((name for name in names if name not in picked), say("rules.name-5"))
    sentences = [say(f"{_KEY}-scene", active=active, title=card.title, picked=say.listed(picked))]
    if card.wants is Wanted.SAT_OUT:
        sentences.append(say(f"{_KEY}-rested", name=names[1]))
    for name, (_, roles, job, _) in zip(names, participants, strict=True):
        sentences += [say(f"{_KEY}-{role}", name=name) for role in sorted(roles - {Role.ACTIVE})]
        if job:
            sentences.append(say(f"{_KEY}-job", name=name, job=say.job(job)))
    return joined([*sentences, say(f"{_KEY}-vote")])


def _reckoning(
    card: Dilemma, participants: list[Participant], seat: int, reward: Reward, say: Phrases
) -> str:
    """Tells how one participant gets from the number in the card's table to their reward."""
    vote, roles, job, _ = participants[seat]
    others = [other.vote for place, other in enumerate(participants) if place != seat]
    points = card.row(vote)[others.count(Vote.DEFECT)].points
    key = f"{_KEY}-they-{others[0]}" if len(others) == 1 else f"{_KEY}-others"
    sentences = [say(key, others=others.count(Vote.COOPERATE), points=points)]
    for change in changes_after(vote, twists_on(card.twists, roles, job)):
        if (result := change.apply(points)) != points:
            sentences.append(change.example(result, say))
        points = result
    if bonus := reward.points - points:
        sentences.append(say(f"{_KEY}-bonus", bonus=bonus, points=reward.points))
    if reward.job:
        sentences.append(say(f"{_KEY}-marked", job=say.job(reward.job)))
    return joined(sentences)

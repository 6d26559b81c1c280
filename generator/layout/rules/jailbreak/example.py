"""A turn played through on one of the deck's own cards, and scored by the game's rules."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.frame import Item, Placed, Rect
from generator.games.jailbreak.deck import Dilemma, Pick, Reward, Role, Tile
from generator.games.jailbreak.rules import Participant, forced_vote, score, twists_on
from generator.layout.emblems import vote_emblem
from generator.layout.page_parts import panel
from generator.layout.rules.column import Column
from generator.layout.rules.flow import Block, stacked
from generator.layout.rules.jailbreak.stock import Stock
from generator.layout.rules.pictures import beside
from generator.text.phrases import joined
from generator.theory.payoffs import Vote

_CARD_SHARE = 0.37
_TILE = 25.0
_TILES_WIDTH = 53.0


class Played(NamedTuple):
    participant: Participant
    forced: bool
    printed: Reward  # in the card's table
    reward: Reward


def example_card(dilemmas: Sequence[Dilemma]) -> Dilemma:
    """The one that teaches most: three take part, and a twist changes what one of them scores."""

    def merit(card: Dilemma) -> tuple[bool, ...]:
        changes_reward = any(twist.reward for twist in card.twists)
        return not card.note, changes_reward, card.participants == 3, not card.pick

    return max(dilemmas, key=merit)


def play(card: Dilemma) -> list[Played]:
    """The first participant is the one whom the card's twists name, and one participant defects."""
    named = [twist.who for twist in card.twists]
    roles: list[set[Role]] = [set() for _ in range(card.participants)]
    if card.pick is not Pick.NOT_YOURSELF:
        roles[0].add(Role.ACTIVE)
    if Role.LEADER in named:
        roles[0].add(Role.LEADER)
    if Role.LAST in named or card.pick is Pick.LAST_PLACE:
        roles[1].add(Role.LAST)
    job = next((twist.job for twist in card.twists if twist.job), None)
    defector = card.participants - 1 if _first_should_cooperate(card) else 0
    seats, forced = [], []
    for seat, held in enumerate(map(frozenset, roles)):
        own_job = None if seat else job
        order = forced_vote(twists_on(card.twists, held, own_job))
        wish = Vote.DEFECT if seat == defector else Vote.COOPERATE
        seats.append(Participant(order or wish, held, own_job))
        forced.append(order is not None)
    untwisted = score(card, [Participant(someone.vote) for someone in seats])
    return list(map(Played, seats, forced, untwisted, score(card, seats)))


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


def worked_example(column: Column, stock: Stock) -> list[Block]:
    card = example_card(stock.dilemmas)
    played = play(card)
    names = [column.say(f"rules.name-{seat + 1}") for seat in range(card.participants)]
    width = column.width * _CARD_SHARE
    margin = column.narrowed(width + 12)
    rows = [_row(margin, stock, name, own, played) for name, own in zip(names, played, strict=True)]
    return column.section(
        "rules.example",
        column.paragraph(_scene(column, card, names, played)),
        beside(column, stock.front(card), width, rows),
    )


def _first_should_cooperate(card: Dilemma) -> bool:
    return bool(card.twists) and Vote.COOPERATE in (card.twists[0].when, card.twists[0].must)


def _scene(column: Column, card: Dilemma, names: list[str], played: list[Played]) -> str:
    left_out = card.pick is Pick.NOT_YOURSELF
    active, picked = (column.say("rules.name-5"), names) if left_out else (names[0], names[1:])
    sentences = [
        column.say("example-scene", active=active, title=card.title, picked=column.listed(picked))
    ]
    if card.pick is Pick.RESTED:
        sentences.append(column.say("example-rested", name=names[1]))
    for name, (participant, *_) in zip(names, played, strict=True):
        for role in sorted(participant.roles - {Role.ACTIVE}):
            sentences.append(column.say(f"example-{role}", name=name))
        if participant.job:
            sentences.append(column.say("example-job", name=name, job=participant.job))
    return joined([*sentences, column.say("example-vote")])


def _row(column: Column, stock: Stock, name: str, own: Played, everyone: list[Played]) -> Block:
    """A participant's vote, how their reward comes about, and the tiles that pay it."""
    style, vote = column.style, own.participant.vote
    others = [one.participant.vote for one in everyone if one is not own]
    lead = column.say(f"example-{'must-' if own.forced else ''}{vote}", name=name)
    key = f"example-they-{others[0]}" if len(others) == 1 else "example-others"
    sentences = [column.say(key, others=others.count(Vote.COOPERATE), points=own.printed.points)]
    if own.reward.points != own.printed.points:
        change = "doubled" if own.reward.points > own.printed.points else "halved"
        sentences.append(column.say(f"example-{change}", points=own.reward.points))
    if own.reward.job:
        sentences.append(column.say("example-marked", job=own.reward.job))
    tiles = [stock.tile(tile) for tile in payment(own.reward, stock.tiles)]
    margin = column.narrowed(36 + (_TILES_WIDTH + 8 if stock.tiles else 4))
    head, rest = margin.paragraph("", lead), margin.paragraph(joined(sentences))
    words = stacked([*head, rest[0]._replace(space=0), *rest[1:]])

    def draw(box: Rect) -> list[Item]:
        y = box.center[1]
        items: list[Item] = [panel(column.style, box, f"{vote}-tint", vote)]
        items += vote_emblem(style, vote, box.x + 18, y, 12)
        items += words.draw(Rect(box.x + 36, y - words.height / 2, margin.width, words.height))
        side = _TILE if len(tiles) <= 2 else _TILES_WIDTH / 3
        step = min(side + 3, (_TILES_WIDTH - side) / max(1, len(tiles) - 1))
        for place, tile in enumerate(tiles):
            x = box.right - 5 - side - step * (len(tiles) - 1 - place)
            items.append(Placed(tile, x, y - side / 2, side / tile.width))
        return items

    return Block(words.height + 10, draw, space=4, stretch=10)

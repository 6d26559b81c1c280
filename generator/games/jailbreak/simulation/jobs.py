"""How much the jobs matter: each simulated dilemma is scored again as if nobody had one."""

from fractions import Fraction
from functools import partial

import numpy as np

from generator.games.jailbreak.deck import GAME_LENGTH
from generator.games.jailbreak.fairness import JobEffects, Partners
from generator.games.jailbreak.simulation.batch import Turn
from generator.games.jailbreak.simulation.bots import Bots
from generator.games.jailbreak.simulation.cards import NO_JOB, Cards
from generator.games.jailbreak.simulation.chance import Array
from generator.games.jailbreak.simulation.measure import Simulator
from generator.games.jailbreak.simulation.seats import count


def job_effects(simulator: Simulator, players: int, games: int, seed: int) -> JobEffects:
    changes = games_changed = 0
    gained = dict.fromkeys(simulator.jobs, 0)
    bots = partial(Bots, partners=Partners.RANDOM)
    for batch, _ in simulator.batches(players, games, seed, bots):
        changed = np.zeros(batch.scores.shape[1], np.int32)
        for _turn in range(GAME_LENGTH[players]):
            held = batch.bank.job.copy()
            turn = batch.play_turn()
            gain = _points(batch.cards, turn, held) - _points(
                batch.cards, turn, np.full_like(held, NO_JOB)
            )
            changed += gain.any(axis=0)
            for job, number in simulator.jobs.items():
                gained[job] += int(gain[held == number].sum())
        changes += int(changed.sum())
        games_changed += int(np.count_nonzero(changed))
    points = {job: Fraction(total, games) for job, total in gained.items()}
    return JobEffects(players, Fraction(changes, games), Fraction(games_changed, games), points)


def _points(cards: Cards, turn: Turn, jobs: Array) -> Array:
    situation = cards.situation(turn.card, turn.roles, jobs)
    defected = cards.obey(situation, turn.cast) & turn.taking_part
    others = (count(defected) - defected) * turn.taking_part
    points: Array = cards.rewards(turn.card, situation, defected, others)[0] * turn.taking_part
    return points

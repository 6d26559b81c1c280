"""A dilemma's special rules, worded from their structure so that card and simulator agree."""

from typing import NamedTuple

from generator.games.jailbreak.deck import Deck, Dilemma, Pick, Role, Twist
from generator.text.phrases import Phrases

ROLE_ICONS = {Role.ACTIVE: "hand-point-right", Role.LEADER: "crown", Role.LAST: "anchor"}
PICK_ICONS = {Pick.RESTED: "couch", Pick.NOT_YOURSELF: "user-slash", Pick.LAST_PLACE: "anchor"}
_NOTE_ICON = "circle-info"


class RuleLine(NamedTuple):
    icon: str
    text: str


def rule_lines(dilemma: Dilemma, deck: Deck) -> list[RuleLine]:
    """In the order that they matter in a turn: the pick, the twists, the pay-out."""
    phrases, lines = deck.phrases, []
    if dilemma.pick:
        text = phrases(f"dilemma.pick-{dilemma.pick}", participants=dilemma.participants)
        lines.append(RuleLine(PICK_ICONS[dilemma.pick], text))
    for twist in dilemma.twists:
        name = ROLE_ICONS[twist.who] if isinstance(twist.who, Role) else deck.job_icon(twist.who)
        lines.append(RuleLine(name, twist_sentence(twist, phrases)))
    rewards = dilemma.cooperate + dilemma.defect
    for job in dict.fromkeys(reward.job for reward in rewards if reward.job):
        lines.append(RuleLine(deck.job_icon(job), phrases("dilemma.typed-reward", job=job)))
    if dilemma.note:
        lines.append(RuleLine(_NOTE_ICON, dilemma.note))
    return lines


def twist_sentence(twist: Twist, phrases: Phrases) -> str:
    if twist.job:
        who = phrases("dilemma.who-job", job=twist.job)
    else:
        who = phrases(f"dilemma.who-{twist.who}")
    if twist.must:
        return phrases(f"dilemma.must-{twist.must}", who=who)
    when = f"-{twist.when}" if twist.when else ""
    return phrases(f"dilemma.{twist.reward}{when}", who=who)

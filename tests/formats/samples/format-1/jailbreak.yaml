format: 1
game: jailbreak
title: Flat Share
players: 5
seed: 7
jobs:
  Pirate: skull
dilemmas:
  - title: Crème Brûlée
    story: One is left, and you both saw it. “Halves?” says your flatmate; it’s never halves.
    icon: cheese
    cooperate: Share
    defect: Raid it
    rewards: {cooperate: [3, 0], defect: [5, 1]}

  - title: Over the Wall
    story: |-
      It takes two of you to raise the ladder.
      Whoever hangs back can still climb it.
    rewards: {cooperate: [4 Diplomat, 4, 0], defect: [6, 1, 1 Pirate]}
    family: threshold
    twists:
      - {who: leader, when: defect, reward: half}
      - {who: Pirate, must: defect}
    pick: rested
    note: "House rule: no whispering."
    copies: 2
votes:
  pairs: 6
  cooperate: TRUST
  defect: BETRAY
  cooperate-motto: Together.
  defect-motto: Sorry.
tiles:
  - {value: 1, count: 30}
  - {value: 2, count: 2, job: Diplomat}
  - {value: 1, count: 2, job: Pirate}
  - {value: 3, count: 1, power: veto}
colors:
  accent: "#aa3366"
phrases:
  dilemma.double: "{who} gets twice as much, lucky thing."

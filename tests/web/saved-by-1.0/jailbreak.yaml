format: 1
game: jailbreak
title: Zoë’s Night In
players: 5
seed: 502112
dilemmas:
  - title: Spelling Check
    story: You check each other’s reports tonight. Read it properly, or skim and go to bed? Skimming always suits you, but if they skim too, yours goes out to the Board of Defectors.
    icon: spell-check
    cooperate: Read it
    defect: Skim
    rewards: {cooperate: [5, 1], defect: [6 Lawyer, 2]}
    family: prisoners-dilemma

  - title: Budget Day
    story: Pad your budget with a llama and your team always gets more, at the other team’s expense. If both budgets are padded, the auditors move in and you each get less.
    icon: coins
    cooperate: Be honest
    defect: Pad it
    rewards: {cooperate: [5, 1], defect: [6, 2]}
    family: prisoners-dilemma

  - title: The Upgrade
    story: The new walkie-talkies are marvellous, but talk only to each other. Upgrade, and hope the other guard does too, or you’ll be chatting to static. Keep the old whistle and get by.
    icon: floppy-disk
    cooperate: Upgrade
    defect: Keep old
    rewards: {cooperate: [5, 1], defect: [2, 2]}
    family: stag-hunt
    twists:
      - {who: Lawyer, when: defect, reward: double}

  - title: The Last Dumpling
    story: |-
      One dumpling.
      Two pairs of chopsticks.
    icon: pizza-slice
    rewards: {cooperate: [4 Diplomat, 0, 0], defect: [5, 1, 1]}
    note: No forks.

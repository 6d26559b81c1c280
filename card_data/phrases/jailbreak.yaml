# The fixed words on Jailbreak's vote cards, backs and tiles.
title: Jailbreak
cooperate: COOPERATE
cooperate-motto: We are in this together.
defect: DEFECT
defect-motto: Nothing personal.
dilemma-back: DILEMMA
vote-back: VOTE
veto: Veto
blank: Write-in card

# The fixed words on Jailbreak's vote cards, backs and tiles.
title: Jailbreak
cooperate: COOPÉRER
cooperate-motto: On se serre les coudes.
defect: TRAHIR
defect-motto: Sans rancune.
dilemma-back: DILEMME
vote-back: VOTE
veto: Veto
blank: Carte vierge

# The fixed words on Jailbreak's vote cards, backs and tiles.
title: Jailbreak
cooperate: KOOPERIEREN
cooperate-motto: Wir halten zusammen.
defect: VERRATEN
defect-motto: Nimm’s nicht persönlich.
dilemma-back: DILEMMA
vote-back: STIMME
veto: Veto
blank: Blankokarte

# The fixed words on Jailbreak's vote cards, backs and tiles.
title: La Fuga
cooperate: COOPERAR
cooperate-motto: Estamos juntos en esto.
defect: TRAICIONAR
defect-motto: No es nada personal.
dilemma-back: DILEMA
vote-back: VOTO
veto: Veto
blank: Carta en blanco

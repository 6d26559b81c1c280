# The standard jobs, as cards and tiles name them.
diplomat: {other: Diplomat, gender: masculine}
ceo: {other: Boss, gender: masculine}
medic: {other: Arzt, gender: masculine}
rebel: {other: Rebell, gender: masculine}
lawyer: {other: Anwalt, gender: masculine}

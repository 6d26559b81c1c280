# The standard jobs, as cards and tiles name them.
diplomat: Cónsul
ceo: Magnate
medic: Médico
rebel: Rebelde
lawyer: Abogado

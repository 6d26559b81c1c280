# The standard jobs, as cards and tiles name them.
diplomat: Diplomate
ceo: PDG
medic: Médecin
rebel: Rebelle
lawyer: Avocat

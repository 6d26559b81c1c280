# The standard jobs, as cards and tiles name them. Their icons are in ../jobs.yaml.
diplomat: Diplomat
ceo: CEO
medic: Medic
rebel: Rebel
lawyer: Lawyer

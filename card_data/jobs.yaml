# The jobs that any deck may name, each with the icon on its tiles.
Diplomat: dove
CEO: user-tie
Medic: kit-medical
Rebel: hand-fist
Lawyer: scale-balanced

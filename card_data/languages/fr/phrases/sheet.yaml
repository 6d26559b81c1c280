# The small print round the edge of a sheet, and each file's title.
name: "{title} · {part}"
number: Feuille {number} sur {count}
back-number: Verso de la feuille {number} sur {count}
seed: Graine {seed}
scale: "Imprimer à 100\_%. La barre doit faire 50\_mm."
fold: Plier sur les pointillés, coller, puis couper.
cards: Cartes
backs: Dos
tiles: Jetons

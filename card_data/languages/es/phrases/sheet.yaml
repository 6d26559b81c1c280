# The small print round the edge of a sheet, and each file's title.
name: "{title} · {part}"
number: Hoja {number} de {count}
back-number: Dorso de la hoja {number} de {count}
seed: Semilla {seed}
scale: Imprime al 100%. La barra debe medir 50 mm.
fold: Dobla por la línea discontinua, pega y corta.
cards: Cartas
backs: Dorsos
tiles: Fichas

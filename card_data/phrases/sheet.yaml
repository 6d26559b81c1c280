# The small print round the edge of a sheet, and each file's title.
name: "{title} · {part}"
number: Sheet {number} of {count}
back-number: Back of sheet {number} of {count}
seed: Seed {seed}
scale: Print at 100%. The bar must measure 50 mm.
fold: Fold on the dashed line and glue, then cut.
cards: Cards
backs: Backs
tiles: Tiles

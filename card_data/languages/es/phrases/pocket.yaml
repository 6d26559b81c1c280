# The pocket game's page of rules, where it differs from jailbreak-rules.yaml.
name: Juego de bolsillo
cut: Corta
cut-text: Recorta los dilemas por las marcas. Sirve papel normal.
coins: Monedas
coins-text: Cada uno necesita una moneda o una bolita de papel.
vote-text: >-
  Tras hablarlo, cada participante esconde las manos y saca un puño, con su moneda o sin ella. Se
  abren a la vez.
empty-hand: Mano vacía
coin-in-hand: Con moneda
score-text: >-
  Tu voto es la fila; el de los demás, la columna. Anota tu nuevo total en la hoja, bajo el número
  del turno. Descarta el dilema.
score-rest: Si votaste, deja tu moneda en la mesa.
resting-text: >-
  Mientras tu moneda siga en la mesa, descansas: solo te eligen si no quedan otros. Cuando todos
  descansan, todos recogen su moneda.
jobs-text: >-
  Si tus puntos llevan una insignia, tienes ese oficio desde el dilema siguiente. Anótalo junto a tu
  nombre, en lugar del anterior.
marked: "Premio marcado: ahora eres {job}."

# The sheet that `calibrate` writes.
title: Alinea los dorsos
name: Calibración
front: Frente
back: Dorso. Lee la hoja por el otro lado.
settings: "Para hojas de cartas creadas con: {options}"

print: 1. Imprime las dos páginas en una hoja de papel normal
print-none: >-
  Imprime la página 1. Mete la hoja de nuevo, volteada de izquierda a derecha como harás con las
  cartas, e imprime la 2. Usa el 100% (tamaño real), sin «ajustar a la página».
print-duplex: >-
  Imprime a doble cara, por el {edge}, como harás con las cartas. Usa el 100% (tamaño real), sin
  «ajustar a la página».

dot: 2. Apóyala en una ventana con luz
dot-help: Con esta cara hacia ti, verás un punto en uno de los aros.
long-edge: Borde largo
short-edge: Borde corto
dot-right: La hoja se volteó bien. Sigue con el paso 3.
dot-wrong: >-
  Los dorsos saldrían al revés. Voltea la hoja del otro modo, o repite con --duplex {duplex}

across: 3. Lee X
across-help: ¿Qué raya cae en la línea?
down: 4. Lee Y
down-help: ¿Qué raya cae en la línea? Entre dos, usa el valor medio.
example: Así
example-help: La línea gris del dorso se ve al trasluz. Esta marca {value}.

result: 5. Crea el juego con
option: --back-offset
check: >-
  Para comprobarlo, calibra con esa opción: ambas líneas deben caer en las rayas con aro. Si una
  no toca ninguna raya, usa el número del extremo más cercano y repite.

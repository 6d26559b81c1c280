# The names of the decks in Tabletop Simulator.
dilemma: Dilemas
vote: Votos
seat: Votos del asiento {number}
pairing: Cartas de pareja
penalty: Cartas de castigo
decision: Cartas de decisión
spare: Cartas de reserva
extra: Cartas de {kind}
tiles: "Fichas de {points} {points:punto/puntos}"

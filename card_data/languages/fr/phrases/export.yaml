# The names of the decks in Tabletop Simulator.
dilemma: Dilemmes
vote: Votes
seat: Votes de la place {number}
pairing: Cartes Duo
penalty: Cartes Peine
decision: Cartes Choix
spare: Cartes de réserve
extra: Cartes {kind}
tiles: Jetons de {points} {points:point/points}

# The names of the decks in Tabletop Simulator.
dilemma: Dilemmas
vote: Votes
seat: Votes for seat {number}
pairing: Pairing cards
penalty: Penalty cards
decision: Decision cards
spare: Spare cards
extra: "{kind} cards"
tiles: "Tiles worth {points} {points:point/points}"

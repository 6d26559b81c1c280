# The names of the decks in Tabletop Simulator.
dilemma: Dilemmas
vote: Votes
pairing: Pairing cards
penalty: Penalty cards
decision: Decision cards
spare: Spare cards
extra: "{kind} cards"
tiles: "Tiles worth {points} {points:point/points}"

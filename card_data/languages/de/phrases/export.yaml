# The names of the decks in Tabletop Simulator.
dilemma: Dilemmas
vote: Stimmkarten
pairing: Paarkarten
penalty: Strafkarten
decision: Aussagekarten
spare: Reservekarten
extra: "{kind}-Karten"
tiles: "Plättchen zu {points} {points:Punkt/Punkten}"
seat: Stimmkarten für Platz {number}

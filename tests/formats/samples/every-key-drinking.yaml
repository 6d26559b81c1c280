format: 1
game: drinking
title: Friday at Zoë’s
players: 8
unit: {one: chili, many: chilies, icon: pepper-hot}
alcohol: no
values: half
cap: 5
penalties:
  7: 1
  J: {amount: 2, label: "Salt, lime & nerve", icon: lemon}
  Q: Jalapeño
  Q hearts: 4
  K: remove
decision: jack-queen
suits:
  pairing: [diamonds, spades]
  penalty: [hearts]
  decision: [clubs]
outcomes:
  both-snitch: own + middle + 1
  lone-snitch: {take: 1, give: 2 x own}
variants: [known-penalty, talk]
colors:
  accent: "#aa3366"

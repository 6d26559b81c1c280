format: 1
game: drinking
title: Chilli Night
unit:
  one: bite
  many: bites
  icon: pepper-hot
alcohol: no
values: half
cap: 12
penalties:
  2: 1
  3: 1
  4: 1
  5: 9
  6: 1
  7: {amount: 1, label: Sing}
  8: 2
  9: 2
  10: 2
  A: 1
  J: {amount: 1, label: Jalapeño, icon: fire-flame-simple}
  Q: {amount: 1, label: Serrano, icon: fire-flame-curved}
  K: {amount: remove, label: Bird’s eye, icon: fire}
variants: [known-penalty]
phrases:
  drinking.safety-tokens: Anyone may pass at any time. Keep milk to hand, and fingers out of eyes.

# English is the original: its words are in ../../phrases, and in the built-in sources themselves.
name: English

# How to guess the plural of a unit that a user types. The longest ending that fits is replaced.
plural-endings:
  {"": s, s: ses, x: xes, z: zes, ch: ches, sh: shes, y: ies, ay: ays, ey: eys, iy: iys, oy: oys,
   uy: uys, tomato: tomatoes, potato: potatoes, hero: heroes, echo: echoes, torpedo: torpedoes,
   veto: vetoes, mango: mangoes, domino: dominoes}
plural-before: [of]             # glasses of wine
singular-endings: [ss, us]      # a word that ends like this is no plural

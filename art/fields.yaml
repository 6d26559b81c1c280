# The templates that the program fills, and the fields that it gives each.
#
# A field holds text, a number, a picture, or a slot (something already laid out); any other value
# here is an example, such as a colour's name. A list is shown by one of its items. Any may be empty.
# A user's look is tried with these values before anything is printed.

every-template: {author: text, copyright: text, logo: picture, cover-art: picture, box-art: picture}

# ---- Jailbreak's cards
dilemma:
  {title: text, story: text, icon: star, image: picture, family: chicken, kind: text, mark: text, number: text,
   participants: number, pair: yes, who: text, rules: [{icon: star, text: text}],
   columns: &columns [{vote: cooperate, heading: text}],
   rows: &rewards [{vote: cooperate, label: text, name: text, cells: [{points: number, badge: star}]}]}
blank-dilemma: {family: no-family, kind: text, mark: text, number: text, participants: number, pair: yes, columns: *columns, rows: *rewards}
vote: {vote: cooperate, name: text, motto: text, art: picture, kind: text, mark: text, number: text}
tile: {value: number, color: tile-1, marks: [{icon: star, name: text}]}

# ---- The drinking game's cards
pairing: {seat: text, name: text, motto: text, color: pairing, rank: text, suit: hearts, suit-color: red-suit, kind: text, mark: text, number: text}
penalty:
  {amount: number, unit: text, label: text, icon: star, pips: [{count: number}], pip-size: number, blank: yes,
   name: text, motto: text, color: penalty, rank: text, suit: hearts, suit-color: red-suit, kind: text, mark: text, number: text}
decision: {vote: cooperate, art: picture, name: text, motto: text, color: text, rank: text, suit: hearts, suit-color: red-suit, kind: text, mark: text, number: text}
spare: {name: text, motto: text, color: spare, rank: text, suit: hearts, suit-color: red-suit, kind: text, mark: text, number: text}

# ---- Extra cards and backs. extra-KIND and extra-KIND-back have the fields of the first two.
extra: {title: text, text: text, icon: star, image: picture, color: extra-1, kind: text, mark: text, number: text}
extra-back: {label: text, color: extra-1, art: picture}
dilemma-back: {label: text, art: picture}
secret-back: {label: text, color: accent, art: picture}
art-back: {label: text, color: accent, art: picture}

# ---- The box
box-front: &box
  {title: text, tagline: text, players: text, hook: text, blurb: text, heading: text, contents: text,
   small-print: text, number: text, color: accent, cards: picture}
box-back: *box
box-side: *box
box-lid: *box
box-bottom: *box
box-stock: {}
box-cut: {}
box-fold: {}
glue-tab: {}
box-notes: {text: text}

# ---- The rules
cover: {title: text, tagline: text, pitch: text, facts: text, cards: picture}
banner: {text: text}
rules-page: {content: picture, number: number, title: text, outer: right, left: yes}
rules-heading: {text: text}
step-number: {number: number}
annotated-card: {card: picture, notes: [{part: story, lead: text, text: text, icon: star}]}
tabletop: {}
tabletop-pieces: {pieces: [{picture: picture, step: number, weight: number}]}
chip: &chip {head: text, lines: &texts [{text: text}]}

jailbreak-rules: &jailbreak
  pieces: &exhibits [{exhibits: [{picture: picture, name: text, note: text}], width: 25%}]
  extras: &entries [{lead: text, text: text, icon: star}]
  table: slot
  set-up: &steps [{number: number, lead: text, text: text, icon: star}]
  deal: &table [{head: &table-rows [{name: text, cells: *texts}], rows: *table-rows}]
  turn-order: text
  turn-pictures: *exhibits
  turn: *steps
  turn-rules: *entries
  ending: *entries
  rulings: *entries
  card: picture
  card-notes: slot
  scene: text
  example-card: picture
  example: [{vote: defect, lead: text, text: text, points: number, tiles: picture}]
  special: *entries
  special-tiles: *entries
  variants: *entries
  years: *table
  families: [{lead: text, text: text, icon: chicken}]
  making: *entries
  credit: text
  credits: text
  sheet-note: text
  parts: &score [{turns: *texts}]
  players: number
  brief-set-up: *entries
  brief-turn: *steps
  brief-rules: *entries
  brief-ending: *entries
jailbreak-reference: *jailbreak

drinking-rules: &drinking
  pieces: *exhibits
  extras: *entries
  table: slot
  which-pack: text
  roles: *entries
  set-up: *steps
  match: *steps
  order-note: text
  order: &chips [{rows: [{chips: [*chip], empty: number}], short: yes}]
  columns: *columns
  rows: &outcomes [{vote: cooperate, name: text, key: text, cells: [{text: text, cards: [{name: text, icon: star, taken: yes}]}]}]
  limits: *entries
  card-notes: slot
  penalties: *chips
  scene: text
  deal: *exhibits
  example: [{first: cooperate, second: defect, lead: text, text: text}]
  rulings: *entries
  variants: *entries
  other-variants: *entries
  years: *table
  means-note: text
  means: *table
  family: text
  making: *entries
  credits: text
  brief-limits: text
  ending: text
  safety: text
drinking-reference: *drinking

# ---- Single pages
table-page:
  title: text
  facts: text
  roles: [{lead: text, text: text, icon: star, suits: &suits [{suit: hearts, color: red-suit}], weight: number, first: yes}]
  matches: [{number: number, first: text, first-color: ink, second: text, second-color: ink}]
  matches-across: number
  order-note: text
  steps: [{number: number, lead: text, text: text, icon: star, last: yes, grow: number}]
  columns: *columns
  rows: *outcomes
  hand-outs: text
  penalties: [{amount: number, unit: text, blank: yes, rank: text, rank-color: ink, suits: *suits, red: yes, icon: star, label: text}]
  cap: [{amount: number, unit: text, blank: yes, heading: text, note: text}]
  across: number
  head-height: number
  figure-height: number
  ending: text
  safety: text
pocket-page:
  {title: text, facts: text, set-up: *steps, deal: *table, turn-order: text, turn: *steps, ending: *entries,
   rulings: *entries, special: *entries, parts: *score, players: number, credits: text}
report-page:
  title: text
  facts: text
  grade: text
  color: cooperate
  icon: star
  headline: text
  reason: text
  findings: [{text: text}]
  charts: [{heading: text, along: text, scale: slot, panels: &panels [{title: text, plot: slot, numbers: *texts}]}]
  suspense: [{along: text, scale: slot, panels: *panels}]
  families: &bars [{label: text, length: number, color: accent, figure: text, whole: 50%, part: 50%}]
  tiles: *bars
  tile-note: text
  method: text
chart-tick: {text: text}
chart-figure: {text: text, color: defect}
fair-band: {}
sheet-label: {text: text}
calibration: {settings: text, printing: text, example: text, right-edge: text, wrong-edge: text, wrong-advice: text}
scale-number: {text: text, font: label}

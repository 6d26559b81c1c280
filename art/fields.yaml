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
banner: {title: text}
rules-page: {content: picture, number: number, title: text, outer: right, left: yes}
rules-heading: {text: text}
paragraph: {lead: text, text: text}
continued: {lead: text, text: text}
step: {number: number, lead: text, text: text}
step-number: {number: number}
entry: {icon: star, color: accent-tint, lead: text, text: text}
callout: {icon: star, lead: text, text: text}
table: {first: 30%, head: &table [{name: text, cells: [{text: text}]}], rows: *table}
exhibits: {exhibits: [{picture: picture, name: text, note: text}], width: 25%, height: number}
beside-card: {card: picture, width: 32%, content: slot}
annotated-card: {card: picture, notes: [{part: story, lead: text, text: text}]}
tabletop: {}
tabletop-pieces: {pieces: [{picture: picture, step: number, weight: number}]}
score-sheet: {parts: &score [{turns: [{number: number}]}], players: number}
chip: &chip {head: text, lines: [{text: text}]}
chips: {chips: [*chip], empty: number}
example-turn: {vote: defect, lead: text, text: text, points: number, tiles: picture}
example-match: {first: cooperate, second: defect, lead: text, text: text}
rules-outcomes:
  {columns: *columns,
   rows: &outcomes [{vote: cooperate, name: text, key: text, cells: [{text: text, cards: [{name: text, icon: star, taken: yes}]}]}]}

# ---- Single pages
table-page:
  title: text
  facts: text
  roles: [{heading: text, text: text, suits: &suits [{suit: hearts, color: red-suit}], weight: number, first: yes}]
  matches: [{number: number, first: text, first-color: ink, second: text, second-color: ink}]
  matches-across: number
  order-note: text
  steps: [{number: number, heading: text, text: text, last: yes, grow: number}]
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
  {title: text, facts: text, set-up: slot, deal: slot, turn: slot, ending: slot, rules: slot, special: slot,
   votes: [{vote: cooperate, name: text, hand: text, coin: yes}], parts: *score, players: number, credit: text}
report-page:
  title: text
  facts: text
  grade: text
  color: cooperate
  icon: star
  headline: text
  reason: text
  findings: [{text: text}]
  charts: [{heading: text, along: text, scale: slot, panels: &panels [{title: text, plot: slot, numbers: [{number: number}]}]}]
  suspense: [{along: text, scale: slot, panels: *panels}]
  families: &bars [{label: text, length: number, color: accent, figure: text, whole: 50%, part: 50%}]
  tiles: *bars
  tile-note: text
  method: text
chart-tick: {text: text}
chart-figure: {text: text, color: defect}
fair-band: {}
sheet-label: {text: text}
calibration: {settings: text, printing: text, example: text, rings: [{edge: text, advice: text, icon: star, color: ink}]}
scale-number: {text: text, font: label}

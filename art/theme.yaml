# The colours of everything printed. A deck can change any of them under its own `colors` key.
colors:
  ink: "#1b2236"            # text and line work
  muted: "#565f76"          # small print
  line: "#c8ccd6"           # rules and write-in lines
  paper: "#fffcf5"          # panels that hold text
  edge: "#1b2236"           # the ground of every card front, out into the bleed
  on-edge: "#ffffff"        # text on that ground
  accent: "#f7a823"
  accent-tint: "#fdeecb"
  cooperate: "#08696e"
  cooperate-tint: "#d9eeeb"
  defect: "#b92f1c"
  defect-tint: "#fbe1d9"
  # The head of a dilemma card, by family
  prisoners-dilemma: "#f7a823"
  stag-hunt: "#a5cf63"
  chicken: "#fbd84a"
  volunteer: "#7cc4ee"
  threshold: "#bba6ef"
  commons: "#f4a3c0"
  no-family: "#c5cbd8"
  # The drinking game's cards
  pairing: "#7cc4ee"
  penalty: "#f7a823"
  spare: "#c5cbd8"
  red-suit: "#c8202f"
  # Point tiles take these in turn, by value
  tile-1: "#9fd4f3"
  tile-2: "#bfdf8c"
  tile-3: "#f9b95a"

# With --ink low these replace the colours above, and the layouts switch to line work.
low-ink:
  paper: "#ffffff"
  edge: "#ffffff"
  on-edge: "#1b2236"
  accent-tint: "#ffffff"
  cooperate-tint: "#ffffff"
  defect-tint: "#ffffff"

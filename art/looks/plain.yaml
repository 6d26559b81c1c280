# The plain look: white paper, a warm serif, hairlines, and a little soft colour.
#
# A template is a tree of parts, and docs/templates.md explains their keys. Lengths are in points
# on a poker card, which is 180 wide and 252 high. {Braces} name a field, or with a dot a phrase.

colors:
  ink: "#2e3338"            # text and line work
  muted: "#666a6c"          # small print
  line: "#d2cec6"           # rules and write-in lines
  paper: "#ffffff"          # panels that hold text
  edge: "#ffffff"           # the ground of every card front
  on-edge: "#2e3338"        # text on that ground
  accent: "#d9a648"
  accent-tint: "#f8f3e8"
  cooperate: "#2b6b66"
  cooperate-tint: "#e6f0ec"
  defect: "#b04e2c"
  defect-tint: "#fbece3"
  # The pebble behind a dilemma's icon, by family
  prisoners-dilemma: "#f0cf8e"
  stag-hunt: "#c3d6ae"
  chicken: "#f3e196"
  volunteer: "#b7d3e2"
  threshold: "#d0c6e2"
  commons: "#f1c6c2"
  no-family: "#dcd7cd"
  # The drinking game's cards
  pairing: "#9dc1d6"
  penalty: "#f0cf8e"
  spare: "#dcd7cd"
  red-suit: "#bd3a32"
  # Point tiles take these in turn, from the lowest value up
  tile-1: "#b7d3e2"
  tile-2: "#c3d6ae"
  tile-3: "#f0cf8e"
  tile-4: "#f1c6c2"
  tile-5: "#d0c6e2"
  tile-6: "#d6d2c8"
  # Kinds of extra card take these in turn
  extra-1: "#a9d0c4"
  extra-2: "#efb9a0"
  extra-3: "#c9bbdf"
  extra-4: "#d3d595"
  extra-5: "#b3c2e4"

# The same colours for a print shop, in percent of cyan, magenta, yellow and black
cmyk:
  ink: [20, 6, 0, 90]
  muted: [4, 0, 0, 70]
  line: [0, 2, 8, 21]
  paper: [0, 0, 0, 0]
  edge: [0, 0, 0, 0]
  on-edge: [20, 6, 0, 90]
  accent: [4, 33, 78, 12]
  accent-tint: [1, 3, 10, 2]
  cooperate: [76, 12, 42, 44]
  cooperate-tint: [11, 1, 8, 0]
  defect: [6, 76, 86, 26]
  defect-tint: [0, 9, 10, 0]
  prisoners-dilemma: [3, 19, 51, 2]
  stag-hunt: [28, 4, 39, 0]
  chicken: [5, 8, 51, 0]
  volunteer: [31, 7, 7, 0]
  threshold: [19, 23, 0, 0]
  commons: [2, 28, 18, 0]
  no-family: [0, 3, 10, 17]
  pairing: [41, 12, 8, 2]
  penalty: [3, 19, 51, 2]
  spare: [0, 3, 10, 17]
  red-suit: [4, 88, 78, 20]
  tile-1: [31, 7, 7, 0]
  tile-2: [28, 4, 39, 0]
  tile-3: [3, 19, 51, 2]
  tile-4: [2, 28, 18, 0]
  tile-5: [19, 23, 0, 0]
  tile-6: [0, 2, 8, 18]
  extra-1: [38, 3, 27, 0]
  extra-2: [2, 34, 36, 0]
  extra-3: [23, 28, 0, 0]
  extra-4: [21, 7, 51, 0]
  extra-5: [33, 18, 0, 0]

# With low ink these replace the colours above. A part's own `low-ink` key replaces its settings.
low-ink:
  on-edge: "#2e3338"
  accent-tint: "#ffffff"
  cooperate-tint: "#ffffff"
  defect-tint: "#ffffff"

# The colours that text of each colour is printed on. A change that makes a pair too alike is warned of.
contrast:
  accent: []
  cooperate: [edge, cooperate-tint]
  defect: [edge, defect-tint]

fonts:
  body: {package: fontpkg_figtree, file: "files/Figtree[wght].ttf", weight: 400}
  strong: {package: fontpkg_figtree, file: "files/Figtree[wght].ttf", weight: 600}
  label: {package: fontpkg_figtree, file: "files/Figtree[wght].ttf", weight: 450}
  title: {package: fontpkg_figtree, file: "files/Figtree[wght].ttf", weight: 650}
  italic: {package: fontpkg_figtree, file: "files/Figtree-Italic[wght].ttf", weight: 400}
  strong-italic: {package: fontpkg_figtree, file: "files/Figtree-Italic[wght].ttf", weight: 600}
  label-italic: {package: fontpkg_figtree, file: "files/Figtree-Italic[wght].ttf", weight: 450}
  title-italic: {package: fontpkg_figtree, file: "files/Figtree-Italic[wght].ttf", weight: 650}
  display: {package: fontpkg_fraunces, file: "files/Fraunces[SOFT,WONK,opsz,wght].ttf", weight: 420}

# An emblem's name can stand for an icon or a shape in any template.
emblems:
  # The two votes differ in shape too, so that they can be told apart without colour.
  cooperate: {icon: linked-rings, shape: circle}
  defect: {icon: split-disc, shape: diamond}
  # This must look the same upside down.
  secret-back: {icon: four-leaves}
  prisoners-dilemma: {icon: people-arrows}
  secrets: {icon: eye-slash}

templates:

  # ---- What the fronts have in common

  # Every front is bare at its edge, so that none can be told from the side.
  front: {fill: edge, bleed: all, padding: 12, low-ink: {fill: none}}

  # Fields: kind, mark, number
  foot:
    name: foot
    height: 12
    padding: [4, 0, 0.5]
    gap: 6
    align: right
    row:
      - {name: kind, text: "{kind}", use: small-print, grow: 1}
      - {name: mark, text: "{mark}", use: small-print, font: title, color: ink}
      - {name: number, text: "{number}", use: small-print, align: right}
  small-print: {font: label, size: 7, color: muted, lines: 1}

  # An icon that sits a little off its patch of colour. Fields: icon, color
  pebble:
    name: art
    aspect: 1.25
    overlay:
      - {use: patch, at: [100%, 0%]}
      - {icon: "{icon}", height: 66%, aspect: 1.1, at: [22%, 88%]}
  patch: {aspect: 1, shape: circle, fill: "{color}", low-ink: {fill: none, stroke: "{color}", line-width: 1.2}}

  # A vote's emblem, on its own shape. Fields: vote
  emblem:
    icon: "{vote}"
    size: 60%
    color: "{vote}"
    aspect: 1
    shape: "{vote}"
    fill: "{vote} + 82% white"
    low-ink: {fill: white, stroke: "{vote}"}

  # ---- Jailbreak's cards

  # It is centred like a title page or, when crowded, has its art beside the title.
  # Fields: title, story, icon, image, family, kind, mark, number, participants, who, rules, and
  # those of `rewards`
  dilemma:
    use: front
    with: {color: "{family}"}
    column:
      - height: 0
        grow: 1
        first:
          - column:
              - name: head
                grow: 4
                max-height: 62%
                gap: 3
                column:
                  - height: 27
                    grow: 1
                    padding: [0, 0, 3]
                    overlay:
                      - {name: art, picture: "{image}", aspect: 1.6, radius: 5, clip: yes}
                      - {use: pebble, unless: image, max-height: 46}
                  - {use: dilemma-title, size: 16, smallest: 13, lines: 1, align: center}
                  - {height: 9, row: [{use: people}]}
              - {use: story, size: 9, smallest: 8.5, even: yes, align: center, padding: [6, 0, 8]}
          - column:
              - name: head
                height: 36
                min-height: 27
                gap: 5
                row:
                  - grow: 1
                    gap: 2
                    column:
                      - {use: dilemma-title, size: 15, smallest: 8.5, max-height: 26}
                      - {height: 9, align: left, row: [{use: people}]}
                  - {name: art, picture: "{image}", aspect: 1.25, radius: 4, clip: yes}
                  - {use: pebble, unless: image}
              - {use: story, size: 9.5, smallest: 7.5, leading: 1.18, padding: [3, 0, 2]}
      - use: rewards
      - {if: rules, use: special-rules}
      - use: foot
  dilemma-title: {name: title, text: "{title}", font: display, leading: 1.05, even: yes}
  story: {name: story, text: "{story}", largest: 10, leading: 1.24, grow: 1}

  people:
    name: people
    gap: 1
    row:
      - {for: participants, icon: user, size: 6.5, color: muted}
      - {text: "{who}", font: title, size: 8.5, color: muted, lines: 1, padding: [0, 0, 0, 2]}

  # Your vote is the row, and what the others do is the column.
  # Fields: pair (whether just two take part); columns, each with a heading and a vote;
  # rows, each with a vote, a label, the vote's name if the label is the card's own, and cells,
  # each with points and a badge.
  rewards:
    name: rewards
    column:
      - height: 18
        padding: [0, 0, 2]
        overlay:
          - row:
              - {use: row-heading, text: "{dilemma.your-points}", font: label, size: 7, color: muted, leading: 1.1, valign: bottom}
              - if: pair
                for: columns
                width: 27%
                column:
                  - {text: "{dilemma.if-they}", use: column-heading}
                  - {text: "{heading}", font: title, size: 8, color: "{vote}", lines: 1, align: center, overflow: abridge}
              - unless: pair
                grow: "{participants}"
                column:
                  - {height: 7}
                  - row: [{for: columns, grow: 1, text: "{heading}", font: title, size: 8.5, color: cooperate, align: center}]
          # A long caption starts left of its columns.
          - unless: pair
            height: 7.5
            at: [50%, 0%]
            first:
              - row: [{use: row-heading}, {use: others, grow: "{participants}", overflow: error}]
              - {use: others, align: right}
      - for: rows
        use: hairline
        height: 21
        row:
          - use: vote-label
          - {if: pair, for: cells, use: reward, width: 27%}
          - {unless: pair, for: cells, use: reward, grow: 1}
      - {use: hairline, height: 0}
  others: {use: column-heading, text: "{dilemma.others-cooperating}"}
  row-heading: {grow: 2.3, min-width: 14}
  column-heading: {font: label, size: 7, color: muted, lines: 1, align: center, overflow: abridge}
  hairline: {stroke: line, sides: top, line-width: 0.6}

  # The vote's emblem, and what the vote means in this story, in the roomiest form that fits.
  vote-label:
    use: row-heading
    padding: [1, 1, 1, 0]
    first:
      - if: name
        gap: 4
        row:
          - {icon: "{vote}", size: 12, color: "{vote}"}
          - grow: 1
            column:
              - {text: "{name}", font: label, size: 7, color: "{vote}", lines: 1, height: 7.5}
              - {use: vote-meaning, smallest: 8, lines: 1, height: 10}
      - gap: 3
        align: left
        row:
          - {icon: "{vote}", size: 12, color: "{vote}"}
          - {use: vote-meaning, grow: 1}
      # A vote's own name is printed whole on its card.
      - unless: name
        gap: 3
        row:
          - {icon: "{vote}", size: 12, color: "{vote}"}
          - {use: vote-meaning, grow: 1, overflow: abridge}
  vote-meaning: {text: "{label}", font: title, size: 9.5, leading: 1, color: "{vote}"}

  # On a card to write in, which has no labels, it is an empty ring.
  reward:
    overlay:
      - {unless: label, height: 16, aspect: 1, shape: circle, stroke: line, line-width: 0.6}
      - width: 64%
        max-width: 22
        overlay:
          - {text: "{points}", font: display, size: 16, color: "{vote}", align: center}
          - {icon: "{badge}", size: 62%, width: 10.4, height: 10.4, at: [100%, 0%], offset: [6, 1], shape: circle, fill: accent + 45% white}

  # Fields: rules, each with an icon and a text
  special-rules:
    name: special-rules
    padding: [4, 0, 1]
    gap: 2.5
    column:
      - for: rules
        gap: 4
        row:
          - {icon: "{icon}", size: 8, width: 12, color: accent + 35% ink}
          - {text: "{text}", font: strong, size: 7.5, leading: 1.1, even: yes, grow: 1}

  # A dilemma to write in. Fields: number, family, and those of `rewards`
  blank-dilemma:
    use: front
    column:
      - {height: 28, width: 80%, stroke: muted, sides: bottom, line-width: 0.5}
      - {text: "{dilemma.blank-participants}", font: title, size: 8.5, color: muted, lines: 1, align: center, padding: [6, 10, 0, 0]}
      - {grow: 1, pattern: {name: writing-lines, color: line, width: 0.5}}
      - {use: rewards, padding: [6, 0, 0]}
      - use: foot

  # Both votes have about the same weight of ink, since paper shows through.
  # Fields: vote, name, motto, art, and those of `foot`
  vote:
    use: front
    column:
      - grow: 1
        overlay:
          - use: vote-face
          # To tell the two apart when they are fanned in either hand
          - {use: vote-corner, at: [0%, 0%]}
          - {use: vote-corner, at: [100%, 0%]}
      - use: foot
  vote-corner: {icon: "{vote}", size: 13, color: "{vote}"}
  vote-face:
    use: face
    with: {name-color: "{vote}"}
    column:
      - {name: art, picture: "{art}", fit: whole, height: 50%}
      - {name: art, unless: art, use: emblem, size: 56%, height: 50%, max-width: 62%}
      - use: caption
  face: {valign: bottom, with: {name-color: ink}}

  # Fields: name, motto, name-color
  caption:
    height: 36%
    padding: [12, 0, 0]
    gap: 5
    valign: top
    column:
      - {name: title, text: "{name}", font: display, size: 18, leading: 1.05, color: "{name-color}", even: yes, align: center, max-height: 36}
      - {name: motto, text: "{motto}", size: 10, color: muted, even: yes, align: center, padding: [0, 16]}

  # A point tile, 25 mm square. Fields: value, color, and marks, each with an icon and a name
  tile:
    padding: 7
    print-shop: {padding: 10}
    overlay:
      - {unless: marks, use: patch, text: "{value}", font: display, size: 27, align: center, padding: 5}
      # A tile that does something is square, so that it stands out on top of a pile.
      - if: marks
        padding: 3
        radius: 5
        fill: "{color} + 50% white"
        stroke: ink
        line-width: 0.7
        low-ink: {fill: none}
        column:
          - height: 28
            row:
              - {text: "{value}", font: display, size: 23, align: center, grow: 1}
              - {grow: 1, padding: [4, 2], column: [{for: marks, icon: "{icon}", grow: 1}]}
          - {for: marks, text: "{name}", font: title, size: 9.5, leading: 1, even: yes, align: center, height: 0, grow: 1}

  # ---- The drinking game's cards
  #
  # Cards of one kind share their patch of colour, so that none shows through more than another.
  # All have the fields of `foot` and of `index`.

  # Fields: rank, suit, suit-color. A card with no suit has no index.
  index:
    if: suit
    name: index
    width: 18
    height: 28
    at: [0%, 0%]
    column:
      - {text: "{rank}", font: display, size: 14, color: "{suit-color}", align: center, height: 17}
      - {icon: "{suit}", color: "{suit-color}", height: 11}
  # It stands on the foot, so that the rules' line to the foot does not cross it.
  lower-index: {use: index, name: lower-index, at: [100%, 100%], offset: [0, -13], turn: 180}

  pack-foot: {use: foot, at: [0%, 100%]}
  pack-face: {use: face, padding: [0, 0, 12]}
  # A large figure sits a little off its patch, as an icon does on a dilemma.
  disc: {use: patch, name: art, height: 84%, at: [92%, 0%], fill: "{color} + 25% white", low-ink: {fill: none}}

  # Fields: color, seat (none for the Witness), and those of `caption`
  pairing:
    use: front
    overlay:
      - use: pack-face
        column:
          - height: 54%
            overlay:
              - use: disc
              - {unless: seat, icon: witness, width: 64, height: 64, at: [28%, 100%]}
              - if: seat
                height: 70
                at: [50%, 100%]
                padding: [0, 14]
                gap: 3
                row:
                  - {text: "{seat}", font: display, size: 70, color: "{suit-color}", max-width: 68%}
                  - {icon: "{suit}", size: 30, color: "{suit-color}", offset: [0, -10]}
          - use: caption
      - use: index
      - use: lower-index
      - use: pack-foot

  # Fields: color, amount, unit, label, icon, blank; pips, a row each with a count, and pip-size;
  # and for a card that costs nothing, those of `caption`
  penalty:
    use: front
    overlay:
      - use: pack-face
        column:
          - height: 54%
            overlay:
              - use: disc
              - height: 88%
                width: 66%
                at: [50%, 100%]
                column:
                  - {name: amount, height: 0, grow: 1, overlay: [{text: "{amount}", font: display, size: 84, align: center}]}
                  - {name: unit, text: "{unit}", font: display, size: 16, leading: 1, even: yes, align: center, height: 18}
          - {if: name, use: caption}
          - unless: name
            height: 36%
            padding: [10, 20, 4]
            overlay:
              # A long label takes the icon's room too.
              - if: label
                name: label
                first:
                  - column:
                      - {icon: "{icon}", size: 22, color: accent + 25% ink}
                      - {use: penalty-label, smallest: 11, grow: 1, padding: [4, 0, 0]}
                  - use: penalty-label
              - if: pips
                name: pips
                column:
                  - for: pips
                    grow: 1
                    max-height: 24
                    row: [{for: count, icon: "{icon}", size: 70%, color: accent, grow: 1, max-width: 24}]
              - {if: blank, pattern: {name: writing-lines, color: line, width: 0.5}}
      - use: index
      - use: lower-index
      - use: pack-foot
  penalty-label: {text: "{label}", font: display, size: 15, leading: 1.1, even: yes, align: center}

  # Fields: vote, name, motto, art
  decision:
    use: front
    overlay: [{use: vote-face, padding: [0, 0, 12]}, {use: index}, {use: lower-index}, {use: pack-foot}]

  # Fields: color, and those of `caption`
  spare:
    use: front
    overlay:
      - use: pack-face
        column:
          - {height: 54%, overlay: [{use: disc}, {icon: four-leaves, color: muted, width: 56, height: 56, at: [28%, 100%]}]}
          - use: caption
      - use: index
      - use: lower-index
      - use: pack-foot

  # ---- Extra cards
  #
  # A look can give the kind `event` templates of its own, named extra-event and extra-event-back.

  # A long text takes most of the picture's room. Fields: title, text, icon, image, color, and
  # those of `foot`
  extra:
    use: front
    column:
      - name: head
        height: 42%
        min-height: 11%
        grow: 1
        overlay:
          - {name: art, picture: "{image}", radius: 5, clip: yes}
          - {use: pebble, unless: image, max-height: 72, at: [50%, 80%]}
      - {use: dilemma-title, size: 18, smallest: 10, align: center, max-height: 56, padding: [9, 0, 7]}
      - name: text
        if: text
        grow: 4
        first:
          - {use: extra-words, size: 11, smallest: 10, lines: 6, even: yes, align: center}
          - {use: extra-words, size: 9.5, smallest: 7.5, leading: 1.2}
      - use: foot
  extra-words: {text: "{text}", leading: 1.3, valign: top}

  # ---- Backs
  #
  # A back has no border, and looks the same upside down. Its pattern runs on from one card into
  # the next, so that neither duplex drift nor a slip of the knife can mark a card.

  foliage:
    fill: accent + 48% white
    pattern: {name: leaves, color: accent-tint, repeats: 4}
    low-ink: {fill: none, pattern: {name: leaves, color: accent + 68% white, repeats: 4}}
  medallion: {width: 54%, aspect: 1, shape: circle, fill: white, low-ink: {stroke: line}}
  # Fields: label, color
  labelled-medallion:
    use: medallion
    gap: 3
    column:
      - {use: back-label, turn: 180}
      - {icon: four-leaves, height: 13%, color: "{color}"}
      - use: back-label
  back-label: {text: "{label}", font: display, size: 12, leading: 1, capitals: yes, even: yes, align: center, width: 76%, height: 20%}

  # Fields: label
  dilemma-back:
    with: {color: accent}
    overlay: [{use: foliage, bleed: all}, {use: labelled-medallion}]

  # The back of a vote, and of every card of the drinking game. Its waves hide what shows through
  # from the front. Fields: label (which this look does not print), color
  secret-back:
    bleed: all
    fill: pairing + 70% white
    pattern: {name: waves, color: pairing, width: 2.6, repeats: 7}
    low-ink: {fill: none, pattern: {name: waves, color: pairing, width: 1.4, repeats: 7}}
    overlay: [{use: medallion, width: 36%, icon: secret-back, size: 42%, color: pairing + 35% ink}]

  # Fields: label, color
  extra-back:
    bleed: all
    fill: "{color} + 25% white"
    pattern: {name: dots, color: white, width: 9, repeats: 6}
    low-ink: {fill: none, pattern: {name: dots, color: "{color}", width: 5, repeats: 6}}
    overlay: [{use: labelled-medallion, width: 64%}]

  # ---- The head of a page, and the rulebook's cover

  band: {fill: accent-tint, radius: 6, low-ink: {fill: none, stroke: line}}
  # The two votes' emblems, side by side
  both-votes:
    height: 16
    gap: 7
    row:
      - {icon: cooperate, color: cooperate, aspect: 1.2}
      - {icon: defect, color: defect, aspect: 1, size: 85%}

  # Fields: title, facts
  masthead:
    gap: 14
    padding: [0, 0, 4]
    row:
      - grow: 1
        gap: 5
        column:
          - {text: "{title}", font: display, size: 30, smallest: 12, leading: 1, max-height: 44}
          - {text: "{facts}", font: label, size: 10, color: muted, even: yes}
      - {use: foliage, width: 132, height: 33, radius: 5}

  # The head of the quick reference. Fields: text
  banner:
    height: 30
    grow: 6
    gap: 8
    row:
      - {text: "{text}", font: display, size: 22, smallest: 10, leading: 1, grow: 1, overflow: abridge}
      - {use: both-votes, width: 44}

  # Fields: title, tagline, cards, pitch, facts, author, copyright, logo, cover-art
  cover:
    gap: 9
    column:
      - {use: both-votes, height: 44, padding: [22, 0, 0]}
      - {text: "{title}", font: display, size: 44, smallest: 12, leading: 1.02, even: yes, align: center, max-height: 100, overflow: abridge}
      - {use: cover-words, text: "{tagline}", font: display, size: 14, color: muted}
      - {use: cover-words, text: "{author}", font: label, overflow: abridge, max-height: 30}
      - height: 0
        grow: 1
        padding: [14, 0]
        overlay:
          - {unless: cover-art, use: foliage, radius: 8, pattern: {name: leaves, color: accent-tint, repeats: 7}, low-ink: {fill: none, pattern: none}}
          - {unless: cover-art, picture: "{cards}", largest: 2, padding: 12}
          - {picture: "{cover-art}", fit: whole}
      - {use: cover-words, text: "{pitch}", leading: 1.4}
      - {use: cover-words, text: "{facts}", font: title, size: 11, color: muted, padding: [4, 18, 8]}
      - {picture: "{logo}", fit: whole, height: 32}
      - {use: cover-words, text: "{copyright}", size: 10, color: muted, max-height: 26, overflow: abridge}
  cover-words: {size: 11.5, smallest: 10, even: yes, align: center, padding: [0, 18], overflow: break}

  # ---- Inside the rules, the one-page table and the report
  #
  # These replace templates of art/pages/, where their fields are listed.

  heading: {use: serif-heading, size: 14}
  rules-heading: {use: serif-heading, size: 17, smallest: 12}
  report-heading: {use: serif-heading, size: 13}
  serif-heading: {text: "{text}", font: display, smallest: 10, leading: 1.1, overflow: break, padding: [0, 0, 1]}

  step-number: {text: "{number}", font: display, size: 11, align: center, width: 16, height: 16, shape: circle, fill: accent + 55% white, low-ink: {fill: white, stroke: accent}}
  entry-icon: {icon: "{icon}", size: 66%, width: 17, height: 17, offset: [0, -2], color: accent + 35% ink}
  vote-solid: {radius: 6, stroke: "{vote}", line-width: 0.7}
  on-vote: {color: "{vote}"}
  tabletop: {radius: 200, fill: accent-tint, low-ink: {stroke: line}}

  table:
    stroke: line
    sides: bottom
    line-width: 0.6
    column:
      - {for: head, use: table-row, with: {font: title, color: ink}, stroke: ink, sides: bottom, line-width: 0.8}
      - {for: rows, use: table-row, with: {font: label, color: ink}, stroke: line, sides: bottom, line-width: 0.6}

  match-small: {font: label, size: 7, color: muted, align: center}

  penalty-place:
    radius: 6
    stroke: line
    line-width: 0.8
    column:
      - height: "{head-height}"
        padding: [2, 5, 0]
        first:
          - row: [{use: place-rank, smallest: 12}, {use: place-suits}, {grow: 1}, {icon: "{icon}", size: 75%, aspect: 0.9, color: accent}]
          - {row: [{use: place-rank}, {use: place-suits}], align: left}
      - {use: amount, with: {color: ink}}
      - {use: centered, text: "{label}", font: label, size: 10, leading: 1.05, padding: 3, max-height: 52}
  place-rank: {text: "{rank}", font: display, size: 15, color: "{rank-color}", padding: [0, 1.5, 0, 0]}

  cap:
    for: cap
    grow: 1
    use: band
    padding: [3, 2]
    column:
      - {text: "{heading}", font: title, size: 11, lines: 1, align: center}
      - {use: amount, with: {color: ink}, height: 20}
      - {use: centered, text: "{note}", font: label, size: 9, leading: 1.05}

  # ---- The tuck box, designed at 186 by 258
  #
  # Each panel has a bare margin, so that a fold can wander. A box must not stop a deck's build,
  # so its words are abridged. Fields: title, tagline, players, color, hook, blurb, heading,
  # contents, small-print, cards, author, copyright, logo, box-art, and on the lid, number

  box-stock: {fill: accent-tint, low-ink: {fill: none}}
  box-cut: {stroke: muted, line-width: 0.5}
  # The facts keep to one line, if a smaller size allows it. Fields: players, color
  box-facts: {first: [{use: box-players, lines: 1, overflow: error}, {use: box-players}]}
  box-players: {use: box-words, text: "{players}", font: title, size: 8, color: "{color}"}
  box-title: {use: box-words, text: "{title}", font: display, size: 17, leading: 1, height: 0, grow: 1}

  box-front:
    padding: 12
    print-shop: {padding: 13}
    gap: 3
    column:
      - {picture: "{box-art}", height: 56%, radius: 5, clip: yes}
      - unless: box-art
        width: 100%
        aspect: 1.333
        use: foliage
        radius: 5
        overlay: [{use: medallion, width: 52%, overlay: [{use: both-votes, height: 25, gap: 3}]}]
      - {use: box-title, size: 28, padding: [5, 0, 0]}
      - {use: box-words, text: "{author}", font: label, size: 9, height: 11}
      - {use: box-words, text: "{tagline}", font: display, size: 9.5, color: muted, max-height: 22}
      - {use: box-facts, with: {color: ink}, padding: [4, 0, 0], max-height: 24}

  # The top is clear of the thumb notch.
  box-back:
    padding: [24, 12, 12]
    print-shop: {padding: [31, 13, 13]}
    gap: 4
    column:
      - {use: box-words, text: "{hook}", font: display, size: 14, height: 20}
      - {picture: "{cards}", height: 34%, min-height: 22%}
      - {use: box-words, text: "{blurb}", size: 9, leading: 1.3, grow: 1, max-height: 72}
      - {use: box-words, text: "{heading}", font: label, size: 7, color: muted, height: 13, valign: bottom, stroke: line, sides: top, line-width: 0.6}
      - {use: box-words, text: "{contents}", font: title, size: 8.5, max-height: 36}
      - {use: box-words, text: "{small-print}", size: 7, color: muted, max-height: 28}
      - {picture: "{logo}", fit: whole, height: 16}
      - {use: box-words, text: "{copyright}", size: 7, leading: 1.1, color: muted, max-height: 19}

  # The title reads downward, as on a book's spine.
  box-side:
    padding: [12, 4]
    print-shop: {padding: [13, 12]}
    gap: 7
    column:
      - {icon: cooperate, color: cooperate, height: 16}
      - {use: box-title, turn: 90}
      - {icon: defect, color: defect, height: 14}

  box-lid:
    padding: [4, 12]
    print-shop: {padding: [12, 13]}
    column:
      - use: box-title
      - {use: box-words, text: "{number}", font: label, size: 9, color: muted, height: 11}

  box-bottom:
    padding: [4, 12]
    print-shop: {padding: [12, 13]}
    gap: 3
    column:
      - {use: box-words, text: "{tagline}", font: label, size: 8, color: muted}
      - {use: box-facts, with: {color: muted}}

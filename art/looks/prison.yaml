# The prison look: sunbursts on navy, stencilled headings, and cell bars on the backs.
#
# A template is a tree of parts, and docs/templates.md explains their keys. Lengths are in points
# on a poker card, which is 180 wide and 252 high. {Braces} name a field, or with a dot a phrase.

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
  # Point tiles take these in turn, from the lowest value up
  tile-1: "#9fd4f3"
  tile-2: "#bfdf8c"
  tile-3: "#f9b95a"
  tile-4: "#f4a3c0"
  tile-5: "#bba6ef"
  tile-6: "#fbe96a"
  # Kinds of extra card take these in turn
  extra-1: "#7fd6c2"
  extra-2: "#f59c82"
  extra-3: "#d6b4f0"
  extra-4: "#d9dc6e"
  extra-5: "#a9bdf5"

# The same colours for a print shop, in percent of cyan, magenta, yellow and black
cmyk:
  ink: [76, 58, 0, 82]
  muted: [45, 30, 0, 55]
  line: [18, 11, 4, 8]
  paper: [0, 1, 5, 0]
  edge: [76, 58, 0, 82]
  on-edge: [0, 0, 0, 0]
  accent: [0, 40, 92, 0]
  accent-tint: [0, 7, 25, 0]
  cooperate: [90, 0, 35, 50]
  cooperate-tint: [16, 0, 9, 0]
  defect: [0, 90, 95, 24]
  defect-tint: [0, 15, 13, 0]
  prisoners-dilemma: [0, 40, 92, 0]
  stag-hunt: [42, 0, 73, 0]
  chicken: [0, 13, 78, 0]
  volunteer: [52, 8, 0, 0]
  threshold: [36, 38, 0, 0]
  commons: [0, 47, 6, 0]
  no-family: [20, 12, 3, 8]
  pairing: [52, 8, 0, 0]
  penalty: [0, 40, 92, 0]
  spare: [20, 12, 3, 8]
  red-suit: [0, 96, 78, 16]
  tile-1: [40, 4, 0, 0]
  tile-2: [31, 0, 57, 0]
  tile-3: [0, 32, 71, 0]
  tile-4: [0, 47, 6, 0]
  tile-5: [36, 38, 0, 0]
  tile-6: [2, 3, 68, 0]
  extra-1: [52, 0, 32, 0]
  extra-2: [0, 50, 46, 0]
  extra-3: [22, 36, 0, 0]
  extra-4: [20, 0, 68, 0]
  extra-5: [39, 22, 0, 0]

# With low ink these replace the colours above. A part's own `low-ink` key replaces its settings.
low-ink:
  paper: "#ffffff"
  edge: "#ffffff"
  on-edge: "#1b2236"
  accent-tint: "#ffffff"
  cooperate-tint: "#ffffff"
  defect-tint: "#ffffff"

# The colours that text of each colour is printed on. A change that makes a pair too alike is warned of.
contrast:
  ink: [paper, accent, accent-tint, pairing, penalty, prisoners-dilemma, stag-hunt, chicken, volunteer, threshold, commons]
  on-edge: [edge]
  accent: [edge]
  cooperate: [cooperate-tint]
  defect: [defect-tint]

# An emblem's name can stand for an icon or a shape in any template.
emblems:
  # The two votes differ in shape too, so that they can be told apart without colour.
  cooperate: {icon: handshake, shape: circle}
  defect: {icon: user-secret, shape: hexagon}
  # These must look the same upside down.
  dilemma-back: {icon: two-ways}
  secret-back: {icon: two-keys}
  extra-back: {icon: asterisk}
  # For an extra card that names no icon
  extra: {icon: star}
  # For a dilemma that names no icon, and for its family in the rules
  prisoners-dilemma: {icon: handcuffs}
  stag-hunt: {icon: paw}
  chicken: {icon: car-burst}
  volunteer: {icon: life-ring}
  threshold: {icon: people-group}
  commons: {icon: cow}
  no-family: {icon: shuffle}
  # The drinking game: its Witness, the ruling on secrets, and a unit that has no icon of its own
  witness: {icon: eye}
  secrets: {icon: user-secret}
  other-unit: {icon: gavel}

templates:

  # ---- What the fronts have in common

  # Every front has the same edge, so that none can be told from the side.
  # A print shop's cut may be 3 mm off, so there it is wider.
  front: {fill: edge, bleed: all, padding: [7, 7, 0], low-ink: {fill: none}, print-shop: {padding: [13, 13, 0]}}

  # Fields: kind, mark, number
  foot:
    name: foot
    height: 20.5
    padding: [0, 5, 6.3]
    print-shop: {height: 24, padding: [0, 5, 10.5]}
    gap: 6
    align: right
    row:
      - {name: kind, text: "{kind}", use: small-on-edge, grow: 1}
      - {name: mark, text: "{mark}", font: title, size: 7, lines: 1, color: accent, low-ink: {color: on-edge}}
      - {name: number, text: "{number}", use: small-on-edge, min-width: 14, align: right}
  small-on-edge: {font: label, size: 7, color: on-edge, lines: 1}

  # Fields: color
  sunburst:
    fill: "{color}"
    pattern: {name: rays, color: "{color} + 22% white", center: [50%, 39%]}
    radius: 6
    low-ink: {fill: none, pattern: none, stroke: "{color}", line-width: 0.8}

  # ---- Jailbreak's cards

  # Fields: title, story, icon, image, family, kind, mark, number, participants, who, rules, and
  # those of `rewards`. A short story leaves its room to the head, then to the table and the type.
  dilemma:
    use: front
    column:
      - use: dilemma-panel
        column:
          - use: dilemma-head
            grow: 8
            max-height: 38%
            row:
              - grow: 1
                padding: [4, 4, 4, 7]
                gap: 2
                column:
                  - {name: title, text: "{title}", font: title, size: 19, smallest: 7, leading: 1.02, even: yes, max-height: 44}
                  - {height: 11, first: [{align: left, row: [{use: people}]}, {use: who}]}
              - {name: art, picture: "{image}", aspect: 1.15, max-width: 46%}
              - unless: image
                aspect: 0.8
                min-width: 37
                max-width: 39%
                padding: [5, 5, 5, 0]
                overlay:
                  - name: art
                    icon: "{icon}"
                    size: 60%
                    color: "{family}"
                    aspect: 1
                    shape: circle
                    fill: ink
                    low-ink: {size: 52%, color: ink, fill: none, stroke: "{family}", line-width: 1.5}
          - {height: 5.5, min-height: 3}
          - {name: story, text: "{story}", size: 10, smallest: 8, largest: 16, leading: 1.17, padding: [0, 7], grow: 1}
          - {height: 4.5, min-height: 2}
          - {use: rewards, grow: 1, max-height: 82, padding: [0, 4, 4]}
          - if: rules
            padding: [0, 4, 4]
            offset: [0, -1]
            column: [{use: special-rules}]
      - use: foot

  people:
    name: people
    gap: 0.5
    row:
      - {for: participants, icon: user, size: 8}
      - {use: who, padding: [0, 2]}
  who: {text: "{who}", font: title, size: 9, lines: 1}

  dilemma-panel: {height: 0, grow: 1, radius: 6, clip: yes, fill: paper, low-ink: {stroke: ink, line-width: 0.5}}

  dilemma-head:
    name: head
    height: 42
    fill: "{family}"
    pattern: {name: rays, color: "{family} + 26% white", center: [83%, 50%]}
    stroke: edge
    sides: bottom
    line-width: 1.5
    low-ink: {fill: none, pattern: none, stroke: "{family}"}

  # Your vote is the row, and what the others do is the column.
  # Fields: pair (whether just two take part); columns, each with a heading and a vote;
  # rows, each with a vote, a label, the vote's name if the label is the card's own, and cells,
  # each with points and a badge.
  rewards:
    name: rewards
    column:
      - height: 18
        padding: [0, 1.5, 1.5, 0]
        row:
          - {use: row-heading, text: "{dilemma.your-points}", font: title, size: 7, color: muted, leading: 1.1, valign: bottom, padding: [0, 0, 0, 2]}
          - if: pair
            for: columns
            width: 25%
            column:
              - {text: "{dilemma.if-they}", use: column-heading}
              - {text: "{heading}", font: title, size: 8, color: "{vote}", lines: 1, align: center, overflow: abridge}
          - unless: pair
            grow: "{participants}"
            column:
              - {text: "{dilemma.others-cooperating}", use: column-heading}
              - row: [{for: columns, grow: 1, text: "{heading}", font: title, size: 9, color: cooperate, align: center}]
      - grow: 1
        gap: 2
        column:
          - for: rows
            height: 23
            min-height: 19
            grow: 1
            padding: [0, 1.5, 0, 0]
            radius: 4
            fill: "{vote}-tint"
            low-ink: {stroke: "{vote}", line-width: 0.4}
            row:
              - use: vote-label
              - {if: pair, for: cells, use: reward, width: 25%}
              - {unless: pair, for: cells, use: reward, grow: 1}
  row-heading: {grow: 2, min-width: 22}
  column-heading: {font: label, size: 7, color: muted, lines: 1, align: center, overflow: abridge}

  # The vote's emblem, and what the vote means in this story, in the roomiest form that fits.
  vote-label:
    use: row-heading
    padding: [1, 1, 1, 3]
    first:
      - if: name
        gap: 3
        row:
          - {icon: "{vote}", size: 12.5, color: "{vote}"}
          - grow: 1
            column:
              - {text: "{name}", font: label, size: 7, color: "{vote}", lines: 1, height: 8}
              - {use: vote-meaning, smallest: 8.5, lines: 1, height: 10.5}
      - gap: 3
        align: left
        row:
          - {icon: "{vote}", size: 12.5, color: "{vote}"}
          - {use: vote-meaning, grow: 1}
      - align: left
        column:
          - {icon: "{vote}", size: 8, color: "{vote}"}
          - {use: vote-meaning, grow: 1}
      - use: vote-meaning
  vote-meaning: {text: "{label}", font: title, size: 10.5, leading: 1, color: "{vote}"}

  # Winning nothing is a hollow coin.
  reward:
    padding: [2, 2]
    overlay:
      - aspect: 1
        max-height: 23
        overlay:
          - {shape: "{vote}", fill: white, stroke: "{vote}", line-width: 0.6}
          - {if: points, unless: low-ink, shape: "{vote}", fill: "{vote}"}
          - {if: points, use: points, color: white, low-ink: {color: "{vote}"}}
          - {unless: points, use: points, color: "{vote}"}
          - icon: "{badge}"
            size: 62%
            width: 10.4
            height: 10.4
            at: [100%, 0%]
            offset: [4, -2]
            shape: circle
            fill: accent
            stroke: ink
            line-width: 0.5
            low-ink: {fill: white}
  points: {text: "{points}", font: title, size: 16, align: center, width: 86%, height: 76%}

  # Fields: rules, each with an icon and a text
  special-rules:
    name: special-rules
    padding: [2.5, 2, 2.5, 5.5]
    gap: 2.8
    radius: 4
    fill: accent-tint
    low-ink: {stroke: accent, line-width: 0.6}
    column:
      - for: rules
        gap: 5
        row:
          - {icon: "{icon}", size: 8.5}
          - {text: "{text}", font: label, size: 8, leading: 1.1, even: yes, grow: 1}

  # A dilemma to write in. Fields: number, family, and those of `rewards`
  blank-dilemma:
    use: front
    column:
      - use: dilemma-panel
        column:
          - use: dilemma-head
            padding: [0, 7, 3]
            gap: 4
            column:
              - {height: 26, stroke: muted, sides: bottom, line-width: 0.5}
              - {text: "{dilemma.blank-participants}", font: title, size: 9, lines: 1}
          - grow: 1
            padding: [1, 7]
            overlay: [{pattern: {name: writing-lines, color: line, width: 0.5}}]
          - {use: rewards, padding: [0, 4, 4]}
      - use: foot

  # Both votes have about the same weight of ink, since paper shows through.
  # Fields: vote, name, motto, art, and those of `foot`
  vote:
    use: front
    column:
      - use: vote-panel
        overlay:
          - use: vote-face
          # To tell the two apart when they are fanned in either hand
          - {use: vote-corner, at: [0%, 0%], offset: [7, 7]}
          - {use: vote-corner, at: [100%, 0%], offset: [-7, 7]}
      - use: foot
  vote-corner: {icon: "{vote}", size: 14, color: white, low-ink: {color: "{vote}"}}
  vote-panel:
    use: sunburst
    with: {color: "{vote}"}
    grow: 1
    pattern: {name: rays, color: "{vote} + 10% white", center: [50%, 39%]}
    low-ink: {pattern: none}
  vote-face:
    valign: top
    column:
      - height: 14%
      - {name: art, picture: "{art}", fit: whole, height: 50%, width: 80%}
      - name: art
        unless: art
        height: 50%
        max-width: 68%
        aspect: 1
        shape: "{vote}"
        fill: "{vote} + 55% edge"
        low-ink: {fill: none, stroke: "{vote}", line-width: 0.6, height: 45%}
        overlay: [{use: emblem, width: 89%, line-width: 2.8, low-ink: {width: 66%, line-width: 1.8}}]
      - height: 4%
      - {name: title, text: "{name}", use: card-name, height: 15.5%, color: white, low-ink: {color: "{vote}"}}
      - {name: motto, text: "{motto}", use: motto, height: 16%, color: white, low-ink: {color: "{vote}"}}
  card-name: {font: display, size: 23, leading: 1, even: yes, align: center, padding: [0, 8], low-ink: {size: 19}}
  motto: {font: label, size: 11, leading: 1.1, even: yes, align: center, valign: top, padding: [0, 8]}

  # A point tile, 25 mm square. Its white edge lets a shared cut wander a little.
  # Fields: value, color, and marks, each with an icon and a name
  tile:
    padding: 1.3mm
    print-shop: {padding: 0}
    overlay:
      - unless: marks
        use: sunburst
        print-shop: {bleed: all, radius: 0, stroke: none}
        pattern: {name: rays, color: "{color} + 35% white", repeats: 12}
        low-ink: {pattern: none, stroke: "{color} + 25% ink", line-width: 0.6}
        overlay:
          - text: "{value}"
            font: display
            size: 33
            align: center
            width: 42
            height: 42
            padding: 4
            shape: circle
            fill: paper
            stroke: ink
            line-width: 1.2
            low-ink: {size: 26, stroke: none}
      # A tile that does something is dark, so that it stands out on top of a pile.
      - if: marks
        padding: 0.8mm
        radius: 6
        fill: ink
        low-ink: {fill: none, stroke: "{color} + 25% ink", line-width: 0.6}
        print-shop: {padding: 4mm, bleed: all, radius: 0, stroke: none}
        overlay:
          - padding: [4, 3.1, 3.1]
            print-shop: {padding: [1.5, 0.5], stroke: none}
            radius: 4
            stroke: "{color}"
            line-width: 1
            low-ink: {stroke: none}
            column:
              - height: 31
                row:
                  - {text: "{value}", font: display, size: 27, align: center, grow: 1, color: "{color}", low-ink: {color: ink}}
                  - grow: 1
                    padding: [4.5, 0]
                    column: [{for: marks, icon: "{icon}", grow: 1, color: "{color}", low-ink: {color: ink}}]
              - {for: marks, text: "{name}", font: title, size: 11, leading: 1, even: yes, align: center, height: 0, grow: 1, color: white, low-ink: {color: ink}}

  # ---- The drinking game's cards
  #
  # Cards of one kind share the ground and the disc, so that none shows through more than another.
  # All have the fields of `foot` and of `index`.

  # Fields: rank, suit, suit-color. A card with no suit has no index.
  index:
    if: suit
    name: index
    height: 15.5%
    max-height: 35
    aspect: 0.63
    at: [0%, 0%]
    offset: [2, 2]
    padding: [1.5, 2]
    radius: 5
    fill: paper
    column:
      - {text: "{rank}", font: title, size: 15, color: "{suit-color}", align: center, height: 50%}
      - {icon: "{suit}", color: "{suit-color}", height: 36%}
  lower-index: {use: index, name: lower-index, at: [100%, 100%], offset: [-2, -2], turn: 180}

  pack-panel: {use: sunburst, grow: 1}
  disc:
    name: art
    height: 46%
    max-width: 62.5%
    aspect: 1
    shape: circle
    fill: paper
    stroke: ink
    line-width: 4
    low-ink: {stroke: "{color}", line-width: 1.2}
  # Fields: name, motto
  caption:
    height: 38%
    padding: [5, 0, 3]
    gap: 3
    column:
      - {name: title, text: "{name}", use: card-name, valign: bottom, height: 0, grow: 1}
      - {name: motto, text: "{motto}", use: motto, height: 45%, padding: [0, 27]}

  # Fields: color, seat (none for the Witness), and those of `caption`
  pairing:
    use: front
    column:
      - use: pack-panel
        overlay:
          - valign: bottom
            column:
              - use: disc
                column:
                  - {unless: seat, icon: witness, height: 53%, low-ink: {height: 42%}}
                  - {text: "{seat}", font: title, size: 46, color: "{suit-color}", align: center, width: 76%, height: 44%, low-ink: {height: 35%}}
                  - {if: seat, icon: "{suit}", color: "{suit-color}", height: 33%, low-ink: {height: 26%}}
              - use: caption
          - use: index
          - use: lower-index
      - use: foot

  # Fields: color, amount, unit, label, icon, blank; pips, a row each with a count, and pip-size;
  # and for a card that costs nothing, those of `caption`
  penalty:
    use: front
    column:
      - use: pack-panel
        overlay:
          - valign: bottom
            column:
              - use: disc
                column:
                  - name: amount
                    height: 54%
                    width: 70%
                    overlay: [{text: "{amount}", font: display, size: 62, align: center, low-ink: {size: 48}}]
                  - {name: unit, text: "{unit}", font: title, size: 17, leading: 1, even: yes, align: center, width: 64%, height: 23%}
              - {if: name, use: caption}
              - unless: name
                height: 38%
                padding: [9, 27, 5]
                overlay:
                  # A long label takes the icon's room too.
                  - if: label
                    name: label
                    first:
                      - column:
                          - {icon: "{icon}", size: 28}
                          - {use: penalty-label, size: 18, smallest: 12, grow: 1, padding: [4, 0, 0]}
                      - {use: penalty-label, size: 16}
                  - if: pips
                    name: pips
                    padding: [0, 4]
                    column:
                      - for: pips
                        grow: 1
                        max-height: "{pip-size}"
                        row: [{for: count, icon: "{icon}", size: 80%, grow: 1, max-width: "{pip-size}", low-ink: {size: 60%}}]
                  - if: blank
                    padding: [0, 6]
                    radius: 5
                    fill: paper
                    overlay: [{height: 0, stroke: line, line-width: 0.6, sides: top}]
          - use: index
          - use: lower-index
      - use: foot
  penalty-label: {text: "{label}", font: title, leading: 1.05, even: yes, align: center}

  # Fields: vote, name, motto, art
  decision:
    use: front
    column:
      - use: vote-panel
        overlay: [{use: vote-face}, {use: index}, {use: lower-index}]
      - use: foot

  # Fields: color, and those of `caption`
  spare:
    use: front
    column:
      - use: pack-panel
        overlay:
          - valign: bottom
            column:
              - {use: disc, icon: box-archive, color: muted, size: 43%}
              - use: caption
          - use: index
          - use: lower-index
      - use: foot

  # ---- Extra cards
  #
  # A look can give the kind `event` templates of its own, named extra-event and extra-event-back.

  # A long text takes most of the picture's room. Fields: title, text, icon, image, color, and
  # those of `foot`
  extra:
    use: front
    column:
      - use: dilemma-panel
        column:
          - name: head
            height: 40%
            min-height: 13%
            grow: 1
            fill: "{color}"
            pattern: {name: rays, color: "{color} + 30% white"}
            stroke: edge
            sides: bottom
            line-width: 1.5
            low-ink: {fill: none, pattern: none, stroke: "{color}"}
            overlay:
              - {name: art, picture: "{image}"}
              - name: art
                unless: image
                icon: "{icon}"
                size: 58%
                color: "{color}"
                height: 76%
                max-width: 90
                aspect: 1
                shape: circle
                fill: ink
                low-ink: {size: 50%, color: ink, fill: none, stroke: "{color}", line-width: 1.5}
          - {name: title, text: "{title}", font: title, size: 21, smallest: 10, leading: 1.02, even: yes, align: center, max-height: 60, padding: [8, 7, 5]}
          - name: text
            if: text
            grow: 1
            padding: [0, 9, 8]
            first:
              - {use: extra-words, size: 12, smallest: 11, largest: 15, lines: 5, even: yes, align: center}
              - {use: extra-words, size: 10, smallest: 7.5, largest: 11}
      - use: foot
  extra-words: {text: "{text}", leading: 1.2, valign: top}

  # ---- Backs
  #
  # A back has no border, and looks the same upside down. The wall runs on from one card into the
  # next, so that neither duplex drift nor a slip of the knife can mark a card.

  # Fields: color, bars
  wall:
    fill: "{color}"
    pattern: {name: bricks, color: "{color} + 30% white", width: 1.3}
    bleed: all
    low-ink: {fill: none, pattern: none}
    overlay:
      - bleed: all
        pattern: {name: "{bars}", color: ink, width: 7}
        low-ink: {pattern: {name: "{bars}", color: muted, width: 4.75}}
      - bleed: all
        pattern: {name: "{bars}", color: ink + 25% white, width: 1.4}
        low-ink: {pattern: {name: "{bars}", color: white, width: 4.05}}
      - {use: rail, at: [50%, 10%]}
      - {use: rail, at: [50%, 90%]}
  rail:
    height: 10
    bleed: [left, right]
    fill: ink
    pattern: {name: rivets, color: "{color}", width: 3.4}
    low-ink: {height: 8, fill: white, stroke: ink, line-width: 0.35, pattern: {name: rivets, color: muted, width: 2}}
  back-label: {text: "{label}", font: display, size: 18, leading: 1, align: center, height: 20, low-ink: {size: 14}}

  # Fields: label
  dilemma-back:
    overlay:
      - {use: wall, with: {color: accent, bars: bent-bars}}
      - width: 52.4%
        height: 52.4%
        aspect: 1
        shape: circle
        fill: paper
        stroke: ink
        line-width: 2
        low-ink: {line-width: 0.8}
        column:
          - {use: back-label, width: 71%, turn: 180}
          - {icon: dilemma-back, height: 28%, low-ink: {color: accent}}
          - {use: back-label, width: 71%}

  # The back of a vote, and of every card of the drinking game. Fields: label, color
  secret-back:
    overlay:
      - {use: wall, with: {bars: bars}}
      - width: 62%
        height: 72%
        aspect: 0.862
        padding: 4.5
        radius: 9
        fill: edge
        stroke: ink
        line-width: 0.8
        overlay:
          - radius: 5
            stroke: "{color}"
            line-width: 1
            low-ink: {stroke: none}
            column:
              - {use: back-label, width: 87%, color: on-edge, turn: 180}
              - {icon: secret-back, color: "{color}", height: 53%, size: 74%, low-ink: {size: 52%}}
              - {use: back-label, width: 87%, color: on-edge}

  # Fields: label, color
  extra-back:
    overlay:
      - {use: wall, with: {bars: bars}}
      - width: 76%
        height: 38%
        padding: [5, 8]
        radius: 9
        fill: paper
        stroke: ink
        line-width: 2
        low-ink: {stroke: "{color} + 25% ink", line-width: 1.2}
        column:
          - {use: back-label, capitals: yes, even: yes, height: 33%, turn: 180}
          - {icon: extra-back, height: 22%, color: "{color} + 35% ink"}
          - {use: back-label, capitals: yes, even: yes, height: 33%}

  # ---- The head of a page, and the rulebook's cover

  band: {fill: edge, radius: 6, low-ink: {fill: none, stroke: ink}}
  rays:
    fill: accent
    pattern: {name: rays, color: accent + 22% white, center: [50%, 150%]}
    radius: 6
    low-ink: {fill: none, pattern: none}

  # Fields: title, facts
  masthead:
    use: band
    padding: [4, 4, 0]
    column:
      - use: rays
        height: 56
        grow: 1
        padding: [5, 10]
        gap: 12
        row:
          - {use: emblem, with: {vote: cooperate}, max-width: 56}
          - {text: "{title}", font: display, size: 35, smallest: 12, leading: 1, even: yes, align: center, grow: 1, low-ink: {size: 28}}
          - {use: emblem, with: {vote: defect}, max-width: 56}
      - {text: "{facts}", font: label, size: 11, color: on-edge, align: center, even: yes, padding: [4, 0]}

  # The head of the quick reference. Fields: text
  banner:
    use: rays
    height: 36
    grow: 6
    padding: [5, 8]
    gap: 8
    low-ink: {stroke: ink}
    row:
      - {use: emblem, with: {vote: cooperate}}
      - {text: "{text}", font: display, size: 20, smallest: 10, leading: 1, capitals: yes, align: center, grow: 1, overflow: abridge}
      - {use: emblem, with: {vote: defect}}

  # Fields: title, tagline, cards, pitch, facts
  cover:
    use: band
    radius: 12
    padding: [8, 8, 12]
    column:
      - use: rays
        grow: 1
        height: 0
        pattern: {name: rays, color: accent + 26% white, center: [50%, 70%]}
        padding: [20, 4, 16]
        low-ink: {pattern: none, stroke: accent, sides: bottom, line-width: 1.5}
        column:
          - height: 44%
            padding: [0, 10]
            gap: 6
            column:
              - {text: "{title}", font: display, size: 58, smallest: 12, leading: 1, capitals: yes, even: yes, align: center, max-height: 120, overflow: abridge, low-ink: {size: 44}}
              - {text: "{tagline}", font: title, size: 16, smallest: 10, even: yes, align: center, overflow: break}
              - {text: "{author}", font: label, size: 13, smallest: 10, even: yes, align: center, overflow: abridge}
          - {unless: cover-art, picture: "{cards}", largest: 2, height: 56%}
          - {picture: "{cover-art}", fit: whole, height: 56%, padding: [0, 8]}
      - {text: "{pitch}", size: 12, smallest: 10, leading: 1.35, color: on-edge, even: yes, align: center, min-height: 88, max-height: 240, padding: [10, 14]}
      - {text: "{facts}", font: title, size: 13, smallest: 10, color: accent, even: yes, align: center, padding: [3, 14], low-ink: {color: ink}}
      - {picture: "{logo}", fit: whole, height: 40, padding: [6, 14, 0]}
      - {text: "{copyright}", font: label, size: 10, color: on-edge, even: yes, align: center, max-height: 32, padding: [5, 14, 0], overflow: abridge}

  # ---- The tuck box, designed at 186 by 258
  #
  # Each panel has a plain border, so that a fold can wander. A box must not stop a deck's build,
  # so its words are abridged. Fields: title, tagline, players, color, hook, blurb, heading,
  # contents, small-print, cards, and on the lid, number

  box-words: {even: yes, align: center, overflow: abridge}
  box-title: {use: box-words, text: "{title}", font: display, size: 22, leading: 1, color: accent, height: 0, grow: 1, low-ink: {size: 18, color: ink}}
  box-window: {radius: 6, clip: yes, low-ink: {stroke: ink, line-width: 0.5}}

  box-front:
    padding: [11, 9, 14]
    print-shop: {padding: [14, 13, 14]}
    gap: 3
    column:
      - {use: box-title, size: 34, low-ink: {size: 27}}
      - {use: box-words, text: "{author}", font: label, size: 10, color: on-edge, height: 12}
      - {use: box-window, picture: "{box-art}", height: 59%}
      - use: box-window
        unless: box-art
        height: 59%
        overlay:
          - {use: wall, with: {bars: bent-bars}}
          - {use: box-emblem, with: {vote: cooperate}, at: [28%, 13%]}
          - {use: box-emblem, with: {vote: defect}, at: [72%, 87%]}
      - {use: box-words, text: "{tagline}", font: title, size: 11.5, color: on-edge, height: 17}
      - height: 12
        gap: 4
        row:
          - {icon: users, size: 12, color: accent}
          - {use: box-words, text: "{players}", font: title, size: 11, color: accent, low-ink: {color: ink}}
  box-emblem:
    height: 53%
    aspect: 1
    padding: 4
    shape: "{vote}"
    fill: edge
    low-ink: {height: 44%}
    overlay: [{use: emblem, line-width: 1.8}]

  # The top is clear of the thumb notch.
  box-back:
    padding: [23, 9, 9]
    print-shop: {padding: [31, 13, 13]}
    gap: 3
    column:
      - {use: box-words, text: "{hook}", font: display, size: 15, color: accent, height: 20, low-ink: {color: ink}}
      - use: box-window
        height: 0
        grow: 1
        fill: paper
        column:
          - {use: rays, radius: 0, picture: "{cards}", height: 42%, padding: [5, 4]}
          - {use: box-words, text: "{blurb}", size: 9.5, height: 0, grow: 1, padding: [3, 7]}
          - padding: [0, 7, 4]
            column:
              - {use: box-words, text: "{heading}", font: title, size: 8, color: defect, height: 13, valign: bottom, stroke: line, sides: top}
              - {use: box-words, text: "{contents}", font: title, size: 10, leading: 1.1, height: 24}
              - {use: box-words, text: "{small-print}", font: label, size: 8, leading: 1.1, color: muted, height: 18}
      - {picture: "{logo}", fit: whole, height: 18}
      - {use: box-words, text: "{copyright}", font: label, size: 7, leading: 1.1, color: on-edge, max-height: 16}

  # The title reads downward, as on a book's spine.
  box-side:
    padding: [9, 5]
    print-shop: {padding: [13, 12]}
    gap: 7
    column:
      - {use: emblem, with: {vote: cooperate}, max-height: 30}
      - {use: box-title, turn: 90, size: 24, low-ink: {size: 19}}
      - {use: emblem, with: {vote: defect}, max-height: 30}

  box-lid:
    padding: [4, 9]
    print-shop: {padding: [12, 13]}
    column:
      - use: box-title
      - {use: box-words, text: "{number}", font: label, size: 10, color: on-edge, height: 11}

  # The facts keep to one line, if a smaller size allows it.
  box-bottom:
    padding: [4, 9]
    print-shop: {padding: [12, 13]}
    gap: 3
    column:
      - {use: box-players, text: "{tagline}"}
      - first: [{use: box-players, lines: 1, overflow: error}, {use: box-players}]
  box-players: {use: box-words, text: "{players}", font: label, size: 10, color: on-edge}

# The poster look: flat colour to the edge, one large picture, and tall heavy type, as on a screen print.
#
# A template is a tree of parts, and docs/templates.md explains their keys. Lengths are in points
# on a poker card, which is 180 wide and 252 high. {Braces} name a field, or with a dot a phrase.

colors:
  ink: "#211d1e"            # text and line work
  muted: "#5f5651"          # small print
  line: "#cfc3ad"           # rules and write-in lines
  paper: "#fbf1dc"          # the ground that text is on
  edge: "#211d1e"           # the blocks that hold titles
  on-edge: "#fbf1dc"        # text on those blocks
  accent: "#f4b223"
  accent-tint: "#fbf1dc"
  cooperate: "#14599c"
  cooperate-tint: "#dbe8f2"
  defect: "#c9301c"
  defect-tint: "#fbdfd2"
  # The picture on a dilemma card, by family
  prisoners-dilemma: "#f58634"
  stag-hunt: "#94b944"
  chicken: "#f7c526"
  volunteer: "#45b8b4"
  threshold: "#b198d6"
  commons: "#f291a4"
  no-family: "#c9b48c"
  # The drinking game's cards
  pairing: "#2fa19c"
  penalty: "#ef7426"
  spare: "#c9b48c"
  red-suit: "#b81f1a"
  # Point tiles take these in turn, from the lowest value up
  tile-1: "#6cc7c0"
  tile-2: "#f7c526"
  tile-3: "#f291a4"
  tile-4: "#a5c65a"
  tile-5: "#f58634"
  tile-6: "#b9a3e3"
  # Kinds of extra card take these in turn
  extra-1: "#5fbf8f"
  extra-2: "#f47c62"
  extra-3: "#79aee6"
  extra-4: "#d3cc3f"
  extra-5: "#d592cf"

# The same colours for a print shop, in percent of cyan, magenta, yellow and black
cmyk:
  ink: [30, 30, 25, 96]
  muted: [0, 12, 16, 76]
  line: [0, 7, 22, 23]
  paper: [0, 5, 17, 0]
  edge: [30, 30, 25, 96]
  on-edge: [0, 5, 17, 0]
  accent: [0, 34, 92, 2]
  accent-tint: [0, 5, 17, 0]
  cooperate: [95, 58, 0, 14]
  cooperate-tint: [16, 4, 2, 0]
  defect: [0, 91, 98, 16]
  defect-tint: [0, 17, 16, 0]
  prisoners-dilemma: [0, 57, 86, 0]
  stag-hunt: [49, 5, 88, 0]
  chicken: [1, 23, 91, 0]
  volunteer: [67, 0, 35, 0]
  threshold: [36, 44, 0, 0]
  commons: [0, 55, 18, 0]
  no-family: [4, 14, 40, 22]
  pairing: [74, 6, 41, 6]
  penalty: [0, 65, 92, 0]
  spare: [4, 14, 40, 22]
  red-suit: [0, 96, 96, 24]
  tile-1: [57, 0, 30, 0]
  tile-2: [1, 23, 91, 0]
  tile-3: [0, 55, 18, 0]
  tile-4: [43, 2, 78, 0]
  tile-5: [0, 57, 86, 0]
  tile-6: [33, 38, 0, 0]
  extra-1: [62, 0, 56, 0]
  extra-2: [0, 63, 58, 0]
  extra-3: [53, 21, 0, 0]
  extra-4: [22, 9, 85, 0]
  extra-5: [19, 51, 0, 0]

# With low ink these replace the colours above. A part's own `low-ink` key replaces its settings.
low-ink:
  paper: "#ffffff"
  edge: "#ffffff"
  on-edge: "#211d1e"
  accent-tint: "#ffffff"
  cooperate-tint: "#ffffff"
  defect-tint: "#ffffff"

# The colours that text of each colour is printed on. A change that makes a pair too alike is warned of.
contrast:
  paper: [cooperate, defect]

fonts:
  body: {package: fontpkg_jost, file: "files/Jost[wght].ttf", weight: 430}
  strong: {package: fontpkg_jost, file: "files/Jost[wght].ttf", weight: 600}
  label: {package: fontpkg_jost, file: "files/Jost[wght].ttf", weight: 500}
  title: {package: fontpkg_jost, file: "files/Jost[wght].ttf", weight: 650}
  italic: {package: fontpkg_jost, file: "files/Jost-Italic[wght].ttf", weight: 430}
  strong-italic: {package: fontpkg_jost, file: "files/Jost-Italic[wght].ttf", weight: 600}
  label-italic: {package: fontpkg_jost, file: "files/Jost-Italic[wght].ttf", weight: 500}
  title-italic: {package: fontpkg_jost, file: "files/Jost-Italic[wght].ttf", weight: 650}
  display: {package: fontpkg_anton, file: files/Anton-Regular.ttf}

# An emblem's name can stand for an icon or a shape in any template.
emblems:
  # The two votes differ in shape too, so that they can be told apart without colour.
  cooperate: {icon: handshake-simple, shape: circle}
  defect: {icon: dagger, shape: burst}
  # This must look the same upside down.
  secret-back: {icon: open-eye}

templates:

  # ---- What the fronts have in common

  front: {fill: paper, bleed: all, low-ink: {fill: none}}
  # Its capitals are tall, and the leading leaves room for an accent above them.
  headline: {font: display, leading: 1.14, capitals: yes, even: yes}

  # Fields: kind, mark, number, and the foot-color that its parent gives it
  foot:
    name: foot
    height: 23.5
    padding: [4, 12, 12.5]
    print-shop: {padding: [3.3, 12, 13.2]}
    gap: 6
    align: right
    row:
      - {name: kind, text: "{kind}", use: small-print, grow: 1}
      - {name: mark, text: "{mark}", use: small-print, font: title}
      - {name: number, text: "{number}", use: small-print, align: right}
  small-print: {font: label, size: 7, color: "{foot-color}", lines: 1}

  # A field of colour with ripples in it. Fields: color
  ripples:
    fill: "{color}"
    pattern: {name: rings, color: "{color} + 20% white", width: 13}
    low-ink: {fill: none, pattern: none}

  # An icon in two inks that are out of register. Fields: icon, color
  two-inks:
    overlay:
      - {unless: low-ink, icon: "{icon}", color: paper, offset: [3, 2.5]}
      - {icon: "{icon}", low-ink: {color: "{color}", size: 80%}}

  # A vote's emblem, cut out of its own shape. Fields: vote
  emblem:
    icon: "{vote}"
    size: 68%
    color: paper
    aspect: 1
    shape: "{vote}"
    fill: "{vote}"
    line-width: 1
    low-ink: {size: 56%, color: "{vote}", fill: white, stroke: "{vote}"}

  # The picture runs off three edges, with the title on a block across its foot.
  # Fields: title, icon, image, color
  hero:
    name: head
    use: ripples
    bleed: [top, left, right]
    pattern: {name: rings, color: "{color} + 20% white", width: 13, center: [60%, 45%]}
    low-ink: {fill: none, pattern: none, stroke: "{color}", sides: bottom, line-width: 2}
    overlay:
      - {name: art, picture: "{image}", bleed: [top, left, right]}
      - unless: image
        padding: [10, 14, 19, 48]
        overlay: [{name: art, use: two-inks, aspect: 1.2, at: [72%, 50%]}]
      - valign: bottom
        column:
          - {align: left, padding: [0, 8, 0, 0], offset: [0, 5], row: [{use: title-block}], low-ink: {offset: [0, -1.6]}}
  title-block:
    name: title
    use: headline
    text: "{title}"
    size: 18
    smallest: 8
    max-height: 30
    color: on-edge
    padding: [4, 6, 4, 12]
    fill: edge
    bleed: left
    stroke: paper
    line-width: 1.2

  # ---- Jailbreak's cards

  # A short story leaves its room to the picture.
  # Fields: title, story, icon, image, family, kind, mark, number, participants, who, rules, and
  # those of `rewards`
  dilemma:
    use: front
    with: {color: "{family}", foot-color: on-edge}
    column:
      - height: 64
        min-height: 52
        grow: 1
        overlay:
          - use: hero
          - {at: [0%, 0%], height: 25, padding: [12, 0, 0], align: left, row: [{use: people}]}
      - {name: story, text: "{story}", size: 9, smallest: 7.5, leading: 1.14, padding: [9, 12, 4]}
      - use: rewards
      - use: plinth
        column:
          - {if: rules, use: special-rules}
          - use: foot
  plinth: {fill: edge, bleed: [left, right, bottom]}

  people:
    name: people
    padding: [0, 2, 0, 12]
    gap: 0.5
    fill: paper
    bleed: left
    row:
      - {for: participants, icon: user, size: 7}
      - {text: "{who}", font: title, size: 8.5, lines: 1, padding: [0, 2]}

  # Your vote is the row, and what the others do is the column.
  # Fields: pair (whether just two take part); columns, each with a heading and a vote;
  # rows, each with a vote, a label, the vote's name if the label is the card's own, and cells,
  # each with points and a badge.
  rewards:
    name: rewards
    column:
      - height: 17.5
        padding: [0, 12, 1.5]
        overlay:
          - row:
              - {use: row-heading, text: "{dilemma.your-points}", font: title, size: 7, leading: 1.1, valign: bottom}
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
        height: 21.5
        padding: [0, 12]
        fill: "{vote}"
        bleed: [left, right]
        stroke: paper
        sides: [top, bottom]
        line-width: 1
        low-ink: {fill: none, stroke: muted, line-width: 0.4}
        row:
          - use: vote-label
          - {if: pair, for: cells, use: reward, width: 27%}
          - {unless: pair, for: cells, use: reward, grow: 1}
  others: {use: column-heading, text: "{dilemma.others-cooperating}"}
  row-heading: {grow: 2.3, min-width: 14}
  column-heading: {font: label, size: 7, color: muted, lines: 1, align: center, overflow: abridge}
  on-vote: {color: paper, low-ink: {color: "{vote}"}}

  # The vote's emblem, and what the vote means in this story, in the roomiest form that fits.
  vote-label:
    use: row-heading
    padding: [1, 1, 1, 0]
    first:
      - if: name
        gap: 4
        row:
          - {use: on-vote, icon: "{vote}", size: 13}
          - grow: 1
            column:
              - {use: on-vote, text: "{name}", font: label, size: 7, lines: 1, height: 7.5}
              - {use: vote-meaning, smallest: 8, lines: 1, height: 9.5}
      - gap: 3
        align: left
        row:
          - {use: on-vote, icon: "{vote}", size: 13}
          - {use: vote-meaning, grow: 1}
      # A vote's own name is printed whole on its card.
      - unless: name
        gap: 3
        row:
          - {use: on-vote, icon: "{vote}", size: 13}
          - {use: vote-meaning, grow: 1, overflow: abridge}
  vote-meaning: {use: on-vote, text: "{label}", font: title, size: 9.5, leading: 1}

  # On a card to write in, which has no labels, it is an empty space.
  reward:
    overlay:
      - {unless: label, width: 80%, height: 15, fill: paper, low-ink: {stroke: line}}
      - width: 58%
        max-width: 19
        overlay:
          - {use: on-vote, text: "{points}", font: display, size: 14, align: center}
          - {icon: "{badge}", size: 62%, width: 10.4, height: 10.4, at: [100%, 0%], offset: [7, 1], shape: circle, fill: accent}

  # Fields: rules, each with an icon and a text
  special-rules:
    name: special-rules
    padding: [4, 12, 0]
    gap: 2
    column:
      - for: rules
        gap: 4
        row:
          - {icon: "{icon}", size: 8, width: 13, color: accent, low-ink: {color: ink}}
          - {text: "{text}", font: strong, size: 7.5, leading: 1.08, color: accent, even: yes, grow: 1, low-ink: {color: ink}}

  # A dilemma to write in. Fields: number, family, and those of `rewards`
  blank-dilemma:
    use: front
    with: {color: "{family}", foot-color: on-edge}
    column:
      - use: ripples
        height: 62
        bleed: [top, left, right]
        padding: [12, 12, 0, 0]
        gap: 6
        align: left
        column:
          - {text: "{dilemma.blank-participants}", font: title, size: 8.5, lines: 1, height: 15, width: 64, padding: [0, 0, 0, 12], fill: paper, bleed: left}
          - {grow: 1, fill: paper, bleed: left, stroke: ink, sides: bottom, line-width: 1.5}
      - {grow: 1, width: 86%, pattern: {name: writing-lines, color: line, width: 0.5}}
      - {use: rewards, padding: [4, 0, 0]}
      - {use: plinth, column: [{use: foot}]}

  # The upper part of a vote, and of every card of the drinking game. Fields: color
  slab:
    use: ripples
    height: 66%
    shape: slant
    radius: [0, 26]
    bleed: [top, left, right]
    low-ink: {fill: "{color} + 86% white", pattern: none}

  # Fields: name, motto, name-color
  caption:
    height: 0
    grow: 1
    padding: [2, 12, 3]
    gap: 2
    column:
      - {name: title, use: headline, text: "{name}", size: 31, color: "{name-color}", padding: [0, 16, 0, 0], height: 0, grow: 1, low-ink: {size: 24}}
      - {name: motto, text: "{motto}", font: strong, size: 10.5, leading: 1.05, max-height: 22, padding: [0, 22, 0, 0]}

  # Both votes have the same edge and about the same weight of ink, since paper shows through.
  # Fields: vote, name, motto, art, and those of `foot`
  vote:
    use: front
    overlay:
      - use: vote-face
      # To tell the two apart when they are fanned in either hand
      - {use: vote-corner, at: [0%, 0%], offset: [12, 12]}
      - {use: vote-corner, at: [100%, 0%], offset: [-12, 12]}
  vote-corner: {icon: "{vote}", size: 14, color: "{vote}"}
  vote-face:
    with: {color: accent, name-color: "{vote}", foot-color: muted}
    column:
      - use: slab
        padding: [19, 24, 27]
        overlay:
          - {name: art, picture: "{art}", fit: whole}
          - {name: art, unless: art, use: emblem, low-ink: {width: 76%}}
      - use: caption
      - use: foot

  # A point tile, 25 mm square. Its colour runs to the cut.
  # Fields: value, color, and marks, each with an icon and a name
  tile:
    overlay:
      - unless: marks
        use: ripples
        pattern: {name: rings, color: "{color} + 30% white", width: 9, center: [0%, 100%]}
        text: "{value}"
        font: display
        size: 46
        align: center
        padding: 9
        print-shop: {bleed: all, padding: 13, size: 31}
        low-ink: {fill: none, pattern: none, size: 32, color: "{color} + 35% ink"}
      # A tile that does something has a dark block, so that it stands out on top of a pile.
      - if: marks
        fill: "{color}"
        low-ink: {fill: none}
        print-shop: {bleed: all}
        column:
          - height: 41
            padding: [7, 9, 2]
            print-shop: {padding: [13, 13, 2]}
            row:
              - {text: "{value}", font: display, size: 29, align: center, grow: 1, low-ink: {size: 24}}
              - {grow: 1, padding: [3, 0], column: [{for: marks, icon: "{icon}", grow: 1}]}
          - grow: 1
            height: 0
            padding: [2, 6, 7]
            print-shop: {padding: [1.5, 12, 12.5], bleed: [left, right, bottom]}
            fill: edge
            column:
              - {for: marks, use: headline, text: "{name}", size: 12, leading: 1, color: on-edge, align: center, height: 0, grow: 1}

  # ---- The drinking game's cards
  #
  # Cards of one kind share their ground, so that none can be told from the side. Their large
  # figures are pale, so that none shows through more than another.
  # All have the fields of `foot` and of `index`.

  # Fields: rank, suit, suit-color. A card with no suit has no index.
  index:
    if: suit
    name: index
    width: 31
    height: 47
    at: [0%, 0%]
    padding: [12, 4, 4, 12]
    fill: paper
    bleed: [top, left]
    column:
      - {text: "{rank}", font: display, size: 16, color: "{suit-color}", align: center, height: 19}
      - {icon: "{suit}", color: "{suit-color}", height: 12}
  # It stands on the foot, so that the rules' line to the foot does not cross it.
  lower-index: {use: index, name: lower-index, at: [100%, 100%], offset: [0, -11], turn: 180, fill: none}
  pack-card: {use: front, with: {name-color: ink, foot-color: muted}}

  # Fields: color, seat (none for the Witness), and those of `caption`
  pairing:
    use: pack-card
    overlay:
      - column:
          - use: slab
            padding: [30, 12, 22, 33]
            gap: 5
            row:
              - {unless: seat, name: art, icon: witness, color: paper, width: 96, low-ink: {size: 56%, color: ink}}
              - {text: "{seat}", font: display, size: 86, color: paper, max-width: 54%, low-ink: {size: 52, color: "{suit-color}"}}
              - {if: seat, name: art, icon: "{suit}", color: "{suit-color}", size: 62%, width: 52, aspect: 1, shape: circle, fill: paper}
          - use: caption
          - use: foot
      - use: index
      - use: lower-index

  # Fields: color, amount, unit, label, icon, blank; pips, a row each with a count, and pip-size;
  # and for a card that costs nothing, those of `caption`
  penalty:
    use: pack-card
    overlay:
      - column:
          - use: slab
            padding: [16, 32, 22]
            column:
              - name: amount
                height: 0
                grow: 1
                overlay:
                  - {text: "{amount}", font: display, size: 100, color: paper, align: center, low-ink: {size: 60, color: ink}}
                  - {if: blank, fill: paper, width: 70%, height: 80%, low-ink: {stroke: line}}
              - {name: unit, use: headline, text: "{unit}", size: 22, align: center, height: 26, low-ink: {size: 17}}
          - {if: name, use: caption}
          - unless: name
            height: 0
            grow: 1
            padding: [4, 34, 0, 12]
            overlay:
              # These sit high, so that the rules' line to them clears the lower index.
              # A long label takes all the room, and the icon's too.
              - if: label
                first:
                  - valign: top
                    column:
                      - name: label
                        height: 76%
                        gap: 7
                        row:
                          - {icon: "{icon}", size: 32, color: "{color}"}
                          - {use: headline, text: "{label}", size: 22, smallest: 13, grow: 1}
                  - {name: label, use: headline, text: "{label}", size: 18}
              - if: pips
                name: pips
                height: 76%
                at: [0%, 0%]
                column:
                  - for: pips
                    grow: 1
                    max-height: "{pip-size}"
                    align: left
                    row: [{for: count, icon: "{icon}", size: 84%, color: "{color}", grow: 1, max-width: "{pip-size}", low-ink: {size: 60%}}]
              - {if: blank, pattern: {name: writing-lines, color: line, width: 0.5}}
          - use: foot
      - use: index
      - use: lower-index

  # Fields: vote, name, motto, art
  decision:
    use: front
    overlay: [{use: vote-face}, {use: index}, {use: lower-index}]

  # Fields: color, and those of `caption`
  spare:
    use: pack-card
    overlay:
      - column:
          - {use: slab, overlay: [{name: art, use: two-inks, with: {icon: box-archive}, width: 46%}]}
          - use: caption
          - use: foot
      - use: index
      - use: lower-index

  # ---- Extra cards
  #
  # A look can give the kind `event` templates of its own, named extra-event and extra-event-back.

  # A long text takes most of the picture's room. Fields: title, text, icon, image, color, and
  # those of `foot`
  extra:
    use: front
    with: {foot-color: on-edge}
    column:
      - {use: hero, height: 110, min-height: 46, grow: 1}
      - {height: 11}
      - {name: text, text: "{text}", size: 12, smallest: 7.5, leading: 1.17, padding: [0, 12, 8]}
      - {use: plinth, column: [{use: foot}]}

  # ---- Backs
  #
  # A back has no border, and looks the same upside down. Its pattern meets that of the next
  # card, so that neither duplex drift nor a slip of the knife can mark a card.

  # Fields: label
  sash:
    height: 31%
    bleed: [left, right]
    padding: [0, 14]
    fill: edge
    low-ink: {height: 26%, stroke: ink, sides: [top, bottom], line-width: 1.5}
    column:
      - {use: back-label, turn: 180}
      - use: back-label
  back-label: {use: headline, text: "{label}", size: 30, color: on-edge, align: center, height: 44%, low-ink: {size: 20}}

  # Fields: label
  dilemma-back:
    bleed: all
    fill: accent
    pattern: {name: diamonds, color: defect, repeats: 4}
    low-ink: {fill: none, pattern: {name: diamonds, color: accent + 75% white, repeats: 4}}
    overlay: [{use: sash}]

  # The back of a vote, and of every card of the drinking game. Fields: label, color
  secret-back:
    bleed: all
    fill: edge
    pattern: {name: rings, color: "{color}", width: 9}
    low-ink: {fill: none, pattern: {name: rings, color: "{color} + 66% white", width: 4}}
    overlay:
      - width: 126
        max-width: 80%
        aspect: 1
        shape: circle
        fill: paper
        stroke: edge
        line-width: 5
        low-ink: {stroke: ink, line-width: 0.7}
        column:
          - {use: back-label, color: ink, size: 17, width: 58%, height: 17%, turn: 180, low-ink: {size: 15}}
          - {icon: secret-back, color: defect, height: 44%, size: 150%, low-ink: {size: 90%, color: "{color}"}}
          - {use: back-label, color: ink, size: 17, width: 58%, height: 17%, low-ink: {size: 15}}

  # Fields: label, color
  extra-back:
    bleed: all
    fill: "{color}"
    pattern: {name: dots, color: paper, width: 27, repeats: 3}
    low-ink: {fill: none, pattern: {name: dots, color: "{color}", width: 11, repeats: 3}}
    overlay: [{use: sash}]

  # ---- The head of a page, and the rulebook's cover

  band: {fill: edge, low-ink: {fill: none, stroke: ink}}
  # The two votes' emblems, one over the other's shoulder
  face-off:
    aspect: 1.5
    overlay:
      - {use: emblem, with: {vote: cooperate}, height: 84%, at: [0%, 0%]}
      - {use: emblem, with: {vote: defect}, height: 76%, at: [96%, 90%]}

  # Fields: title, facts
  masthead:
    use: ripples
    with: {color: accent}
    pattern: {name: rings, color: accent + 22% white, width: 16, center: [88%, 50%]}
    low-ink: {fill: none, pattern: none, stroke: ink, sides: bottom, line-width: 2}
    height: 76
    padding: [4, 10, 0, 0]
    gap: 10
    row:
      - grow: 1
        column:
          - {use: headline, text: "{title}", size: 40, smallest: 12, padding: [3, 0, 3, 12], height: 0, grow: 1, low-ink: {size: 32, padding: [3, 0]}}
          - align: left
            row: [{text: "{facts}", font: strong, size: 10, color: on-edge, even: yes, fill: edge, padding: [4, 12], low-ink: {padding: [4, 0]}}]
      - {use: face-off, width: 100, padding: [0, 0, 4]}

  # The head of the quick reference. Fields: text
  banner:
    use: band
    height: 38
    grow: 6
    padding: [4, 8, 4, 10]
    gap: 6
    row:
      - {use: headline, text: "{text}", size: 24, smallest: 10, color: on-edge, grow: 1, overflow: abridge}
      - {use: emblem, with: {vote: cooperate}, max-width: 28}
      - {use: emblem, with: {vote: defect}, max-width: 28}

  # Fields: title, tagline, cards, pitch, facts, author, copyright, logo, cover-art
  cover:
    fill: edge
    low-ink: {stroke: ink}
    padding: [0, 0, 16]
    gap: 7
    column:
      - height: 0
        grow: 1
        overlay:
          - picture: "{cover-art}"
          - unless: cover-art
            use: ripples
            with: {color: accent}
            pattern: {name: rings, color: accent + 22% white, width: 24, center: [50%, 45%]}
            low-ink: {fill: none, pattern: {name: rings, color: accent + 72% white, width: 24, center: [50%, 45%]}, stroke: ink}
            shape: slant
            radius: [0, 44]
            padding: [16, 14, 44]
            overlay:
              - {unless: low-ink, use: face-off}
              - {if: low-ink, picture: "{cards}", largest: 2}
      - {use: headline, text: "{title}", size: 76, smallest: 12, color: on-edge, max-height: 124, valign: bottom, padding: [4, 18, 0], overflow: abridge, low-ink: {size: 44}}
      - {use: cover-words, text: "{tagline}", font: title, size: 16, color: accent, low-ink: {color: ink}}
      - {use: cover-words, text: "{author}", font: strong, size: 13, max-height: 32, overflow: abridge}
      - {use: cover-words, text: "{pitch}", leading: 1.3}
      - padding: [4, 0, 0]
        row:
          - {grow: 1, first: [{use: cover-facts, lines: 1, overflow: error}, {use: cover-facts}]}
          - {picture: "{logo}", fit: whole, width: 90, height: 32, padding: [0, 18, 0, 0]}
      - {use: cover-words, text: "{copyright}", size: 10, max-height: 26, overflow: abridge}
  cover-facts: {use: cover-words, text: "{facts}", font: title, color: accent, low-ink: {color: ink}}
  cover-words: {size: 12, smallest: 10, color: on-edge, padding: [0, 18], overflow: break}

  # ---- Inside the rules, the one-page table and the report
  #
  # These replace templates of art/pages/, where their fields are listed.

  heading: {align: left, row: [{use: heading-block, size: 12}]}
  report-heading: {use: heading}
  rules-heading: {align: left, row: [{use: heading-block, size: 13, smallest: 12}]}
  rules-text: {size: 10, smallest: 10, leading: 1.25, overflow: break}
  heading-block:
    use: headline
    text: "{text}"
    smallest: 10
    overflow: break
    padding: [2, 7]
    color: on-edge
    fill: edge
    low-ink: {padding: [2, 0], stroke: accent, sides: bottom, line-width: 1.5}

  panel: {fill: accent-tint, low-ink: {fill: none, stroke: accent}}
  vote-tint: {fill: "{vote}-tint", low-ink: {fill: none, stroke: "{vote}"}}
  vote-solid: {fill: "{vote}", low-ink: {fill: none, stroke: "{vote}"}}
  step-number: {text: "{number}", font: display, size: 11, align: center, width: 16, height: 16, fill: accent, low-ink: {fill: white, stroke: ink}}
  fair-band: {fill: stag-hunt + 72% white, low-ink: {fill: none, stroke: stag-hunt, line-width: 0.5}}
  tabletop: {radius: 200, fill: accent-tint, low-ink: {stroke: ink, line-width: 0.7}}

  table:
    column:
      - {for: head, use: table-row, with: {font: title, color: ink}, fill: accent, low-ink: {fill: none, stroke: ink, sides: bottom}}
      - {for: rows, use: table-row, with: {font: label, color: ink}, fill: paper, stroke: white, sides: top, line-width: 1.5, low-ink: {stroke: line, sides: bottom, line-width: 0.6}}

  match-small: {font: label, size: 7, color: muted, align: center}

  penalty-place:
    fill: paper
    low-ink: {stroke: ink, line-width: 0.7}
    column:
      - height: "{head-height}"
        padding: [1, 4]
        fill: accent
        low-ink: {fill: none}
        first:
          - row: [{use: place-rank, smallest: 12}, {use: place-suits}, {grow: 1}, {icon: "{icon}", size: 80%, aspect: 0.9}]
          - {row: [{use: place-rank}, {use: place-suits}], align: left}
      - {use: amount, with: {color: ink}}
      - {use: centered, text: "{label}", font: title, size: 11, leading: 1.05, padding: 3, max-height: 52}
  place-rank: {text: "{rank}", font: display, size: 15, color: "{rank-color}", padding: [0, 2, 0, 0]}
  figure:
    overlay:
      - {text: "{amount}", font: display, size: 34, color: "{color}", align: center, width: 78%, height: 84%, min-height: 7, at: [50%, 20%], low-ink: {size: 24}}
      - {if: blank, width: 76%, height: 36, min-height: 10, fill: white, stroke: muted, line-width: 0.5}

  # ---- The tuck box, designed at 186 by 258
  #
  # Its words keep clear of the folds, so that a fold can wander. A box must not stop a deck's
  # build, so its words are abridged. Fields: title, tagline, players, color, hook, blurb, heading,
  # contents, small-print, cards, author, copyright, logo, box-art, and on the lid, number

  box-stock: {fill: accent, low-ink: {fill: none}}
  box-cut: {stroke: ink, line-width: 0.6}
  box-fold: {stroke: accent + 35% ink, line-width: 0.5, dash: [3, 2.5]}
  box-words: {overflow: abridge}
  # The facts keep to one line, if a smaller size allows it. Fields: players, color, side
  box-facts: {first: [{use: box-players, lines: 1, overflow: error}, {use: box-players}]}
  box-players: {use: box-words, text: "{players}", font: label, size: 8, color: "{color}", even: yes, align: "{side}"}
  box-title: {use: headline, text: "{title}", size: 28, align: center, height: 0, grow: 1, overflow: abridge, low-ink: {size: 19}}

  box-front:
    column:
      - height: 0
        grow: 1
        overlay:
          - picture: "{box-art}"
          - {unless: box-art, use: ripples, with: {color: accent}, padding: [14, 12, 10], overlay: [{use: face-off}]}
      - fill: edge
        padding: [8, 12, 12]
        gap: 4
        column:
          - {use: box-title, size: 42, color: on-edge, align: left, height: none, max-height: 64, low-ink: {size: 28}}
          - {use: box-words, text: "{author}", font: label, size: 9, color: on-edge, max-height: 11}
          - {use: box-words, text: "{tagline}", font: title, size: 10, color: accent, max-height: 23, low-ink: {color: ink}}
          - {use: box-facts, with: {color: on-edge, side: left}, max-height: 21}

  # The top is clear of the thumb notch.
  box-back:
    padding: [24, 0, 0]
    print-shop: {padding: [31, 0, 0]}
    gap: 4
    column:
      - {use: box-title, text: "{hook}", size: 20, height: 24, grow: none, padding: [0, 12]}
      - {picture: "{cards}", height: 25%, min-height: 18%, grow: 1, padding: [0, 12, 3]}
      - fill: paper
        padding: [9, 12, 12]
        gap: 3
        column:
          - {use: box-words, text: "{blurb}", size: 9.5, leading: 1.15, max-height: 58}
          - {use: box-words, text: "{heading}", font: display, size: 10, color: defect, height: 14, valign: bottom}
          - {use: box-words, text: "{contents}", font: title, size: 8, leading: 1.15, max-height: 30}
          - {use: box-words, text: "{small-print}", font: label, size: 7.5, leading: 1.1, color: muted, max-height: 28}
          - {picture: "{logo}", fit: whole, height: 16, align: left}
          - {use: box-words, text: "{copyright}", font: label, size: 7, leading: 1.1, color: muted, max-height: 19}

  # The title reads downward, as on a book's spine.
  box-side:
    padding: [12, 5]
    print-shop: {padding: [13, 12]}
    gap: 7
    column:
      - {use: box-title, turn: 90, align: left}
      - {use: emblem, with: {vote: cooperate}, max-height: 26}
      - {use: emblem, with: {vote: defect}, max-height: 26}

  box-lid:
    padding: [5, 12]
    print-shop: {padding: [12, 13]}
    column:
      - use: box-title
      - {use: box-words, text: "{number}", font: label, size: 10, align: center, height: 11}

  box-bottom:
    padding: [4, 12]
    print-shop: {padding: [12, 13]}
    gap: 3
    column:
      - {use: box-words, text: "{tagline}", font: strong, size: 8, even: yes, align: center}
      - {use: box-facts, with: {color: ink, side: center}}

# The pocket game's one page of rules. Every look starts from these templates, and can replace any.
templates:

  # Fields: those of `masthead` and `score-sheet`; set-up, deal, turn, rules, special and credit
  # (each already laid out); and votes, each with a vote, its name, a hand and whether it has a coin
  pocket-page:
    gap: 8
    column:
      - use: masthead
      - gap: 16
        row:
          - use: pocket-column
            column:
              - {use: heading, with: {text: "{rules.set-up}"}}
              - slot: "{set-up}"
              - slot: "{deal}"
              - use: pocket-break
              - {use: heading, with: {text: "{jailbreak-rules.turn}"}}
              - slot: "{turn}"
              - gap: 5
                row: [{use: pocket-vote, for: votes}]
              - use: pocket-break
              - slot: "{ending}"
          - use: pocket-column
            column:
              - {use: heading, with: {text: "{rules.rulings}"}}
              - slot: "{rules}"
              - {if: special, use: pocket-break}
              - {if: special, use: heading, with: {text: "{jailbreak-rules.special}"}}
              - slot: "{special}"
      - {use: heading, with: {text: "{jailbreak-rules.sheet}"}}
      - {use: score-sheet, grow: 1}
      - {text: "{credit}", size: 7.5, color: muted}

  pocket-column: {grow: 1, gap: 5, valign: top}
  pocket-break: {grow: 1, max-height: 14}

  pocket-vote:
    use: vote-tint
    grow: 1
    padding: [5, 7]
    gap: 6
    row:
      - width: 22
        height: 22
        overlay:
          - {icon: hand, color: "{vote}"}
          - {if: coin, width: 9, height: 9, at: [62%, 84%], shape: circle, fill: accent, stroke: white, line-width: 1}
      - grow: 1
        gap: 1
        column:
          - {text: "{hand}", font: label, size: 10}
          - {text: "{name}", font: title, size: 12, color: "{vote}"}
      - {use: emblem, width: 24}

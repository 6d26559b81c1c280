# The pocket game's one page of rules. Every look starts from these templates, and can replace any.
templates:

  # Fields: those of `masthead` and `score-sheet`, and those that are named here
  pocket-page:
    gap: 8
    column:
      - use: masthead
      - gap: 16
        row:
          - use: pocket-column
            column:
              - {use: heading, with: {text: "{rules.set-up}"}}
              - {gap: 4, column: [{use: step, for: set-up}]}
              - {use: table, for: deal, with: {first: 40%}}
              - use: pocket-break
              - {use: heading, with: {text: "{jailbreak-rules.turn}"}}
              - {gap: 4, column: [{use: prose, text: "{turn-order}"}, {use: step, for: turn}]}
              - gap: 5
                row:
                  - {use: pocket-vote, with: {vote: cooperate, name: "{dilemma.cooperate}", hand: "{pocket.empty-hand}", coin: ""}}
                  - {use: pocket-vote, with: {vote: defect, name: "{dilemma.defect}", hand: "{pocket.coin-in-hand}", coin: 1}}
              - use: pocket-break
              - {use: callout, for: ending}
          - use: pocket-column
            column:
              - {use: heading, with: {text: "{rules.rulings}"}}
              - {gap: 4, column: [{use: rule, for: rulings}]}
              - {if: special, use: pocket-break}
              - {if: special, use: heading, with: {text: "{jailbreak-rules.special}"}}
              - {if: special, gap: 4, column: [{use: prose, text: "{jailbreak-rules.special-text}"}, {use: rule, for: special}]}
      - {use: heading, with: {text: "{jailbreak-rules.sheet}"}}
      - {use: score-sheet, grow: 1}
      - {text: "{jailbreak-rules.credit} {credits}", size: 7.5, color: muted}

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

# What each rulebook holds, in order. Every look starts from these templates, and can replace any.
#
# A flow passes from page to page. The parts that these use are in rules.yaml, and art/fields.yaml
# lists their fields.
templates:

  jailbreak-rules:
    flow:
      - use: in-the-box
      - name: set-up
        section: "{rules.set-up}"
        flow:
          - use: table-from-above
          - {together: yes, flow: [{use: step, for: set-up}]}
          - use: deal-table
      - name: turn
        section: "{jailbreak-rules.turn}"
        flow:
          - {use: prose, text: "{turn-order}"}
          - {use: illustration, flow: [{use: exhibits, for: turn-pictures, with: {height: 76}}]}
          - {together: yes, flow: [{use: step, for: turn}]}
          - {use: rule, for: turn-rules}
          - {use: set-apart, flow: [{use: callout, for: ending}]}
      - use: rulings
      - {name: card, use: reading-a-card, section: "{jailbreak-rules.card}"}
      - name: example
        section: "{rules.example}"
        flow:
          - {use: prose, text: "{scene}"}
          - use: set-apart
            flow:
              - use: beside-card
                row:
                  - {use: shown-card, picture: "{example-card}", width: 37%}
                  - {grow: 1, gap: 4, column: [{use: example-turn, for: example}]}
      - name: special
        if: special
        section: "{jailbreak-rules.special}"
        flow:
          - {use: prose, text: "{jailbreak-rules.special-text}"}
          - {use: rule, for: special}
      - {name: special-tiles, section: "{jailbreak-rules.special-tiles}", flow: [{use: rule, for: special-tiles}]}
      - {name: variants, section: "{rules.variants}", flow: [{use: rule, for: variants}]}
      - name: theory
        section: "{rules.theory}"
        flow:
          - use: origin
          - {if: families, keep: yes, flow: [{use: prose, text: "{jailbreak-rules.theory-families}"}]}
          - {use: entry, for: families, with: {color: "{icon}"}}
          - {use: prose, text: "{rules.theory-repeated}"}
      - use: making
      - {use: credits, flow: [{use: prose, text: "{credit} {credits}"}]}
      - name: sheet
        section: "{jailbreak-rules.sheet}"
        together: yes
        flow:
          - {use: prose, text: "{sheet-note}"}
          - {use: set-apart, flow: [{use: score-sheet}]}

  # The back page is the first of these that one page holds.
  jailbreak-reference:
    first:
      - use: reference
        flow:
          - {use: paragraph, for: brief-set-up}
          - use: deal-table
          - use: set-apart
            flow:
              - use: beside-card
                row:
                  - {use: shown-card, picture: "{card}", width: 32%}
                  - {grow: 1, gap: 4, column: [{use: step, for: brief-turn}]}
          - use: reminders
      - use: reference
        flow:
          - {use: paragraph, for: brief-set-up}
          - use: deal-table
          - {together: yes, flow: [{use: step, for: brief-turn}]}
          - use: reminders
  deal-table: {use: set-apart, flow: [{use: table, for: deal, with: {first: 30%}}]}
  reminders:
    flow:
      - {use: rule, for: brief-rules}
      - {use: set-apart, flow: [{use: callout, for: brief-ending}]}

  drinking-rules:
    flow:
      - use: in-the-box
      - name: set-up
        section: "{rules.set-up}"
        flow:
          - use: table-from-above
          - {together: yes, flow: [{use: prose, text: "{which-pack}"}, {use: step, for: set-up}]}
      - name: match
        section: "{drinking-rules.match}"
        flow:
          - {use: prose, text: "{drinking-rules.match-text}"}
          - {together: yes, flow: [{use: step, for: match}]}
      - name: order
        section: "{drinking-rules.order}"
        flow:
          - {use: prose, text: "{order-note}"}
          - {use: chip-list, for: order}
      - name: outcome
        section: "{drinking-rules.outcome}"
        flow:
          - {use: set-apart, flow: [{use: rules-outcomes}]}
          - {use: rule, for: limits}
      - {name: card, use: reading-a-card, section: "{drinking-rules.card}"}
      - name: penalties
        section: "{drinking-rules.penalties}"
        flow:
          - {use: chip-list, for: penalties}
          - {use: set-apart, flow: [{use: callout, with: {icon: heart, lead: "", text: "{safety}"}}]}
      - name: example
        section: "{rules.example}"
        together: yes
        flow:
          - {use: prose, text: "{scene}"}
          - {use: set-apart, flow: [{use: exhibits, for: deal, grow: 36, with: {height: 92}}]}
          - {space: 8, gap: 3, flow: [{use: example-match, for: example}]}
      - use: rulings
      - name: variants
        section: "{rules.variants}"
        flow:
          - {if: variants, keep: yes, flow: [{use: prose, text: "{drinking-rules.variants-chosen}"}]}
          - {use: rule, for: variants}
          - {if: other-variants, keep: yes, flow: [{use: prose, text: "{drinking-rules.variants-others}"}]}
          - {use: rule, for: other-variants}
      - name: theory
        section: "{rules.theory}"
        flow:
          - use: origin
          - {keep: yes, flow: [{use: prose, text: "{means-note}"}]}
          - use: set-apart
            together: yes
            flow:
              - {use: table, for: means, with: {first: 30%}}
              - {use: prose, text: "{family}"}
          - {use: prose, text: "{rules.theory-repeated}"}
      - use: making
      - {use: credits, flow: [{use: prose, text: "{drinking-rules.credit} {credits}"}]}

  drinking-reference:
    first:
      - {use: reference, flow: [{use: paragraph, for: roles}, {use: playing}, {use: chip-list, for: penalties}, {use: last-words}]}
      - {use: reference, flow: [{use: paragraph, for: roles}, {use: playing}, {use: last-words}]}
      - {use: reference, flow: [{use: playing}, {use: last-words}]}
  playing:
    flow:
      - {together: yes, flow: [{use: step, for: match}]}
      - {use: set-apart, flow: [{use: rules-outcomes}]}
      - {use: prose, text: "{brief-limits}"}
  last-words: {use: set-apart, flow: [{use: callout, with: {icon: flag-checkered, lead: "", text: "{ending} {safety}"}}]}

  # ---- What both have

  set-apart: {gap: 8}
  illustration: {gap: 8, keep: yes, optional: yes}
  reference: {section: "{rules.reference}"}
  credits: {section: "{rules.credits}"}
  rulings: {section: "{rules.rulings}", flow: [{use: rule, for: rulings}]}
  making: {section: "{rules.making}", flow: [{use: rule, for: making}]}
  reading-a-card: {gap: 8, flow: [{slot: "{card-notes}", grow: 12}]}
  table-from-above: {use: set-apart, flow: [{slot: "{table}", height: 138, grow: 40}]}

  in-the-box:
    section: "{rules.components}"
    flow:
      - {use: set-apart, flow: [{use: exhibits, for: pieces, with: {height: 66}}]}
      - {use: paragraph, for: extras}

  origin:
    flow:
      - {use: prose, text: "{rules.theory-origin}"}
      - {use: illustration, flow: [{use: table, for: years, with: {first: 36%}}]}

  # Fields: rows, each with those of `chips`; and short, whether they may stay on one page
  chip-list: {space: 8, gap: 3, together: "{short}", flow: [{use: chips, for: rows}]}

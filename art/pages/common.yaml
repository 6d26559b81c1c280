# What the rules, the one-page table and the report have in common. Every look starts from these.
templates:

  # Fields: text
  heading:
    gap: 7
    row:
      - {text: "{text}", font: display, size: 13, smallest: 10, leading: 1.1, overflow: break}
      - use: heading-rule
  heading-rule: {grow: 1, height: 2, fill: accent, low-ink: {height: 0.7}}

  # A panel is tinted or, with low ink, outlined.
  panel: {radius: 6, fill: accent-tint, low-ink: {fill: none, stroke: accent}}
  vote-tint: {radius: 6, fill: "{vote}-tint", low-ink: {fill: none, stroke: "{vote}"}}
  vote-solid: {radius: 6, fill: "{vote}", low-ink: {fill: none, stroke: "{vote}"}}
  on-vote: {color: white, low-ink: {color: "{vote}"}}

  # Fields: number
  step-number:
    text: "{number}"
    font: display
    size: 11
    color: on-edge
    align: center
    width: 16
    height: 16
    shape: circle
    fill: edge
    stroke: ink

  centered: {even: yes, align: center}

  # Any back for which the deck has a picture of its own. Fields: art
  art-back:
    fill: white
    bleed: all
    overlay: [{picture: "{art}", bleed: all}]

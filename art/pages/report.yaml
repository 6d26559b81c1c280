# The page that `analyze` draws. Every look starts from these templates, and can replace any.
templates:

  # Fields: those of `masthead` and `verdict`; charts; suspense, two of `chart-panels`;
  # families and tiles, each a list of bars; tile-note; method
  report-page:
    gap: 11
    column:
      - use: masthead
      - use: verdict
      - grow: 1
        gap: 4
        column:
          - {use: report-heading, with: {text: "{analysis.suspense}"}}
          - {grow: 1, gap: 12, row: [{use: chart-panels, for: suspense, width: 0}]}
      - {use: index-chart, for: charts}
      - gap: 24
        row:
          - use: report-half
            column:
              - {use: report-heading, with: {text: "{analysis.families}"}}
              - {use: bar, for: families, with: {label-width: 88}}
          - use: report-half
            column:
              - {use: report-heading, with: {text: "{analysis.tiles}"}}
              - {use: report-note, text: "{tile-note}"}
              - {use: bar, for: tiles, with: {label-width: 46}}
      - {use: report-note, text: "{method}"}

  report-half: {grow: 1, gap: 4, valign: top}
  report-note: {size: 8, color: muted}
  report-heading:
    gap: 7
    padding: [0, 0, 2]
    row:
      - {text: "{text}", font: display, size: 12, lines: 1}
      - use: heading-rule

  # Fields: color, icon, headline, reason, and findings, each with a text
  verdict:
    padding: [7, 10]
    gap: 10
    valign: top
    radius: 6
    fill: "{color}-tint"
    stroke: "{color}"
    line-width: 1
    row:
      - {icon: "{icon}", size: 26, color: "{color}", offset: [0, 2]}
      - grow: 1
        gap: 3.5
        column:
          - {text: "{headline}", font: display, size: 15}
          - {text: "{reason}", font: strong, size: 10}
          - {for: findings, text: "{text}", size: 9.5}

  # Fields: heading, and those of `chart-panels`
  index-chart:
    grow: 1
    gap: 4
    column:
      - {use: report-heading, with: {text: "{heading}"}}
      - use: chart-panels

  # Small panels that share one scale.
  # Fields: along (what the numbers at the foot count), scale (a drawing), and panels, each with a
  # title, a plot (a drawing) and numbers
  chart-panels:
    grow: 1
    gap: 6
    row:
      - width: 28
        padding: [13, 0, 0]
        gap: 3
        column:
          - {slot: "{scale}", grow: 1}
          - {use: chart-number, text: "{along}", align: right}
      - for: panels
        grow: 1
        gap: 3
        column:
          - {text: "{title}", font: title, size: 10, lines: 1, height: 10}
          - {slot: "{plot}", grow: 1, min-height: 44, radius: 3, stroke: line}
          - row: [{use: chart-number, for: numbers, text: "{text}", grow: 1}]
  chart-number: {font: label, size: 8, color: muted, lines: 1, align: center}
  # Fields: text, and for a figure, color
  chart-tick: {use: chart-number, text: "{text}", align: right}
  chart-figure: {text: "{text}", font: title, size: 10, color: "{color}"}
  fair-band: {fill: cooperate-tint, low-ink: {stroke: cooperate, line-width: 0.5}}

  # Fields: label, label-width, color, figure, whole (a share of the row), and part (of the whole)
  bar:
    height: 11.5
    row:
      - {text: "{label}", font: label, size: 9.5, lines: 1, width: "{label-width}", padding: [0, 5, 0, 0]}
      - grow: 1
        gap: 4
        align: left
        row:
          - width: "{whole}"
            align: left
            stroke: ink
            line-width: 0.6
            row: [{width: "{part}", fill: "{color}"}]
          - {text: "{figure}", font: title, size: 9.5, lines: 1}

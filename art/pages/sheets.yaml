# The small print on sheets to cut. Every look starts from these templates, and can replace any.
templates:

  # Fields: text
  sheet-label: {text: "{text}", font: label, size: 7, height: 2.6mm, valign: top}

  # What a look's cards and pages most often share. Fields: vote
  emblem:
    icon: "{vote}"
    size: 66%
    color: "{vote}"
    aspect: 1
    shape: "{vote}"
    fill: paper
    stroke: "{vote}"
    line-width: 0.9

  # The lines to cut and fold a box by. A fold is faint, because it stays on the finished box.
  box-stock: {fill: edge, low-ink: {fill: none}}
  box-cut: {stroke: on-edge, line-width: 0.6}
  box-fold: {stroke: edge + 55% on-edge, line-width: 0.5, dash: [3, 2.5]}

  # Stripes on bare paper, which takes glue better than ink does.
  glue: {fill: white, pattern: {name: stripes, color: muted, width: 0.3}}
  glue-tab:
    use: glue
    print-shop: {pattern: none, overlay: []}
    overlay:
      - {text: "{box.glue}", font: title, size: 8, align: center, overflow: abridge, fill: white, width: 11, height: 40, turn: 90}

  # Under the box: the key to its lines, and how to make it. Fields: text
  box-notes:
    gap: 6
    row:
      - width: 64
        gap: 4
        column:
          - gap: 4
            row:
              - {use: swatch, overlay: [{use: box-cut, height: 0, sides: top}]}
              - {use: swatch-name, text: "{box.cut}"}
          - gap: 4
            row:
              - {use: swatch, overlay: [{use: box-fold, height: 0, sides: top}]}
              - {use: swatch-name, text: "{box.fold}"}
          - gap: 4
            row:
              - {use: glue, width: 26, height: 11}
              - {use: swatch-name, text: "{box.glue}"}
      - {text: "{text}", size: 9, overflow: abridge, grow: 1}
  swatch: {use: box-stock, width: 26, height: 11, padding: [0, 2], radius: 2}
  swatch-name: {font: title, size: 9, lines: 1, overflow: abridge, grow: 1}

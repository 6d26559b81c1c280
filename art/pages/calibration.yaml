# The words on the sheet that `calibrate` writes. It is 190 by 184 mm, and its scales are drawn on top.
templates:

  # Fields: settings, printing, example, right-edge, wrong-edge, wrong-advice
  calibration:
    overlay:
      - at: [0%, 0%]
        height: 48mm
        gap: 4
        valign: top
        column:
          - {text: "{calibration.title}", font: display, size: 22}
          - {text: "{settings}", font: label, size: 9, padding: [0, 0, 6]}
          - {use: calibration-step, text: "{calibration.print}"}
          - {text: "{printing}", height: 15mm, valign: top}
          - {use: calibration-step, text: "{calibration.dot}"}
          - {text: "{calibration.dot-help}"}
      # The rings are 25 mm either side of the middle, where the dot on the back is aimed.
      - width: 94mm
        height: 76mm
        gap: 6mm
        row:
          - {use: calibration-ring, with: {edge: "{right-edge}", advice: "{calibration.dot-right}", icon: check, color: cooperate}}
          - {use: calibration-ring, with: {edge: "{wrong-edge}", advice: "{wrong-advice}", icon: xmark, color: defect}}
      - {use: calibration-reading, with: {step: "{calibration.across}", help: "{calibration.across-help}"}, width: 37mm, offset: [153mm, 32mm]}
      - {use: calibration-reading, with: {step: "{calibration.down}", help: "{calibration.down-help}"}, width: 105mm, offset: [49mm, 119mm]}
      - use: calibration-example
      - at: [0%, 100%]
        height: 21.5mm
        gap: 3mm
        column:
          - height: 9.5mm
            gap: 6
            align: left
            row:
              - {use: calibration-step, text: "{calibration.result}"}
              - {text: "{calibration.option}", font: strong, size: 13}
              - {use: calibration-answer, text: X}
              - {text: ",", font: strong, size: 13}
              - {use: calibration-answer, text: Y}
          - {text: "{calibration.check}", size: 9, height: 9mm, valign: top}

  calibration-ring:
    grow: 1
    valign: top
    column:
      - {use: centered, text: "{edge}", font: title, size: 11, height: 6mm, valign: top}
      - {use: centered, text: "{advice}", size: 9, height: 21mm, valign: top}
      - {height: 22mm, shape: circle, stroke: "{color}", line-width: 1.2}
      - {icon: "{icon}", color: "{color}", height: 10mm, size: 50%}

  calibration-step: {font: title, size: 13}
  calibration-answer: {font: label, size: 7, width: 20mm, padding: 3, valign: top, radius: 3, stroke: ink, line-width: 1}
  calibration-reading:
    at: [0%, 0%]
    height: 14mm
    gap: 3
    valign: top
    column:
      - {use: calibration-step, text: "{step}"}
      - {text: "{help}", size: 9}

  calibration-example:
    at: [0%, 0%]
    offset: [0, 98mm]
    width: 39mm
    height: 59mm
    padding: [7, 6]
    gap: 7
    radius: 6
    stroke: line
    line-width: 1
    column:
      - {use: centered, text: "{calibration.example}", font: title, size: 11}
      - grow: 1
        overlay:
          - {at: [30%, 0%], width: 2.4, fill: line}
          - column:
              - {use: example-dash, with: {before: 22, number: "0.5"}}
              - {use: example-dash, with: {before: 25.5, number: "1"}}
              - {use: example-dash, with: {before: 29, number: "1.5"}}
              - {use: example-dash, with: {before: 32.5, number: "2"}}
              - {use: example-dash, with: {before: 36, number: "2.5"}}
      - {use: centered, text: "{example}", size: 9}
  example-dash:
    grow: 1
    row:
      - width: "{before}"
      - {width: 2, height: 10, fill: black}
      - {grow: 1, height: 0, offset: [3, 0], stroke: muted, sides: top, line-width: 0.4, dash: [0.5, 1.5]}
      - {text: "{number}", font: title, size: 10, width: 40, align: center}

  # A number on a scale. Fields: text, font
  scale-number: {text: "{text}", font: "{font}", size: 9}

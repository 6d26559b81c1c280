# The sheet that `calibrate` writes.
title: Line up your card backs
name: Calibration
front: Front
back: Back. Read the sheet from its other side.
settings: "For card sheets built with: {options}"

print: 1. Print both pages on one sheet of plain paper
print-none: >-
  Print page 1. Put the sheet back in, turned over left to right as you will the card sheets, and
  print page 2. Print at 100% (actual size), not “fit to page”.
print-duplex: >-
  Print two-sided, with the printer set to flip on the {edge}, as you will for the card sheets.
  Print at 100% (actual size), not “fit to page”.

dot: 2. Hold it flat against a bright window
dot-help: Keep this side facing you. A dot shows through in one of the rings.
long-edge: Long edge
short-edge: Short edge
dot-right: The sheet turned over the right way. Go on to step 3.
dot-wrong: >-
  The backs would be upside down. Turn the sheet the other way, or start again with
  --duplex {duplex}

across: 3. Read X
across-help: Which dash is on the line?
down: 4. Read Y
down-help: Which dash is on the line? Between two, take the number halfway.
example: Like this
example-help: The grey line shows through from the back. This one reads {value}.

result: 5. Build with
option: --back-offset
check: >-
  To check, calibrate again with that option: both lines should then lie on the ringed dashes.
  If a line misses every dash, use the number at the nearer end, and calibrate again.

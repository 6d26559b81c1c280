# The sheet that `calibrate` writes.
title: Kartenrückseiten ausrichten
name: Kalibrierung
front: Vorderseite
back: Rückseite. Lies den Bogen von der anderen Seite.
settings: "Für Kartenbögen mit: {options}"

print: 1. Beide Seiten auf ein Blatt Normalpapier drucken
print-none: >-
  Drucke Seite 1. Leg das Blatt wieder ein, von links nach rechts gewendet wie später die Kartenbögen,
  und drucke Seite 2. Wähle 100 % (tatsächliche Größe), nicht „Anpassen“.
print-duplex: >-
  Drucke beidseitig, gewendet wie später die Kartenbögen: {edge}.
  Wähle 100 % (tatsächliche Größe), nicht „Anpassen“.

dot: 2. Flach an ein helles Fenster halten
dot-help: Diese Seite zeigt zu dir. In einem der Ringe scheint ein Punkt durch.
long-edge: Lange Kante
short-edge: Kurze Kante
dot-right: Das Blatt wurde richtig gewendet. Weiter mit Schritt 3.
dot-wrong: >-
  Die Rückseiten stünden kopf. Wende das Blatt andersherum, oder beginne neu mit
  --duplex {duplex}

across: 3. X ablesen
across-help: Welcher Strich liegt auf der Linie?
down: 4. Y ablesen
down-help: Welcher Strich liegt auf der Linie? Zwischen zweien gilt die Mitte.
example: Beispiel
example-help: Die graue Linie scheint von hinten durch. Hier zeigt sie {value}.

result: 5. Erstellen mit
option: --back-offset
check: >-
  Kalibriere zur Probe noch einmal mit dieser Option: Beide Linien sollten dann auf den umkreisten
  Strichen liegen. Trifft eine Linie keinen Strich, nimm die Zahl am näheren Ende und wiederhole.

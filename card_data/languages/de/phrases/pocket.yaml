# The pocket game's page of rules, where it differs from jailbreak-rules.yaml.
name: Taschenspiel
cut: Schneiden
cut-text: Schneidet die Dilemmas an den Marken aus. Normales Papier genügt.
coins: Münzen
coins-text: Jeder braucht eine Münze oder ein Papierkügelchen.
vote-text: >-
  Besprecht euch. Jeder Beteiligte versteckt beide Hände und streckt eine Faust vor, mit oder ohne
  Münze. Öffnet sie gleichzeitig.
empty-hand: Leere Hand
coin-in-hand: Mit Münze
score-text: >-
  Deine Stimme ist die Zeile der Karte, die der anderen die Spalte. Notiere deinen neuen Stand im
  Wertungsblatt unter der Nummer des Zugs. Legt das Dilemma ab.
score-rest: Beteiligte legen ihre Münze auf den Tisch.
resting-text: >-
  Solange deine Münze auf dem Tisch liegt, pausierst du und wirst nur gewählt, wenn die anderen
  nicht reichen. Pausieren alle, nehmen alle ihre Münzen zurück.
jobs-text: >-
  Trägt deine Punktzahl ein Symbol, hast du ab dem nächsten Dilemma diesen Beruf und keinen anderen.
  Schreib ihn zu deinem Namen.
marked: "Markiert: Du wirst {job}."

# The small print round the edge of a sheet, and each file's title.
name: "{title} · {part}"
number: Bogen {number} von {count}
back-number: Rückseite von Bogen {number} von {count}
seed: Startwert {seed}
scale: "Mit 100\_% drucken. Der Balken muss 50\_mm messen."
fold: An der Strichlinie falten, kleben, dann schneiden.
cards: Karten
backs: Rückseiten
tiles: Plättchen

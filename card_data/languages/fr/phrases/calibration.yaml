# The sheet that `calibrate` writes.
title: Aligne le dos de tes cartes
name: Calibrage
front: Recto
back: Verso. Lis la feuille de l’autre côté.
settings: "Pour les planches créées avec\_: {options}"

print: 1. Imprime les deux pages sur une feuille ordinaire
print-none: "Imprime la page 1. Remets la feuille, retournée de gauche à droite comme pour les cartes, et imprime la page 2. Imprime à 100\_% (taille réelle), sans «\_ajuster à la page\_»."
print-duplex: "Imprime en recto verso ({edge}), comme pour les cartes. Imprime à 100\_% (taille réelle), sans «\_ajuster à la page\_»."

dot: 2. Plaque-la contre une vitre éclairée
dot-help: Garde ce côté vers toi. Un point transparaît dans l’un des cercles.
long-edge: Bord long
short-edge: Bord court
dot-right: La feuille est dans le bon sens. Passe à l’étape 3.
dot-wrong: Les dos seraient à l’envers. Retourne la feuille autrement, ou recommence avec --duplex {duplex}

across: 3. Lis X
across-help: "Quel tiret est sur la ligne\_?"
down: 4. Lis Y
down-help: "Quel tiret est sur la ligne\_? Entre deux, prends la moyenne."
example: Exemple
example-help: La ligne grise transparaît du verso. Ici, on lit {value}.

result: 5. Crée le jeu avec
option: --back-offset
check: "Pour vérifier, recalibre avec cette option\_: les deux lignes doivent tomber sur les tirets cerclés. Si une ligne sort des tirets, prends le nombre le plus proche et recalibre."

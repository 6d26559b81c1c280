# The pocket game's page of rules, where it differs from jailbreak-rules.yaml.
name: Jeu de poche
cut: Découpe
cut-text: Coupez les dilemmes selon les repères. Du papier ordinaire suffit.
coins: Pièces
coins-text: Chacun prend une pièce, ou une boulette de papier.
vote-text: Discutez. Puis chaque participant cache ses mains et tend un poing, avec ou sans sa pièce. Ouvrez ensemble.
empty-hand: Main vide
coin-in-hand: Pièce en main
score-text: Ton vote donne la ligne, ceux des autres la colonne. Note ton nouveau total sur la feuille de score, sous le numéro du tour. Défaussez le dilemme.
score-rest: Si tu as voté, pose ta pièce sur la table.
resting-text: "Tant que ta pièce est sur la table, tu es au repos\_: on ne te choisit que faute d’autres joueurs. Quand tous sont au repos, chacun reprend sa pièce."
jobs-text: Si ton gain porte un badge, tu as ce métier dès le dilemme suivant. Note-le près de ton nom, à la place du précédent.
marked: "Gain à badge\_: tu deviens {job}."

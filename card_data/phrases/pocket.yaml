# The pocket game's page of rules, where it differs from jailbreak-rules.yaml.
# A phrase with a twin that ends in -text is the bold lead of that text.
name: Pocket game
cut: Cut
cut-text: Cut out the dilemmas along the marks. Plain paper will do.
coins: Coins
coins-text: Everyone needs a coin, or a scrap of paper screwed into a ball.
vote-text: >-
  Talk it over. Then each participant hides both hands and holds out one fist, with their coin in it
  or not. Open them together.
empty-hand: Empty hand
coin-in-hand: Coin in hand
score-text: >-
  Your vote is the card’s row, and what the others did is its column. Write your new total on the
  score sheet, under this turn’s number. Discard the dilemma.
score-rest: If you voted, lay your coin on the table.
resting-text: >-
  While your coin lies on the table, you are resting. Resting players are picked only if there are
  too few others. Once everyone is resting, all pick their coins up.
jobs-text: >-
  If the number you score has a badge, you have that job from the next dilemma on. Write it by your
  name, in place of any other.
marked: "Marked reward: your job is now {job}."

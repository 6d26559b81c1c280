# Letters and marks that differ from one language to another.
rank-ace: A
rank-jack: V
rank-queen: D
rank-king: R
decimal-mark: ","
thousands-mark: "\_"
range: "{first}–{last}"

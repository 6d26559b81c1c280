# Letters and marks that differ from one language to another.
rank-ace: A
rank-jack: B
rank-queen: D
rank-king: K
decimal-mark: ","
thousands-mark: "."
range: "{first}–{last}"

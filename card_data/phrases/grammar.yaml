# Letters and marks that differ from one language to another.
rank-ace: A
rank-jack: J
rank-queen: Q
rank-king: K
decimal-mark: "."
thousands-mark: ","
range: "{first}–{last}"

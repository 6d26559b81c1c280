# Letters and marks. Poker packs are lettered A, J, Q and K in Spanish too.
rank-ace: A
rank-jack: J
rank-queen: Q
rank-king: K
decimal-mark: ","
thousands-mark: "\_"
range: "{first}–{last}"

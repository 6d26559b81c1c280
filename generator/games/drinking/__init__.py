"""The drinking game: its file as frozen types, its rules, its wording and its exact figures."""

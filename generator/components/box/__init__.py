"""The tuck box: its flat shape, the art on each panel, and the notes for making it."""

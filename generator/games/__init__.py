"""The two games as frozen types, with their rules. Nothing here knows about paper."""

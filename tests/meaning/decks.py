"""Decks in which no two numbers are the same, so that a swap cannot hide."""

LOOK_EMBLEMS = {
    "prison": {"cooperate": "handshake", "defect": "user-secret"},
    "plain": {"cooperate": "linked-rings", "defect": "split-disc"},
    "poster": {"cooperate": "handshake-simple", "defect": "dagger"},
}
EMBLEMS = LOOK_EMBLEMS["prison"]
# Far from each other and from the colours of any look.
VOTE_COLORS = {"cooperate": "#0030d0", "defect": "#b000a0"}
JOBS = {"Baker": "bread-slice", "Pilot": "plane"}


def dilemma(title, cooperate, defect, **keys):
    rewards = {"cooperate": cooperate, "defect": defect}
    labels = {"cooperate": "Share", "defect": "Grab"}
    return {"title": title, "story": "One bun is left.", **labels, "rewards": rewards, **keys}


def jailbreak(*dilemmas, **keys):
    return {
        "game": "jailbreak",
        "colors": VOTE_COLORS,
        "jobs": JOBS,
        "dilemmas": [*dilemmas],
        **keys,
    }


EXTRAS = [
    {"kind": "event", "title": "Fire Drill", "text": "Change seats.", "copies": 2},
    {"kind": "favour", "title": "Spare Key", "text": "Keep it."},
    {"kind": "event", "title": "Lights Out", "text": "Shut your eyes."},
]

UNIT_ICON = "pepper-hot"
CAP = 87
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
AMOUNTS = dict(zip(RANKS, [14, 19, 11, 23, 16, 12, 21, 18, 13, 22, 15, 20, 17], strict=True))
LABELS = {"5": ("Lemon", "lemon"), "9": ("Carrot", "carrot"), "Q": ("Herring", "fish")}
DRINKING = {
    "game": "drinking",
    "colors": VOTE_COLORS | {"red-suit": "#e00000"},
    "unit": {"one": "chili", "many": "chilies", "icon": UNIT_ICON},
    "alcohol": "no",
    "cap": CAP,
    "decision": "even-odd",
    "suits": {"pairing": ["diamonds", "spades"], "penalty": ["clubs"], "decision": ["hearts"]},
    "penalties": AMOUNTS
    | {
        rank: {"amount": AMOUNTS[rank], "label": label, "icon": icon}
        for rank, (label, icon) in LABELS.items()
    },
    "outcomes": {
        "both-quiet": "middle",
        "lone-quiet": "own + other",
        "lone-snitch": {"take": "other + 1", "give": "own + middle"},
        "both-snitch": {"take": "own + middle + 3", "give": "other"},
    },
}
# What those outcomes say, by your choice and theirs.
ROWS = ("Keep Quiet", "Snitch")
COLUMNS = ("They keep quiet", "They snitch")
OUTCOMES = {
    ("Keep Quiet", "They keep quiet"): "Take the middle card.",
    ("Keep Quiet", "They snitch"): "Take your penalty + their penalty.",
    ("Snitch", "They keep quiet"): (
        "Take their penalty + 1 chili. Hand out your penalty + the middle card."
    ),
    ("Snitch", "They snitch"): (
        "Take your penalty + the middle card + 3 chilies. Hand out their penalty to the onlookers."
    ),
}

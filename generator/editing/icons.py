"""Finds icons by a word or an emoji, and draws them for a browser."""

from difflib import get_close_matches

from generator.text.icons import icon_aliases, icon_for_character, icon_names, icon_outline

# To look through before anything has been typed.
_SAMPLES = """
    pizza-slice cheese cookie-bite cake-candles mug-hot beer-mug-empty wine-glass pepper-hot
    candy-cane key handcuffs gavel crown coins dice trophy gift heart star bomb fire bolt
    umbrella tree cat dog fish bus bicycle rocket anchor house couch bed briefcase phone music
    camera futbol dumbbell book ghost skull mask clock bell flag snowflake
"""
_SVG_STEPS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


def find_icons(query: str) -> list[str]:
    """Lists the icons with all of these words in a name or an alias, the closest first."""
    words = query.lower().replace("-", " ").replace("\ufe0f", "").split()
    if not words:
        return _SAMPLES.split()
    if len(words[0]) == 1 and (drawn := icon_for_character(words[0])):
        return [drawn]
    icons = icon_aliases() | {name: name for name in icon_names()}
    wanted = "-".join(words)

    def distance(name: str) -> tuple[bool, bool, bool, int]:
        padded = f"-{name}-"
        return name != wanted, f"-{wanted}-" not in padded, f"-{wanted}" not in padded, len(name)

    found = sorted((name for name in icons if all(word in name for word in words)), key=distance)
    found = found or get_close_matches(wanted[:80], icons, n=8, cutoff=0.7)
    return list(dict.fromkeys(icons[name] for name in found))


def svg_path(name: str) -> str:
    """Draws the icon in a square of side 100."""
    return "".join(
        _SVG_STEPS[step] + " ".join(f"{number:.1f}" for number in numbers)
        for step, numbers in icon_outline(name)
    )

"""Small helpers for the wording of messages."""

from collections.abc import Iterable


def did_you_mean(word: str, choices: Iterable[str], most_listed: int = 20) -> str:
    """Suggests the choice nearest to an unknown name, or lists them all if they are few."""
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    if near := get_close_matches(word.lower()[:80], by_lower_case, n=1, cutoff=0.7):
        return f"Did you mean “{by_lower_case[near[0]]}”?"
    if 0 < len(by_lower_case) <= most_listed:
        return f"Use one of: {', '.join(by_lower_case.values())}."
    return ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

"""Shows a value as a cell with an Excel number format does, in an English-language Excel."""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_LONGEST_FORMAT = 255  # as in Excel
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_DATE_CODE = re.compile(r"[ymdhs]+|\[[hms]+\]|am/pm|a/p")
_DIGITS = ("0", "#", "?")  # a digit, a digit if one is needed, and a digit or a space
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


class _Token(NamedTuple):
    code: str  # in lower case; empty for quoted or escaped text
    text: str  # what it shows if it is no placeholder


_Section = tuple[_Token, ...]


def is_date(number_format: str) -> bool:
    return any(_DATE_CODE.fullmatch(token.code) for token in _sections(number_format)[0])


def plain(value: float) -> str:
    """Returns the 15 digits that a spreadsheet keeps."""
    return f"{value:.15g}"


def show_text(text: str, number_format: str) -> str:
    before, at, after = "".join(
        "\0" if token.code == "@" else token.text for token in _sections(number_format)[-1]
    ).partition("\0")
    return (before + text + after.replace("\0", "")).strip() if at else text


def show_number(value: float, number_format: str) -> str:
    section, sign = _section_for(value, _sections(number_format))
    codes = [token.code for token in section]
    size = Decimal(plain(abs(value))).scaleb(2 * codes.count("%"))
    if not set(codes) & set(_DIGITS):
        general = plain(abs(value))
        shown = "".join(general if code in ("general", "@") else text for code, text in section)
    elif "/" in codes:
        shown = _fraction(size, section, codes.index("/"))
    elif "e+" in codes or "e-" in codes:
        shown = _scientific(size, section, codes.index("e+" if "e+" in codes else "e-"))
    else:
        shown = _decimal(size, section)
    shown = " ".join(shown.split())
    return sign + shown if re.search("[1-9]", shown) else shown


def show_date(days: float, number_format: str, epoch: datetime.datetime) -> str:
    """`days` counts from the workbook's `epoch`. Raises OverflowError if no date is that far."""
    seconds = round(days * 86_400)
    moment = epoch + datetime.timedelta(seconds=seconds)
    section = _sections(number_format)[0]
    codes = [token.code for token in section if _DATE_CODE.fullmatch(token.code)]
    hour = (moment.hour - 1) % 12 + 1 if {"am/pm", "a/p"} & set(codes) else moment.hour
    half = "AM" if moment.hour < 12 else "PM"
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    words = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    words |= {"am/pm": half, "a/p": half[0]} | dict.fromkeys(("y", "yy"), f"{moment:%y}")
    numbers = {"y": moment.year, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    elapsed = {"h": seconds // 3600, "m": seconds // 60, "s": seconds}
    units = ["", *(code.strip("[]")[0] for code in codes), ""]
    parts = []
    for index, code in enumerate(codes):
        before, unit, after = units[index : index + 3]
        number = elapsed[unit] if code[0] == "[" else numbers.get(unit, 0)
        if code in ("m", "mm") and (before == "h" or after == "s"):
            number = moment.minute
        parts.append(words.get(code) or str(number).zfill(min(2, len(code.strip("[]")))))
    return "".join(parts.pop(0) if _DATE_CODE.fullmatch(c) else text for c, text in section).strip()


@lru_cache(maxsize=256)
def _sections(number_format: str) -> tuple[_Section, ...]:
    """Splits a format into its parts for positive numbers, negative ones, zero and text."""
    sections: list[list[_Token]] = [[]]
    for typed in _TOKEN.findall(number_format[:_LONGEST_FORMAT] or "General"):
        if typed == ";":
            sections.append([])
        else:
            sections[-1].append(_token(typed))
    return tuple(map(tuple, sections))


def _token(typed: str) -> _Token:
    if typed.startswith("[$"):  # a currency, and the language after a hyphen
        return _Token("", typed[2:-1].partition("-")[0])
    if typed[0] == "[":  # a colour, a condition or elapsed time
        return _Token(typed.lower(), "")
    if typed[0] in '"\\':
        return _Token("", typed[1:-1] if typed[0] == '"' else typed[1:])
    if typed[0] in "_*":  # padding
        return _Token("", " " if typed[0] == "_" else "")
    return _Token(typed.lower(), typed)


def _section_for(value: float, sections: tuple[_Section, ...]) -> tuple[_Section, str]:
    """Returns the section that shows this value, and any sign that it does not show itself."""
    sign = "-" if value < 0 else ""
    numeric = [s for s in sections[:3] if all(t.code != "@" for t in s)] or list(sections[:1])
    tests = [_CONDITION.search("".join(token.code for token in s)) for s in numeric]
    if any(tests):
        for section, test in zip(numeric, tests, strict=True):
            if not test or _COMPARISONS[test[1]](value, float(test[2])):
                return section, sign
    elif value < 0 and len(numeric) > 1:
        return numeric[1], ""
    elif value == 0 and len(numeric) > 2:
        return numeric[2], ""
    return numeric[0], sign


def _decimal(size: Decimal, section: _Section) -> str:
    codes = "".join(code if code in (*_DIGITS, ",", ".") else "x" for code, _ in section)
    point = codes.index(".") if "." in codes else len(codes)
    for commas in re.findall(r"(?<=[0#?]),+(?![,0#?])", codes):  # each counts in thousands
        size = size.scaleb(-3 * len(commas))
    places = [index for index in range(point, len(codes)) if codes[index] in _DIGITS]
    rounded = _ROUNDING.quantize(size, Decimal(1).scaleb(-len(places)))
    whole, _, decimals = f"{rounded:f}".partition(".")
    shown = [text for _, text in section]
    for comma in re.finditer(r"(?<=[0#?]),+", codes):
        shown[comma.start() : comma.end()] = [""] * len(comma[0])
    for order, index in enumerate(places):
        needed = codes[index] == "0" or decimals[order:].strip("0")
        shown[index] = decimals[order] if needed else ""
    slots = [index for index in range(point) if codes[index] in _DIGITS]
    whole = whole.lstrip("0").zfill(codes[:point].count("0"))
    if whole and re.search("[0#?],+[0#?]", codes[:point]):
        whole = f"{int(whole):,}"
    for index in reversed(slots):  # the first takes all the digits that are left
        shown[index], whole = (whole, "") if index == slots[0] else (whole[-1:], whole[:-1])
    shown.insert(point, whole)
    return "".join(shown)


def _scientific(size: Decimal, section: _Section, mark: int) -> str:
    codes = [token.code for token in section[:mark]]
    point = codes.index(".") if "." in codes else mark
    step = max(1, sum(code in _DIGITS for code in codes[:point]))
    digits = step + sum(code in _DIGITS for code in codes[point:])
    power = Context(digits, ROUND_HALF_UP).plus(size).adjusted() // step * step if size else 0
    sign = "-" if power < 0 else section[mark].code[1].strip("-")
    mantissa = _decimal(size.scaleb(-power), section[:mark])
    return f"{mantissa}E{sign}{_decimal(Decimal(abs(power)), section[mark + 1 :])}"


def _fraction(size: Decimal, section: _Section, stroke: int) -> str:
    start, end = stroke, stroke + 1
    while start and section[start - 1].code in _DIGITS:
        start -= 1
    while end < len(section) and (section[end].code in _DIGITS or section[end].code.isdecimal()):
        end += 1
    below = "".join(token.code for token in section[stroke + 1 : end])
    if below.isdecimal() and int(below):
        denominator = int(below)
    else:
        denominator = Fraction(size).limit_denominator(max(1, 10 ** len(below) - 1)).denominator
    numerator = int(_ROUNDING.to_integral_value(size * denominator))
    has_whole = any(token.code in _DIGITS for token in section[:start])
    whole, numerator = divmod(numerator, denominator) if has_whole else (0, numerator)
    part = f"{numerator}/{denominator}" if numerator else "" if whole else "0"
    after = "".join(token.text for token in section[end:])
    return _decimal(Decimal(whole), section[:start]) + part + after

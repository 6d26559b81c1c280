"""Recognises text that looks like a formula, a formula's error, a comment or a mangled date.

CSV keeps only a cell's text, so these can be told only by their looks. An apostrophe in front
says that the text is meant as it stands: writing adds one where needed, and reading takes it off.
"""

import re

from generator.formats.spreadsheets.cells import Dated, Failed, Verbatim

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_ERRORS_BY_LANGUAGE = {
    "English": "#VALUE! #REF! #NAME? #DIV/0! #N/A #NUM! #NULL! #SPILL! #CALC! #FIELD! #BLOCKED! "
    "#CONNECT! #BUSY! #UNKNOWN! #GETTING_DATA #ERROR!",
    "Czech": "#HODNOTA! #ODKAZ! #NÁZEV? #DĚLENÍ_NULOU! #NENÍ_K_DISPOZICI #ČÍSLO!",
    "Danish, Norwegian": "#VÆRDI! #VERDI! #REFERENCE! #NAVN? #DIVISION/0! #I/T #NUL!",
    "Dutch": "#WAARDE! #VERW! #NAAM? #DEEL/0! #DELING.DOOR.0! #N/B #GETAL! #LEEG! #OVERLOOP!",
    "Finnish": "#ARVO! #VIITTAUS! #NIMI? #JAKO/0! #PUUTTUU! #LUKU! #TYHJÄ!",
    "French": "#VALEUR! #NOM? #NOMBRE! #EPARS! #PROPAGATION!",
    "German": "#WERT! #BEZUG! #NV #ZAHL! #ÜBERLAUF! #KALK!",
    "Hungarian": "#ÉRTÉK! #HIV! #NÉV? #ZÉRÓOSZTÓ! #HIÁNYZIK #SZÁM! #NULLA!",
    "Italian": "#VALORE! #RIF! #NOME? #N/D #NULLO! #ESPANSIONE!",
    "Polish": "#ARG! #ADR! #NAZWA? #DZIEL/0! #N/D! #LICZBA! #ZERO!",
    "Portuguese": "#VALOR! #NÚM! #NULO! #N/DISP #DESPEJAR!",
    "Russian": "#ЗНАЧ! #ССЫЛКА! #ИМЯ? #ДЕЛ/0! #Н/Д #ЧИСЛО! #ПУСТО!",
    "Spanish": "#¡VALOR! #¡REF! #¿NOMBRE? #¡DIV/0! #¡NUM! #¡NULO! #¡DESBORDAMIENTO!",
    "Swedish": "#VÄRDEFEL! #REFERENS! #NAMN? #SAKNAS! #OGILTIGT! #SKÄRNING!",
    "Turkish": "#DEĞER! #BAŞV! #AD? #SAYI/0! #YOK #SAYI! #BOŞ!",
}
_ERRORS = frozenset(" ".join(_ERRORS_BY_LANGUAGE.values()).split())
_LIBREOFFICE_ERROR = re.compile(r"(?:Err|Fehler|Erreur|Error|Errore|Erro|Fout) ?:5\d\d")
_ERROR_SHAPE = re.compile(r"#[¡¿]?[^\W\d][\w/.]+[!?]|#{3,}")
_MONTH = (
    "(?:jan|janv|ene|gen|feb|fev|févr|mar|mär|mrz|mars|mrt|apr|abr|avr|may|mai|mag|mei|jun|juin|giu"
    "|jul|juil|lug|aug|ago|août|sep|sept|set|oct|okt|ott|out|nov|dec|déc|dez|dic)"
)
_DATE = re.compile(rf"\d\d?(?:-|\. ){_MONTH}|{_MONTH}-\d\d|\d\d?:\d\d:00(?: [AP]M)?", re.IGNORECASE)


def is_error(text: str) -> bool:
    return text in _ERRORS or bool(_LIBREOFFICE_ERROR.fullmatch(text))


def may_be_error(text: str) -> bool:
    """An error in a language that is not listed has the same shape, but so has “#YOLO!”."""
    return bool(_ERROR_SHAPE.fullmatch(text)) and text == text.upper()


def is_comment(text: str) -> bool:
    """“#Sofa” looks switched off, and “#1 Fan” does not."""
    return text.startswith("#") and not text[1:2].isdecimal() and type(text) is str


def needs_apostrophe(text: str) -> bool:
    bare = text.lstrip("' ")
    return bare.startswith(_FORMULA_STARTS) or (
        is_comment(bare) or is_error(bare) or bool(_DATE.fullmatch(bare))
    )


def judged_by_looks(text: str) -> str:
    """Marks the text of a CSV cell as a workbook would have marked it."""
    if text[0] == "'" and needs_apostrophe(text):
        return Verbatim(text[1:])
    if not 2 < len(text) < 20:
        return text
    return Failed(text) if is_error(text) else Dated(text) if _DATE.fullmatch(text) else text


def typed_text(text: str) -> str:
    """Marks the text of a workbook's cell, where LibreOffice leaves the apostrophe before a #."""
    return Verbatim(text[1:]) if text.startswith("'#") else text

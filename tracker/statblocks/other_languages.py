"""German, French, Spanish and Portuguese labels, put as the English ones.

Each is a word or a code in some English text, so a language's labels count only where its AC is the
usual one, and stands beside its Hit Dice or hit points. No line break is added or removed.
"""

import re

from tracker.statblocks.vocabulary import meanings

_GERMAN = meanings(
    {"AC": "RK Rüstungsklasse", "HD": "TW Trefferwürfel", "hp": "TP Trefferpunkte", "THAC0": "ETW0"}
    | {"MV": "BW Bewegung", "#AT": "Angriffe", "damage": "Schaden", "Dmg": "S", "Number": "Anzahl"}
)
_ROMANCE = meanings(
    {"AC": "CA", "HD": "DV DG", "hp": "PV PG pv pg", "THAC0": "GAC0"}
    | {"#AT": "Attaques Ataques Atq", "Dmg": "Dégâts Daño Dano"}
)
_LANGUAGES = (
    (r"RK|Rüstungsklasse", r"T[WP]|Treffer(?:würfel|punkte)", _GERMAN),
    (r"CA", r"D[VG]|P[VG]|p[vg]", _ROMANCE),
)
_ANY_AC = re.compile(r"(?:RK|CA|Rüstungsklasse)\W{0,3}\d\d?\b")
_GERMAN_DIE = re.compile(r"(?<![^\W\d])[Ww](?=(?:[3468]|1[02]|20)\b)")


def with_english_labels(text: str) -> str:
    foreign = len(_ANY_AC.findall(text))
    if not foreign or foreign <= len(re.findall(r"\bAC\W{0,3}\d", text)):
        return text
    for ac, life, labels in _LANGUAGES:
        first, second = rf"\b(?:{ac})\W{{0,3}}\d", rf"\b(?:{life})(?![A-Za-z])"
        if re.search(rf"(?s){first}.{{0,150}}{second}|{second}.{{0,150}}{first}", text):
            text = _translated(_GERMAN_DIE.sub("d", text) if labels is _GERMAN else text, labels)
    return text


def _translated(text: str, labels: dict[str, str]) -> str:
    """One letter is a label only before a colon. French has a space there."""
    names = "|".join(name if name[1:] else f"{name}(?=:)" for name in labels)
    beside_figure = rf"\b({names})(?: (?=:)|(?=:|\s{{0,2}}-?d?\d))|(?<=\d )({names})\b"
    return re.sub(beside_figure, lambda label: labels[label[1] or label[2]], text)

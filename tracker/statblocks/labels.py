"""The many names under which books and spreadsheets print each field."""

import re
from functools import cache, lru_cache
from itertools import combinations

from tracker.statblocks.vocabulary import words
from tracker.text import fold

# Fields that are read into the sheet.
_READ = {
    "name": "name, monster name, creature name, character name",
    "ac": "ac, armor class, armour class, armor rating, armour rating, dac, descending ac, "
    "arm. class, base ac, natural ac",
    "aac": "aac, ascending ac, ascending armor class",
    "hd": "hd, hds, hit dice, hit die, level/hit dice, hit dice/level, hd/level, level/hd, "
    "lvl/hd, hd/lvl",
    "hp": "hp, hps, hit points, hit pts, htk, hits, hits to kill",
    "thac0": "thac0, thaco, tac0, thac 0, to hit, to hit ac 0, to hit armor class 0, thac",
    "bonus": "ab, attack bonus, hit bonus, atk bonus, bhb, bab, bth, att. bonus, to-hit bonus",
    "move": "mv, move, movement, movement rate, move rate, speed, spd, mov, mvmt",
    "attacks": "#at, #att, #atk, #attacks, #attack, # at, # attacks, # of attacks, no. of attacks, "
    "no. attacks, number of attacks, attacks per round, attacks/round, attacks, attack, "
    "attack(s), att, atk, atks, at, number attacks, melee, melee attacks, melee attack, atts, "
    "#atts, #ats, #a, # att, attk, no. att, no. of att, att/dmg, attacks/damage, attack routine, "
    "attack forms, attack types, atk/dmg, at/dmg, #at/dmg, att/dam, attack rate",
    "ranged": "missile, missiles, ranged attacks, ranged attack, "
    "missile attacks, missile attack, ranged",
    "damage": "dmg, damage, dam, damg, da, d/a, dm, dg, d, damage/attack, damage/attacks, "
    "damage per attack, dmg/att, dam./att, dmg/attack, attack/damage",
    "size": "sz, size",
    "morale": "ml, morale, morale level, morale rating, morale score, mor, moral, mrl",
    "xp": "xp, xp value, x.p., x.p. value, xpv, exp, experience, experience points, "
    "experience value, level/xp, level/xp value, level/x.p. value, cl/xp, hde/xp, "
    "challenge level/xp",
    "class": "class, class/level, class/lvl, race/class, race/class/level",
    "level": "level, levels, lvl, lv",
    "count": "count, qty, quantity, number, no., #e",
    "race": "race",
    "str": "str, strength",
    "dex": "dex, dx, dexterity",
    "int": "int, intelligence",
    "wis": "wis, wisdom",
    "con": "con, constitution",
    "weapons": "weapons, weapon, weaponry",
}
# Fields that the rules have no use for: they are kept in the notes.
_KEPT = {
    "alignment": "al, aln, align, alignment",
    "special": "special, sp, spec, special abilities, special ability, special qualities, sq, "
    "abilities",
    "special attacks": "sa, special attacks, special attack, spec. att, sp. att, sp. attacks, "
    "spec. attacks, special att, sp. atk, special atk",
    "special defenses": "sd, special defenses, special defences, special defense, "
    "spec. def, sp. def, sp. defenses, spec. defenses, special def",
    "weaknesses": "sw, special weaknesses",
    "resistance": "mr, magic resistance",
    "save": "sv, sav, save, saves, save as, saving throw, saving throws",
    "appearing": "na, # app, #app, # enc, num. app., num. appearing, no. app., no. appearing, "
    "number appearing, # appearing, no. enc., no. encountered, number encountered, dungeon enc.",
    "wilderness": "wilderness enc.",
    "treasure": "tt, tc, trs, treasure, treasure type, hoard class, hc, hoard, loot",
    "lair": "% in lair, percentage in lair, percent in lair, % lair, in lair, lair probability, "
    "lair chance",
    "climate": "climate/terrain, climate",
    "terrain": "terrain, habitat, environment",
    "frequency": "frequency, freq",
    "organization": "organization, organisation",
    "activity": "activity cycle, active cycle, active time",
    "diet": "diet",
    "species": "species",
    "psionics": "psionics, psionic ability",
    "modes": "attack/defense modes",
    "senses": "senses",
    "initiative": "init, initiative",
    "action": "act, action dice",
    "languages": "languages",
    "source": "source, page",
    "cha": "cha, chr, charisma",
    "equipment": "equipment, possessions, gear, magical items, magic items",
    "spellbook": "spells, spells memorized, memorized spells, spells prepared, prepared spells",
}
# Labels of remarks. They are common words, so only a colon or a column makes one a label.
_REMARKS = (
    "age, aka, appearance, attitude, behavior, behaviour, category, challenge, cr, defences, "
    "defenses, demeanor, description, disposition, encountered, family, gender, goal, goals, "
    "height, immunities, intellect, length, motivation, note, notes, personality, player name, "
    "rarity, reaction, role, sex, skills, surprise, tactics, tags, traits, type, vision, wants, "
    "weight, enc, lair, book"
)
# Headers of columns that would be ordinary words in running text.
_HEADERS = {
    "name": "monster, monsters, creature, creatures, character, npc, pc",
    "count": "#",
    "room": "room, area, location, encounter, key, room no, room #, hex",
    "appearing": "appearing",
    "ac": "ac desc, ac descending, desc ac, descending armor class, armor class descending, ca",
    "aac": "ac asc, ac ascending, asc ac, armor class ascending",
    "hp": "health, pv, pdv, points de vie, trefferpunkte, pg, puntos de golpe, pontos de vida",
    "hd": "dv, trefferwürfel, dados de golpe, dados de vida, hp formula, hp dice, hp roll",
    "wounds": "wounds, damage taken, hp lost, lost hp",
    "attacks": "noa, apr, multiattack, att/rd, att/rnd, atk/rd, attacks/rd, attack options",
    "damage": "attack damage, dmg per attack, damage/att, dam/att, dmg/atk, damages, "
    "attack damages, attack dmg, melee damage, weapon damage",
    "class": "classes, character class",
    "str": "muscle",
    "dex": "aim",
}
REMARK = "remark"
AS_ABOVE = "as above"
UNPAIRED = "unpaired"  # its values stood apart from their labels
KEPT = frozenset((*_KEPT, REMARK))
# Two of these together mark a stat block.
CORE = frozenset(("ac", "aac", "hd", "hp", "thac0", "move", "attacks", "damage"))
# A fight goes wrong if one of these is misread.
VITAL = ("ac", "aac", "hd", "hp", "thac0")

USUAL = {key: names.partition(", ")[0].upper() for key, names in _READ.items()}
_SPELLINGS = {name: key for key, names in (_READ | _KEPT).items() for name in names.split(", ")}
_HEADER_KEYS = {
    fold(name).replace("/", ""): key
    for spellings in (_READ, _KEPT, _HEADERS)
    for key, names in spellings.items()
    for name in names.split(", ")
}
_SPELLINGS |= dict.fromkeys(
    ("armor", "armour", "def", "defense", "defence"), "armor"
)  # as a header, it is no AC
_SPELLINGS |= {"as-above": AS_ABOVE, "labels-apart": UNPAIRED}
_SPELLINGS |= dict.fromkeys(_REMARKS.split(", "), REMARK)
_KEYS = {fold(name).replace("/", ""): key for name, key in _SPELLINGS.items()}
_FULL, _NOW = "max|maximum|full|total", "cur|curr|current|now|left|remaining|present"
_HP = "(?:hps?|hitpoints|health)"
_PART_OF_HP = re.compile(
    rf"(?:(?P<full>{_FULL})|{_NOW}){_HP}|{_HP}(?:(?P<full_after>{_FULL})|{_NOW})"
)
# These say nothing of which field a header names.
_PADDING = words("""
    avg average award base category count creature dealt dice display done expr expression formula
    info list long main max monster name natural no normal notation npc num number of original per
    primary rate rating raw reward roll round routine score short stat str string text total typical
    val value
""")
_OF_A_FIELD = {
    "attacks": re.compile(r"\b(?:damage|dmg|attacks?|atk)\b"),
    "hd": re.compile(r"\b(?:hd|hit di[c]?e)\b"),
    "ac": re.compile(r"\b(?:ac|armou?r class)\b"),
    "thac0": re.compile(r"\bthac[0o]\b"),
}
_OF_ANOTHER = re.compile(
    r"\b(?:special|range|ranged|missile|reach|speed|type|types|bonus|throw|note|notes|asc|ascending"
    r"|large|description|id|xp|reduction|matrix|table|rank|mode|modes|rear|flat|touch|breath)\b"
)


def _pattern(names: list[str]) -> str:
    """Grouped by first letter, which spares the search most of the alternatives."""
    endings: dict[str, list[str]] = {}
    for name in sorted(names, key=len, reverse=True):
        ending = re.escape(name[1:]).replace(r"\.", r"\.?")
        ending = ending.replace(r"\ ", r"[\s_-]{0,3}").replace("/", r" ?(?:/\n|[/_])? ?")
        endings.setdefault(name[0], []).append(ending)
    return "|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in endings.items())


LABEL = re.compile(
    rf"(?<![a-z0-9#'/_])(?<![a-z]&)(?P<label>{_pattern(list(_SPELLINGS))})(?![a-z'/_])\.?"
    r"(?P<colon> {0,3}(?:[:→]|=>?|->)|\n=(?= ))?",
    re.IGNORECASE,
)


def misspelled(label: str) -> str:
    """The long label from which this differs by one letter, or by the order of two."""
    folded = fold(label).replace("/", "")
    near = map(_less_a_letter().get, _shortened(folded)) if len(folded) > 4 else ()
    alike = (name for name in near if name and name[0].lower() == folded[0])
    return "" if folded in ("damaged", "tohitac") else next(alike, "")


@cache
def _less_a_letter() -> dict[str, str]:
    """Short labels are left out, since `Treasury` and `Morals` are words of their own."""
    long = (name for name in _SPELLINGS if len(name) > 8 or name in ("hit dice", "damage"))
    return {each: name.title() for name in long for each in _shortened(fold(name).replace("/", ""))}


def _shortened(word: str) -> list[str]:
    return [word, *(word[:place] + word[place + 1 :] for place in range(len(word)))]


def key_of(label: str) -> str | None:
    return _KEYS.get(fold(label).replace("/", ""))


@lru_cache(maxsize=1024)
def header_key(header: str) -> str | None:
    """As it stands, or else pared down: `Move (ft)`, `HD/Level`, `Base AC`, `numAttacks`."""
    if part := _PART_OF_HP.fullmatch(fold(header)):
        return "max hp" if part["full"] or part["full_after"] else "current hp"
    first = re.split(r"[(\[/]", header)[0]
    said = words_of(first)
    # The padding goes a word at a time, from either end, since `dice` is none in `Hit Dice Text`.
    spans = sorted(combinations(range(len(said) + 1), 2), key=lambda span: span[0] - span[1])
    pared = (
        "".join(said[start:end])
        for start, end in spans
        if all(word.removesuffix("s") in _PADDING for word in (*said[:start], *said[end:]))
        and not _PADDING.issuperset({*said[start:end]} - {"name", "str"} or {""})
    )
    spellings = (fold(header), fold(first), *pared)
    keys = (_HEADER_KEYS.get(text.replace("/", "")) for text in spellings)
    return next(filter(None, keys), None)


def words_of(header: str) -> list[str]:
    """Of `hitDiceCount`, `hit_dice_count` or `HDCount`, in lower case."""
    spaced = re.sub(
        "(?<=^monster)(?=[a-z]{2})|(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})",
        " ",
        header[:80],
    )
    return re.findall(r"thac0|[^\W\d_]+|\d+", spaced.lower())[:8]


@lru_cache(maxsize=1024)
def field_named_in(header: str) -> str:
    """The field that an unknown header, such as `bite_dmg`, may give a part of."""
    said = " ".join(words_of(header))
    named = (key for key, pattern in _OF_A_FIELD.items() if pattern.search(said))
    return "" if _OF_ANOTHER.search(said) else next(named, "")

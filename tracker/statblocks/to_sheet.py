"""An entry's fields, read into a sheet.

Each field is held whole by the sheet, or else kept in its notes. A figure that no field understands
is also a doubt, which is shown to the DM.
"""

import re
from typing import Any, NamedTuple

from tracker.engine.model.sheet import MOST_COMBATANTS, Sheet
from tracker.engine.model.types import Name
from tracker.errors import Refused
from tracker.parsing import scalars
from tracker.statblocks import values
from tracker.statblocks.arms_said import arms_said
from tracker.statblocks.attacks import Arms, read_arms
from tracker.statblocks.classes import read_class, read_class_cell
from tracker.statblocks.consistency import misfits
from tracker.statblocks.entry import Doubt, Entry, Field
from tracker.statblocks.field_reader import OF_ARMS, FieldReader
from tracker.statblocks.gear import armor_worn, with_gear
from tracker.statblocks.headings import read_amount
from tracker.statblocks.hit_points import NO_COMMA, HitPoints, hit_points
from tracker.statblocks.infer_skill import Career
from tracker.statblocks.inner_fields import with_inner_fields
from tracker.statblocks.leftovers import contradictions, has_leftovers
from tracker.statblocks.normalize import one_line
from tracker.statblocks.plurals import is_plural, singular
from tracker.statblocks.prose_names import is_object
from tracker.statblocks.specials.belongings import ProperName
from tracker.statblocks.specials.reader import read_specials
from tracker.statblocks.values import LONGEST_FIGURES
from tracker.statblocks.weapon_names import Armory
from tracker.text import printable, shown

PAGE_LEEWAY = 12  # levels beyond twice its Hit Dice; `B32` is then a page, and no bard
ASCENDING = "is taken as ascending"
NO_NUMBER = Doubt("count", "the number is not given; 1 is taken")
NO_AC = Doubt("ac", "no AC is given; 10 is used")
NO_DICE = Doubt("hd", "no HD or level is given, so its THAC0 is a guess")
NO_ATTACK = Doubt("attacks", "no damage for any attack was found, so it can only punch")

_ATTRIBUTES = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
}
_UNNOTED = ("notes", "name", "count")  # these are of no use in the middle of a fight
_MISREAD_HALF = re.compile(r"[14]2|4[a-z]|(?!nil|no|na)[a-z][a-z2]{1,2}")  # as a scan gives `½`
_SAYS_MORE = re.compile(r"\b(?:or|see|special|varies)\b|;")  # than is laid out
_LEVEL_ZERO = re.compile(r"(?i)\b(?:(?:0(?:th)?|zero)[ -]level|(?:level|lvl):? 0|nm|normal man)\b")
_PLAIN_FLIGHT = re.compile(r"\d+,? fl ?\d+(?: ?\([a-e]\))?")


class Reading(NamedTuple):
    sheet: Sheet
    doubts: tuple[Doubt, ...] = ()


def read_entry(
    entry: Entry, armory: Armory, proper: ProperName, lenient: bool, kin: Sheet | None
) -> Reading:
    """An unreadable AC, HD, hp or THAC0 refuses it, and so does an attack unless `lenient`."""
    try:
        return _Reader(entry, armory, proper, lenient, kin).read()
    except Refused as refusal:
        raise Refused(f"{printable(entry.name[: scalars.LONGEST_NAME])}: {refusal}") from None


class _Reader(FieldReader):
    def __init__(
        self, entry: Entry, armory: Armory, proper: ProperName, lenient: bool, kin: Sheet | None
    ) -> None:
        self.kin = kin  # the bestiary's monster of its kind
        self.proper = proper
        self.entry = entry = with_gear(with_inner_fields(entry), armory)
        self.armory = armory
        super().__init__(entry, lenient)
        self.sheet: dict[str, Any] = {}

    def read(self) -> Reading:
        if self.kin and self._text("morale") == "special":
            self.held.add(self.fields["morale"])
        self._calling()
        self._vitality()
        ascending = self._defense()
        self._put("move", self._read("move", lambda text: values.move(text, ascending), "12"))
        for key in ("size", "morale", "xp", *_ATTRIBUTES):
            self._put(_ATTRIBUTES.get(key, key), self._figure(key))
        self._put("fly", values.flight(self._text("move"), ascending))
        self._put("alignment", values.alignment(self._text("alignment")))
        if _PLAIN_FLIGHT.fullmatch(self._text("move")):
            self.held.add(self.fields["move"])
        if self.sheet.get("alignment") == self._text("alignment"):
            self.held.add(self.fields["alignment"])
        self._arms()
        if self._skill_is_unknown():
            self.doubts.append(NO_DICE)
        name = Name(self._name())
        for field in self.entry.fields:
            if field not in self.held and has_leftovers(field):
                self._point_out(field)
        self.doubts += contradictions(self.entry.fields)
        self.doubts += misfits(Sheet(name=name, **self.sheet))
        doubts = tuple(
            Doubt(field, one_line(printable(text))[:LONGEST_FIGURES])
            for field, text in _without_repeats(self.doubts)
        )
        kept = [
            str(field)
            for field in self.entry.fields
            if field not in self.held and not values.says_nothing(field.value)
        ]
        noted = (
            *kept,
            *(
                doubt.text
                for doubt in doubts
                if doubt not in (NO_ATTACK, NO_DICE) and doubt.field not in _UNNOTED
            ),
        )
        notes = scalars.prose("; ".join(noted)[: scalars.LONGEST_TEXT])
        return Reading(Sheet(name=name, notes=notes, **self.sheet), doubts)

    def _skill_is_unknown(self) -> bool:
        """A door does not attack, and `0-level` or `HD 2 hp` says all that there is to say."""
        if self.sheet.keys() & {"hd", "classes", "thac0"} or is_object(self.entry):
            return False
        lowly = (_LEVEL_ZERO.search(str(field)) for field in self.entry.fields)
        return not (any(lowly) or re.match(r"0|[1-8] ?h|1-[2-8]\b", self._text("hd")))

    def _put(self, attribute: str, value: object) -> None:
        if value is not None:
            self.sheet[attribute] = value

    def _calling(self) -> None:
        if race := self._text("race")[: scalars.LONGEST_NAME]:
            self.sheet["race"] = scalars.word(race) if re.search(r"[a-z]", race) else None
            self.held.add(self.fields["race"])
        level = self._text("level").removesuffix(".0")
        written, hd = self._text("class"), self._text("hd")
        # `HD F3` is a fighter, but `HD 2 (M)` is no mage. `Drow fighters: Level 2` are fighters.
        noun = "" if hd else self.entry.name.rpartition(" ")[2]
        for key, text, more in (
            ("class", written, ""),
            ("class", written, level or "1"),
            ("level", level, ""),
            ("hd", hd if hd[:1].isalpha() else "", ""),
            ("level", noun if len(noun) > 3 else "", level),
        ):
            calling = read_class(text, more, loose=key == "class") if text else None
            if key == "class" and more:
                calling = read_class_cell(text, more) or calling
            dice = re.match(r"\d\d?", hd)
            if not calling or (dice and max(calling.levels) > 2 * int(dice[0]) + PAGE_LEEWAY):
                continue
            self.sheet |= {"classes": calling.classes, "level": calling.levels}
            self._put("race", self.sheet.get("race") or calling.race)
            if more and not level:
                self._doubt("level", "no level is given; 1 is used")
            if read_class(text, more):
                self.held |= {self.fields[k] for k in (key, "level") if k in self.fields}
            again = (each for each in self.entry.fields if each.key == "class")
            self.held |= {each for each in again if read_class(each.value.lower()) == calling}
            return
        if level.isdigit() and int(level[:9]) and not written and not hd:
            self.fields["hd"] = self.fields["level"]  # some games call a monster's Hit Dice so
            if not self._text("hp"):
                self._doubt("hd", f"no hit points are given; HD {level} is taken from its level")
            return
        for key in ("class", "level"):
            if self._text(key).strip("0") and "hd" not in self.fields:
                self._point_out(self.fields[key])

    def _vitality(self) -> None:
        count = self._count()
        if _MISREAD_HALF.fullmatch(self._text("hd")) and re.match(r"[1-4]\b", self._text("hp")):
            self.held.add(self.fields["hd"])
            self._doubt("hd", f"HD {self.fields['hd'].value} is taken as 1/2")
            self.fields["hd"] = Field("hd", "HD", "1/2")
        hd, from_dice = self._figure("hd") or (None, None)
        least = 2 if is_plural(self.entry.name) else None  # so `9/12` is not one who is wounded
        read = self._read("hp", lambda text: hit_points(text, count or least), "7, or 6, 4, 2")
        hp, most, whole = read or HitPoints([])
        if (span := re.match(r"(\d+) ?- ?(\d+)$", self._text("hp"))) and int(span[2]) < 2 * int(
            span[1]
        ):
            self._doubt(
                "hp", f"the hit points for it are rolled as {span[0]}"
            )  # or are they a list?
        if not whole:
            self._doubt("hp", f"not all of the hit points for it are used: {self._text('hp')}")
        if hp and re.fullmatch(r"[\d, x]+", self._text("hp")):
            self.held.add(self.fields["hp"])
        hp = hp or ([from_dice] if from_dice else [])
        loose = self.fields.get("bonus")
        ascending = re.match("1[1-9]|2[0-9]", self._text("ac"))
        if loose and not loose.label and (not ascending or loose.value.startswith("-")):
            self._point_out(loose)  # beside a descending AC, it is added to the usual chance
        thac0, bonus = self._figure("thac0"), self._figure("bonus")
        self._put("thac0", 20 - bonus if thac0 is None and bonus is not None else thac0)
        if not hd and not hp and "classes" in self.sheet and not self._text("hd"):
            hd = str(max(1, *self.sheet["level"]))
            self._doubt("hd", f"no hit points are given; HD {hd} is taken from its level")
        elif not hd and not hp:
            hd = self._dice_otherwise(thac0)
        self._put("hd", hd)
        self._put("max_hp", most)
        if count is None and "," in self._text("hp") and NO_COMMA.search(self._text("hp")):
            said = f"the number is taken as {len(hp)}, from the hit points for them"
            self._doubt("count", f"{said}: {self._text('hp')}")
        if count is None:
            if len(hp) <= 1 and (self._text("hp").endswith("each") or self.entry.several):
                self.doubts.append(NO_NUMBER)
            count = max(1, len(hp))
        if not 1 <= count <= MOST_COMBATANTS:
            raise Refused(f"{count:,} of them cannot join a fight; use 1 to {MOST_COMBATANTS:,}")
        # Where the number is to be rolled, there are hit points for the most that can come.
        rolled = len(hp) > count and any(doubt.field == "count" for doubt in self.doubts)
        if len(hp) > 1 and len(hp) != count and not rolled:
            self._doubt("hp", f"{count} of them, but hit points for {len(hp)}: {self._text('hp')}")
        self.sheet |= {"count": count, "hp": tuple(hp if rolled else hp[:count])}

    def _count(self) -> int | None:
        if self.entry.number is None and self._text("count"):
            self.held.add(self.fields["count"])
            return read_amount(self._text("count"), self.doubts) or None
        several = self.entry.several or is_plural(self.entry.name) or "each" in self._text("hp")
        appearing = re.fullmatch(r"(\d+)(?: \(\D*\))?", self._text("appearing"))
        if self.entry.number is None and several and appearing:
            return read_amount(appearing[1], self.doubts) or None
        return self.entry.number

    def _dice_otherwise(self, thac0: int | None) -> str:
        if self._text("hd") and thac0 is not None:
            hd = str(max(1, 20 - thac0))
            self._doubt("hd", f"HD {hd} is worked out from the THAC0")
            return hd
        if self._text("hd") and self.lenient:  # the row is still worth having, to be edited
            self._doubt("hd", "its HD have no figure; 1 is used")
            return "1"
        usual = self.kin and (self.kin.hd or (self.kin.classes and str(max(self.kin.level))))
        if self.kin and usual and self._text("ac"):
            said = f"no Hit Dice are given; HD {usual} is used"
            self._doubt("hd", f"{said}, as for the bestiary's {self.kin.name}")
            return usual
        if self._is_stray_prose("hp") or self._is_stray_prose("hd"):
            self._doubt("hd", "no HD or hit points for it could be read; HD 1 is used")
            return "1"
        given = self._text("hd") and self.fields["hd"]
        cause = f"{given.label} {shown(given.value)} has no figure" if given else "no Hit Dice"
        raise Refused(f"{cause}, and there are no hit points; give HD or hp")

    def _defense(self) -> bool:
        """Whether the only AC is an ascending one, as in Basic Fantasy."""
        ac, ascending = self._figure("ac"), self._figure("aac")
        if ac is None and ascending is not None:
            self.sheet["ac"] = 19 - ascending
            return False
        if not self._text("ac") and (worn := armor_worn(self.entry)):
            ac = values.armor_class(worn)
            self._doubt("ac", f"no AC is given; {ac} is used, for '{worn}'")
        elif values.says_nothing(self._text("ac")) and "classes" not in self.sheet:
            self.doubts.append(NO_AC)
        elif ac is not None and ascending and ac + ascending not in (9, 10, 19, 20):
            self._doubt("ac", f"AC {ac} does not agree with the ascending {ascending}")
        elif values.unmatched_pair(self._text("ac")):
            self._doubt("ac", f"the two figures of AC {self._text('ac')} do not agree")
        elif re.fullmatch(r"\([1-9]\)|[1-9]-", self._text("ac")):  # as a spreadsheet may print it
            self._doubt("ac", f"AC {self._text('ac')} is taken as {ac}, but may mean -{ac}")
        if ac is not None and self._text("ac").startswith("+"):
            self._doubt("ac", f"AC +{ac} {ASCENDING} from 10, which is AC {10 - ac}")
            self.sheet["ac"] = 10 - ac
            return True
        # Only ACKS has this label, and attacks such as `bite 7+`.
        throws = re.search(
            r"(?<!\d)(?<!\ba )(?<!\b(?:an|on|of) )\d+\+(?:[),]|$)", self._text("attacks")
        )
        if ac is not None and ("wilderness" in self.fields or throws):
            self._doubt("ac", f"AC {ac} {ASCENDING} from 0, which is AC {9 - ac}")
            self.sheet["ac"] = 9 - ac
            return False
        # A clumsy character can really have AC 11.
        worst = 12 if "thac0" in self.fields or "classes" in self.sheet else 10
        if ac is not None and ac > worst:
            self._doubt("ac", f"AC {ac} {ASCENDING}, which is AC {20 - ac}")
            self.sheet["ac"] = 20 - ac
            return True
        self._put("ac", ac)
        return False

    def _arms(self) -> None:
        count, damage, gear, guesses = arms_said(self.entry, self.sheet.get("hd", ""))
        self.doubts += guesses
        try:
            arms = read_arms(count, damage, gear, self.armory, self._career())
        except Refused as refusal:
            given = (self.fields[key] for key in OF_ARMS if self._text(key))
            self._cannot_read(next(given, Field("damage", "Damage", damage)), str(refusal))
            arms = Arms()
        attacks, weapons = arms.attacks, arms.weapons
        if not attacks:
            weapons = weapons or tuple(self.armory.named_in(gear))
        ranged = filter(self.armory.is_missile, self.armory.named_in(self._text("ranged")))
        weapons += tuple(each for each in ranged if each not in weapons)
        self.doubts += [Doubt("attacks", text) for text in arms.doubts]
        specials = read_specials(
            self.entry, arms._replace(weapons=weapons), self.proper, self.kin or Sheet()
        )
        self.sheet |= specials.fields
        self.doubts += specials.doubts
        self.held.update(specials.taken)
        # A poison alone does not show that the bite does no damage.
        told = not self.fields.keys().isdisjoint(OF_ARMS)
        harmful = any(each.damage or (each.effect and told) for each in self.sheet["attacks"])
        if not (weapons or harmful or arms.doubts or any(arms.riders)):
            self.doubts.append(NO_ATTACK)
        if arms.to_hit is not None and "thac0" not in self.sheet:
            self.sheet["thac0"] = values.within(20 - arms.to_hit, -20, 40)
        said = f"{self._text('attacks')} {self._text('damage')}"
        if len(weapons) > 1 and not attacks:  # each choice is a weapon that it now has
            said = said.replace(" or ", " ")
        whole = (
            specials.whole_attacks and len(said) < LONGEST_FIGURES and not _SAYS_MORE.search(said)
        )
        if whole and not arms.doubts and (attacks or weapons):
            self.held |= {self.fields[key] for key in ("attacks", "damage") if key in self.fields}

    def _career(self) -> Career:
        level = max(self.sheet.get("level", ()), default=1)
        return Career(self.sheet.get("classes", ()), level, self.sheet.get("strength", "10"))

    def _name(self) -> str:
        name = one_line(printable(self.entry.name))
        if self.entry.number is None and (self.sheet["count"] > 1 or "each" in self._text("hp")):
            name = singular(name)
        too_long = len(name) > scalars.LONGEST_NAME - 5  # there must be room for a number
        if too_long or self.entry.unproven:
            self._doubt("name", f"the name is taken from '{name}'")
        if too_long:
            name = name[: scalars.LONGEST_NAME - 5].rsplit(" ", 1)[0].rstrip(",")
        return scalars.name(name)


def _without_repeats(doubts: list[Doubt]) -> list[Doubt]:
    """The first doubt on the name says where it is from, and any other says so again."""
    first = next((doubt for doubt in doubts if doubt.field == "name"), None)
    return [doubt for doubt in dict.fromkeys(doubts) if doubt.field != "name" or doubt == first]

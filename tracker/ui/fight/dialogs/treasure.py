"""Adding what lay in the room, and so has nobody to be taken from, to someone's gear."""

import re
from functools import reduce

from tracker.commands.fields import edits
from tracker.engine.actions.roster import Edit, Share
from tracker.engine.model.labels import ids, label
from tracker.engine.model.power import Stock, item_kind, without_plus
from tracker.engine.model.sheet import Carried
from tracker.engine.model.validate import gear_named
from tracker.engine.model.weapon import Weapon
from tracker.engine.rules.roster.joining import carried_by
from tracker.engine.rules.roster.purse import COINS, THOUSANDS, added_up
from tracker.engine.rules.weapons.flasks import flask_named
from tracker.engine.rules.weapons.taking import as_taken, with_found
from tracker.parsing.shorthand import split, to_text
from tracker.ui.fight.combatant_picker import Who
from tracker.ui.fight.page import FightPage
from tracker.ui.toolkit.router import Flow
from tracker.ui.toolkit.text_input import Ask

_BANE = re.compile(r", (\+\d vs\.? [^,;()]+?)(?=,|;| and |$)(?![^(]*\))", re.IGNORECASE)
_AND = re.compile(r"(?:, | )and (?=an? |\d)(?![^(]*\))|, and ", re.IGNORECASE)
_ARTICLE = re.compile(r"^an? ", re.IGNORECASE)


def treasure(screen: FightPage) -> Flow:
    who, *others = yield Who(screen.fight, "Who takes the treasure, or shares its coins?")
    if others:
        coins = yield Ask(f"{label([who, *others])} share:", echo="coins, such as: 3000 gp, 200 sp")
        screen.run(Share(ids([who, *others]), ", ".join(_finds(coins))))
        return
    found = yield Ask(f"{who.name} takes:", echo="such as: mace +1, potion of healing x2, 140 gp")
    library, packs = screen.game.library, screen.fight.rules.packs
    known = {**library.weapons(packs), **screen.fight.weapons}
    items: list[Stock] = []
    weapons: list[Carried] = []
    valuables: list[str] = []
    for text in _finds(found):
        if COINS.search(text):
            valuables.append(text)
            continue
        (item,) = edits({"items": text})[0].values["items"]
        name = without_plus(item.name)[0]
        listed = library.power("items", name, packs) or item_kind(name) != "other"
        if listed or (" of " in name and flask_named(name, known)):
            items.append(item)
        else:
            (weapon,) = edits({"weapons": text})[0].values["weapons"]
            kind = gear_named(weapon.weapon, known, library.things(packs))
            weapons.append(as_taken(who, weapon, kind) if isinstance(kind, Weapon) else weapon)
    changes = {"items": to_text((*who.sheet.items, *items))} if items else {}
    changes |= {"weapons": to_text(reduce(with_found, weapons, carried_by(who)))} if weapons else {}
    changes |= {"purse": added_up(who.sheet.purse, valuables)} if valuables else {}
    if changes:
        screen.run(Edit((who.id,), edits(changes)))


def _finds(text: str) -> list[str]:
    """As a room's text lists them: `240 gp, a sword +1, +3 vs. undead, and a potion of healing`."""
    text = _BANE.sub(r" (\1)", THOUSANDS.sub("", text.rstrip(".")))
    return [_ARTICLE.sub("", each) for each in split(Carried, _AND.sub(", ", text))]

"""A sheet from a fight, cut down to what content still has, so that its file can be read back."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tracker.engine.catalog import Catalog
from tracker.engine.model.sheet import Carried, Sheet
from tracker.engine.model.weapon import Weapon, ammunition


def fitted(
    sheet: Sheet,
    catalog: Catalog,
    packs: Sequence[str],
    left_out: list[str],
    made: Mapping[str, Weapon] | None = None,
    earlier: Sequence[Sheet] = (),
) -> Sheet:
    """Adds to the list what had to go. What is in `made`, or on an `earlier` sheet, stays."""
    weapons, things, made = catalog.weapons(packs), catalog.things(packs), made or {}
    tables = catalog.rulebook(packs).tables
    lost: list[str] = []
    carried_lines: list[Carried] = []
    for carried in sheet.weapons:
        weapon = made.get(carried.weapon) or weapons.get(carried.weapon)
        if any(
            (carried.weapon, carried.ammo) == (k.weapon, k.ammo) for s in earlier for k in s.weapons
        ):
            carried_lines.append(carried)
        elif weapon is None and carried.weapon not in things:
            lost.append(carried.weapon)
        elif carried.ammo and not (weapon and ammunition(carried.ammo).kind in weapon.ammo):
            lost.append(carried.ammo)
            carried_lines.append(replace(carried, ammo=None))
        else:
            carried_lines.append(carried)
    sheet = replace(sheet, weapons=tuple(carried_lines))
    if sheet.armor and sheet.armor not in (*tables.armor, *(each.armor for each in earlier)):
        lost.append(sheet.armor)
        sheet = replace(sheet, armor=None)
    known = {name for row in tables.groups.values() for name in row.classes}
    known |= {name for each in earlier for name in each.classes}
    if not known.issuperset(sheet.classes):
        lost.append(f"class {'/'.join(sheet.classes)}")
        sheet = replace(sheet, classes=(), level=sheet.level[:1])
    left_out += [f"{sheet.name}'s {what}" for what in lost]
    return sheet

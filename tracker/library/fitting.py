"""A sheet from a fight, cut down to what content still has, so that its file can be read back."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tracker.engine.catalog import Catalog
from tracker.engine.model.sheet import Carried, Sheet
from tracker.engine.model.weapon import Weapon


def fitted(
    sheet: Sheet,
    catalog: Catalog,
    packs: Sequence[str],
    left_out: list[str],
    made: Mapping[str, Weapon] | None = None,
) -> Sheet:
    """Adds to the list what had to go. The objects in `made` count as content."""
    weapons, things = {**catalog.weapons(packs), **(made or {})}, catalog.things(packs)
    tables = catalog.rulebook(packs).tables
    lost: list[str] = []
    kits: list[Carried] = []
    for kit in sheet.weapons:
        weapon = weapons.get(kit.weapon)
        if weapon is None and kit.weapon not in things:
            lost.append(kit.weapon)
        elif kit.ammo and not (weapon and kit.ammo in weapon.ammo):
            lost.append(kit.ammo)
            kits.append(replace(kit, ammo=None))
        else:
            kits.append(kit)
    sheet = replace(sheet, weapons=tuple(kits))
    if sheet.armor and sheet.armor not in tables.armor:
        lost.append(sheet.armor)
        sheet = replace(sheet, armor=None)
    known = {name for row in tables.groups.values() for name in row.classes}
    if not known.issuperset(sheet.classes):
        lost.append(f"class {'/'.join(sheet.classes)}")
        sheet = replace(sheet, classes=(), level=sheet.level[:1])
    left_out += [f"{sheet.name}'s {what}" for what in lost]
    return sheet

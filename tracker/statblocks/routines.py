"""Lists of blows: how many they come to, and which damage goes with which name."""

import re

from tracker.statblocks.blows import LIMBS, Blow
from tracker.statblocks.specials.words import POWER

MOST_ATTACKS = 100
Routine = list[Blow]


def made_up_to(routine: Routine, number: int | None) -> Routine:
    """Three attacks with `claws 1d4, bite 1d8` are two claws and a bite."""
    uncounted = [blow for blow in routine if blow.name and not blow.number]
    plural = [blow for blow in uncounted if f"{blow.name}s" in blow.text]
    plural = plural or [blow for blow in uncounted if _noun(blow) in LIMBS]
    if not number or len(plural) != 1 or number <= total(routine):
        return routine
    more = plural[0]._replace(number=number - total(routine) + 1)
    return [more if blow is plural[0] else blow for blow in routine]


def total(routine: Routine) -> int:
    return sum(blow.number or 1 for blow in routine)


def paired_by_name(names: Routine, damages: Routine) -> tuple[Routine, Routine] | None:
    """`2 claws, 1 bite` with `1d8 bite, 1d4 claw`, and the damages that are left over."""
    left = [blow for blow in damages if blow.name]
    matches: list[Routine] = []
    for name in names:
        same = [each for each in left if each.name == name.name]
        same = same or [each for each in left if _noun(each) == _noun(name)]
        same = same or [each for each in left if each.name in name.name.split()]
        again = [each for earlier in matches for each in earlier if each.name == name.name]
        matches.append(same[: name.number or 1] or again[:1])
        for match in same[: name.number or 1]:
            left.remove(match)
    if not any(blow.damage for same in matches for blow in same):
        return None
    unnamed = [blow for blow in damages if blow.damage and not blow.name]
    if not unnamed:
        _match_last_two(names, matches, left)
    routine = []
    for place, (name, same) in enumerate(zip(names, matches, strict=True)):
        uncounted = [each for each in names[place + 1 : place + 2] if each.number is None]
        if name.number == 1 and uncounted and not same and not unnamed and matches[place + 1]:
            continue  # `1 horn/butt` has two words for one blow
        if unnamed and not any(blow.damage for blow in same):
            same = [unnamed.pop(0)]
        routine += paired([name], same)
    return routine, [*left, *unnamed]


def _match_last_two(names: Routine, matches: list[Routine], left: Routine) -> None:
    """If only `1 beak` lacks damage and only `2d6 bite` is left over, they are one blow."""
    lacking = [at for at, same in enumerate(matches) if not same]
    spare = [blow for blow in left if blow.damage]
    if len(lacking) != 1 or len(spare) != 1 or not all(name.number for name in names):
        return
    name, damage = names[lacking[0]], spare[0]
    if not any(POWER.search(blow.name) for blow in (name, damage)):
        left.remove(damage)
        guess = f"Damage '{damage.text}' is taken for '{name.text}'"
        matches[lacking[0]] = [damage._replace(name=name.name, guess=guess)]


def paired(names: Routine, damages: Routine) -> Routine:
    """`2 claws/1 bite` goes with `1d4/1d8`, with `1d4/1d4/1d8` and with `1d4 each`."""
    if len(damages) == 1 and re.search(r"\b(?:all|each|both)\b", damages[0].text):
        damages = damages * len(names)
    *struck, last = names
    if struck and POWER.search(last.text) and _one_for_each(struck, damages):  # the power has none
        return [*paired(struck, damages), last]
    if len(names) != len(damages):
        singly = _singly(names)
        if len(singly) == total(damages):
            names, damages = singly, _singly(damages)
        elif len(damages) < len(names):
            damages = [*damages, *[Blow("")] * (len(names) - len(damages))]
        else:
            return damages
    return [joined(name, damage) for name, damage in zip(names, damages, strict=True)]


def _one_for_each(names: Routine, damages: Routine) -> bool:
    """`2 claws` may have `1d4/1d4`, but hardly `1d4/2d6`."""
    if total(names) != len(damages):
        return False
    pairs = zip(_singly(names), damages, strict=True)
    return len({(name.text, each.damage) for name, each in pairs}) <= len(names)


def _singly(routine: Routine) -> Routine:
    return [
        blow._replace(number=None)
        for blow in routine
        for _ in range(min(blow.number or 1, MOST_ATTACKS + 1))
    ]


def _noun(blow: Blow) -> str:
    return blow.name.rpartition(" ")[2]


def joined(name: Blow, damage: Blow) -> Blow:
    # In `1d6 poison`, the word is no name but what the hit does.
    effect = (
        damage.name
        if name.name not in ("", "weapon") and _noun(damage) not in name.name.split()
        else ""
    )
    return Blow(
        text="; ".join(filter(None, (damage.text, name.text))),
        name=(damage.name if name.name == "weapon" else "") or name.name or damage.name,
        damage=damage.damage or name.damage,
        number=damage.number or name.number,
        rider=", ".join(dict.fromkeys(filter(None, (effect, damage.rider, name.rider)))),
        to_hit=name.to_hit if damage.to_hit is None else damage.to_hit,
        unread=tuple(dict.fromkeys((*damage.unread, *name.unread))),
        guess=damage.guess or name.guess,
    )

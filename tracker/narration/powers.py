"""Spells, powers and items in words: what they do, and what will happen at a slot."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from tracker.engine.formula import Variables, evaluate, number
from tracker.engine.model.effect import Effect, Whom
from tracker.engine.model.fight import Combatant
from tracker.engine.model.labels import label
from tracker.engine.model.power import A_ROUND, Power
from tracker.engine.rules.effects import dispelling, effect_saves
from tracker.engine.rules.effects.status_modifiers import at_level
from tracker.engine.rules.magic.preview import PowerPreview
from tracker.engine.rules.magic.turning import TurningPreview
from tracker.engine.rules.space.battlefield import battlefield
from tracker.narration.statuses import numbers_of
from tracker.text import counted, listed

MOST_IN_TITLE = 3  # of the panel; more victims than these are listed under it
_SIDES = {"ally": "allies", "foe": "foes", "self": "the caster", "other": "others"}
_COUNTED = {
    "skins": "{} attacks",
    "absorbed": "{} points",
    "damage": "until {} damage",
    "struck": "{} hits",
    "strength": "{} Strength",
    "times": "×{}",
    "tenths": "damage dice changed by {} tenths",
}
_MEASURES = {
    "hd": "{} HD",
    "hp": "{} hp",
    "int": "Int {}",
    "str": "Strength {}",
    "size": "size {}",
    "targets": "{} targets",
    "pool": "{} spent",
}


def _amount(formula: str, variables: Variables | None) -> str:
    """With no variables it stays a formula."""
    return str(evaluate(formula, variables)) if variables else formula


def describe_effects(effects: Sequence[Effect], variables: Variables | None = None) -> str:
    """`5d6 fire, save for half`."""
    alike: dict[str, list[Effect]] = {}
    for each in effects:
        alike.setdefault(_describe(each, variables), []).append(each)
    told = []
    for text, same in alike.items():
        if not (text and all(each.only for each in same)):
            told += [text] * len(same)
        elif same[1:] and len(alike) == 1:  # they differ only in what is not told
            told.append(text)
        else:
            tests = (_test(whom, variables) for each in same for whom in each.only)
            told.append(f"{' or '.join(dict.fromkeys(tests))}: {text}")
    return "; ".join(filter(None, told))


def _test(whom: Whom, variables: Variables | None) -> str:
    """`undead, under 6 HD`."""
    words = [
        _SIDES[whom.side] if whom.side else "",
        " or ".join(whom.kinds),
        " or ".join(whom.has),
        *(f"not {each}" for each in (*whom.unless, *whom.lacks)),
    ]
    for measure, form in _MEASURES.items():
        least, under = (
            _limit(getattr(whom, f"{measure}_{end}"), variables) for end in ("from", "under")
        )
        span = f"{least} to under {under}" if least and under else under and f"under {under}"
        words.append(form.format(span or f"from {least}") if least or under else "")
    return ", ".join(filter(None, words))


def _limit(value: object, variables: Variables | None) -> str:
    """Hit Dice such as `4+3` are not a sum."""
    text = "" if value is None else str(value)
    return _amount(text, variables) if "level" in text else text


def _describe(effect: Effect, variables: Variables | None) -> str:
    text = ", ".join(_parts(effect, variables))
    if effect.save:
        halves = any(branch.half for branch in effect.saved)
        lesser = describe_effects([each for each in effect.saved if not each.half], variables)
        outcome = "for half" if halves else f"leaves it {lesser}" if lesser else "negates"
        save = "save" if effect.save == "spell" else f"save ({effect.save})"
        text = f"{text}, {save} {outcome}" if text else f"a {save} {lesser or outcome}"
    conditions = {
        f"{effect.chance}%": effect.chance,
        "failing a Dexterity check": effect.dex_check,
        f"on {effect.on_roll}+": effect.on_roll,
        f"on a hit by {effect.on_margin}": effect.on_margin,
        f"on {effect.on_hits} hits": effect.on_hits,
        "the caster": effect.on_caster,
    }
    return "".join(f"{words}: " for words, holds in conditions.items() if holds and text) + text


def _parts(effect: Effect, variables: Variables | None) -> Iterator[str]:
    forms = {
        "damage": "{} " + (effect.type or "damage"),
        "heal": "heals {}",
        "temp_hp": "{} temporary hp",
        "ages": "age +{}",
        "leaves": "leaves {} hp",
        "onset": "after {} rounds",
    }
    for field, form in forms.items():
        if formula := getattr(effect, field):
            yield form.format(_amount(formula, variables))
    if effect.drain:
        yield (
            "restores a level"
            if effect.drain == "-1"
            else f"drains {_amount(effect.drain, variables)}"
        )
    replaced = effect.status in effect.ends  # as slow poison puts a harmless poison in its place
    if replaced:
        yield f"puts off being {effect.status}"
    elif effect.status:
        yield _status(effect, variables)
    if effect.summon:
        yield f"summons {_amount(effect.number or '1', variables)} {' or '.join(effect.summon)}"
    words = {
        f"poison {str(effect.poison).upper()}": effect.poison,
        f"ends {', '.join(effect.ends)}": effect.ends and not replaced,
        "heals all wounds": effect.heal_all,
        "1s count as 2s": effect.ones_as_twos,
        "dispels": effect.dispel,
        "raises the dead": effect.revive,
        "the caster gains as much": effect.leech,
        "as much damage back": effect.same_damage,
        " or ".join(describe_effects([each], variables) for each in effect.one_of): effect.one_of,
        describe_effects(effect.effects, variables): effect.effects,
    }
    yield from (text for text, holds in words.items() if holds and text)


def _status(effect: Effect, variables: Variables | None) -> str:
    branches = {
        "each round": effect.each_round,
        "on a hit": effect.on_hit,
        "if struck": effect.when_struck,
        "if burned": effect.when_burned,
        "a save against a drain, and the drainer takes": effect.when_drained,
        "in the rounds after,": effect.later,
        "then": effect.then,
    }
    grants = effect.grants
    inside = [
        _number(effect, variables),
        numbers_of(at_level(grants, variables) if variables else grants) if grants else "",
        *(f"{when} {describe_effects(each, variables)}" for when, each in branches.items() if each),
    ]
    detail = ", ".join(filter(None, inside))
    rounds = effect.rounds and _amount(effect.rounds, variables)
    time = f" for {rounds} round{'s' * (rounds != '1')}" if rounds else ""
    time += " once outside" * bool(rounds and effect.once_outside)
    return f"{effect.shown_as or effect.status}{detail and f' ({detail})'}{time}"


def _number(effect: Effect, variables: Variables | None) -> str:
    if not effect.number:
        return ""
    counts = effect.grants and effect.grants.counts
    amount = _amount(effect.number, variables)
    if counts == "tenths" and amount.lstrip("-").isdecimal():
        return f"damage dice {10 * int(amount):+}%"
    return _COUNTED.get(str(counts), f"{{}} {counts or ''}").format(amount).strip()


def _feet(span: str, variables: Variables | None) -> str:
    return f"{number(span, variables) if variables else span} ft"


def reach(power: Power, variables: Variables | None = None) -> str:
    """`180 ft, 20 ft radius`."""
    words = ["touch" if power.touch else _feet(power.range, variables) if power.range else ""]
    for shape in ("radius", "cube", "cone", "line"):
        if power.area and (span := getattr(power.area, shape)):
            words.append(f"{_feet(span, variables)} {shape}")
    if power.area and power.area.line and power.area.width:
        words.append(f"{_feet(power.area.width, variables)} wide")
    words.append(
        f"up to {_amount(power.most, variables)}" if power.most and power.most != "1" else ""
    )
    return ", ".join(filter(None, words)) or ("self" if power.on_self else "any range")


def casting_time(power: Power) -> str:
    time = power.casting_time or 0
    return counted(time // A_ROUND, "round") if time >= A_ROUND else f"time {time}"


def summary(power: Power, variables: Variables | None = None) -> str:
    """What it does, in a line."""
    lead = [
        f"{_amount(power.missiles, variables)} ×" if power.missiles else "",
        f"{_amount(power.pool, variables)} {'points' if power.costs else power.pool_of}:"
        if power.pool
        else "",
    ]
    does = describe_effects(power.effects, variables) or (power.always and numbers_of(power.always))
    return " ".join(filter(None, [*lead, does or power.about]))


def with_reasons(pairs: Iterable[tuple[Combatant, str]], form: str = "{} ({})") -> str:
    """`Orc ×6 (undead), Ogre (no person)`."""
    alike: dict[tuple[str, str], list[Combatant]] = {}
    for who, reason in pairs:
        alike.setdefault((who.tag, reason), []).append(who)
    return ", ".join(form.format(label(those), why).strip() for (_, why), those in alike.items())


def facing(preview: PowerPreview, victim: Combatant, why: bool) -> str:
    """What stands between one victim and the effects: `resists 30%, saves on 17 (Wisdom +1)`."""
    odds, chance, save = preview.attack(victim), preview.resistance(victim), preview.save(victim)
    bonuses = f" ({', '.join(map(str, save.modifiers))})" if why and save and save.modifiers else ""
    words = [
        f"is hit on {odds.needs}" if odds and not odds.certain else "",
        f"resists {chance}%" if chance else "",
        f"saves on {save.needs}{bonuses}" if save else "",
    ]
    return ", ".join(filter(None, words))


def _for_victims(preview: PowerPreview, effects: Sequence[Effect]) -> tuple[Effect, ...]:
    """Those that reach any victim. A test that all of them pass goes unsaid."""
    kept = []
    for effect in effects:
        reached = [
            effect_saves.applies(
                preview.fight, each, Effect(only=effect.only), preview.source(each)
            )
            for each in preview.victims
        ]
        if any(test.pool_from or test.pool_under for test in effect.only):
            kept.append(effect)
        elif any(reached):
            only = () if all(reached) else effect.only
            saves = any(
                effect_saves.save_against(preview.fight, each, effect, preview.source(each))
                for each in (preview.victims if effect.save_for else ())
            )
            save = effect.save if saves or not effect.save_for else None
            inner = _for_victims(preview, effect.effects)
            kept.append(replace(effect, only=only, save=save, effects=inner))
    return tuple(kept)


def explain(preview: PowerPreview, briefly: bool = False) -> list[str]:
    """The lines of the panel: what it does, to whom, who is left out, and what is the DM's.

    If `briefly`, the saves' bonuses are not named.
    """
    power, variables = preview.power, preview.variables
    if preview.victims:
        power = replace(power, effects=_for_victims(preview, power.effects))
    needs = [(victim, facing(preview, victim, not briefly)) for victim in preview.victims]
    in_title = len({who.tag for who, _ in needs}) <= MOST_IN_TITLE
    said = list(preview.victims) == [preview.who] or (in_title and not any(n for _, n in needs))
    lines = [
        f"{summary(power, variables)} (level {preview.usage.level}; {reach(power, variables)})",
        "" if said else with_reasons(needs, "{} {}"),
        f"Left out: {with_reasons(preview.left_out)}" if preview.left_out else "",
        f"Not named, but close to them: {label(near)}" if (near := _unnamed(preview)) else "",
        f"It may end: {listed(spells)}" if (spells := _dispellable(preview)) else "",
        f"Left to you: {power.left}" if power.left else "",
    ]
    return list(filter(None, lines))


def _unnamed(preview: PowerPreview) -> list[Combatant]:
    """With no map the DM names who is in a blast, and may overlook those beside its victims."""
    fight, power = preview.fight, preview.power
    if fight.map or not power.area or power.affects != "anyone" or power.most or power.helps:
        return []
    named = {who.id for who in (preview.who, *preview.victims, *(w for w, _ in preview.left_out))}
    near = {each.foe for who in preview.victims for each in who.engaged} - named
    radius = number(power.area.radius or "0", preview.variables)
    friends = (who for who in fight.roster if who.side == preview.who.side and who.id not in named)
    field, first = battlefield(fight), preview.victims[:1]
    near |= {who.id for who in friends for aim in first if field.distance(who, aim) <= radius}
    return [fight.combatants[each] for each in sorted(near)]


def _dispellable(preview: PowerPreview) -> list[str]:
    if not any(effect.dispel for effect in preview.power.effects):
        return []
    found = dispelling.in_areas(preview.fight, preview.squares, preview.fight.tick)
    for who in preview.victims:
        found |= dispelling.borne_by(who)
    everyone = preview.fight.combatants
    return [
        each.name if caster is None else f"{everyone[caster].name}'s {each.name}"
        for each, caster in found.items()
    ]


def explain_turning(preview: TurningPreview) -> list[str]:
    fate = "commanded" if preview.commands else "turned"
    words = {"t": fate, "d": "destroyed", "d*": "destroyed, and 2d4 more", "-": "beyond reach"}
    words |= {"d": fate, "d*": f"{fate}, and 2d4 more"} if preview.commands else {}
    needs = ((who, words.get(cell) or f"{fate} on {cell}") for who, cell in preview.cells)
    return [
        f"One d20, as a level {preview.level} priest; 2d6 are affected, the weakest first",
        with_reasons(needs, "{} {}") or "No undead are here",
    ]

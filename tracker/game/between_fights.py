"""Healing, resting and training the lasting party, by the rules of a fight but without one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import randrange

from tracker.engine.context import Context
from tracker.engine.dice_roller import DiceRoller, GivenDie
from tracker.engine.events import Used
from tracker.engine.model.effect import parts
from tracker.engine.model.fight import Combatant, Declaration
from tracker.engine.model.names import StatusName
from tracker.engine.model.power import Power, Usage
from tracker.engine.model.sheet import Encounter, Sheet
from tracker.engine.party.members import anonymous, identified, in_place_of, with_id
from tracker.engine.rules.effects import hit_points, statuses
from tracker.engine.rules.magic import casting, spell_slots, stock
from tracker.engine.rules.magic.preview import preview_of
from tracker.engine.rules.magic.repertoire import Repertoire
from tracker.engine.rules.roster import joining, recovery
from tracker.engine.rules.roster.new_fight import new_fight
from tracker.errors import Refused
from tracker.game.party_members import entries, with_changes
from tracker.library.library import Library
from tracker.narration.log import lines_of
from tracker.text import counted

MOST_DAYS_OF_CURES = 60  # what these have not mended, more will not
NO_PARTY = "there is no party yet; add characters to a fight, then 'keep' them"


class Camp:
    """The party as combatants. The rules alter them, and `keep` writes down what has changed."""

    def __init__(
        self,
        library: Library,
        party: Sequence[Sheet],
        dice: Sequence[GivenDie] = (),
        asking: bool = False,
    ) -> None:
        seed = randrange(1 << 32)
        setting_up = new_fight(Encounter(), library, DiceRoller(seed, 0), seed)
        self.library, self.fight = library, setting_up.fight
        self._units: list[tuple[Sheet, list[Combatant], Sheet]] = []
        for member in party:
            unit = joining.join(setting_up, [member], self.fight.players)
            self._units.append((member, unit, next(entries(self.fight, unit))))
        self.ctx = Context(self.fight, library, DiceRoller(seed, 1, dice, asking))
        self.repertoire = Repertoire(self.fight, library)

    @property
    def members(self) -> Sequence[Combatant]:
        return self.fight.combatants

    def keep(self) -> str:
        """Gives what happened, in words."""
        self.library.change_party(self._changed)
        return " ".join(line.text for line in lines_of(self.ctx.events, self.fight))

    def _changed(self, party: list[Sheet]) -> list[Sheet]:
        """The file may have moved on, so only what changed here is changed there."""
        for member, unit, start in self._units:
            now, left = with_id(party, member.party_id), list(entries(self.fight, unit))
            if now and left != [start]:
                first, *others = (
                    with_changes(self.fight, start, each, anonymous(now)) for each in left
                )
                party[party.index(now)] = in_place_of(now, first)
                party += others  # those of a group who have come to differ
        return party

    def remedies(self) -> Iterator[tuple[Combatant, Usage]]:
        """Each spell, power and item that mends, and that someone is able to use."""
        for who in self.members:
            usages = [*self._spells(who), *self.repertoire.usable(who)]
            if who.fallen or any(each.rules.no_act for each in who.statuses):
                usages = [each for each in usages if each.power.kind == "potion"]  # a friend pours
            for usage in usages:
                if self._mends(usage.power) and not stock.why_not(self.fight, who, usage):
                    yield who, usage

    def _mends(self, power: Power) -> bool:
        """It heals, or undoes something that one of the party suffers from."""
        borne = {status.name for who in self.members for status in who.statuses}
        return power.helps and any(
            part.heal
            or part.heal_all
            or (part.revive and StatusName.DEAD in borne)
            or (part.drain and any(who.sheet.drained_from for who in self.members))
            or borne.intersection(part.ends)
            for effect in power.effects
            for part in parts(effect)
        )

    def _spells(self, who: Combatant) -> list[Usage]:
        """With none memorized, it may cast any for which its class has a slot."""
        if any(each.rules.no_spells for each in who.statuses):
            return []
        if who.sheet.memorized:
            return self.repertoire.memorized(who)
        slots = spell_slots.slots(self.fight.rules.tables, who.sheet)
        names = self.repertoire.spell_names() if slots else ()
        found = filter(None, (self.repertoire.spell(who, name) for name in names))
        return [
            usage
            for usage in found
            if any(getattr(usage.power, kind) == level for kind, level in slots)
        ]

    def treat(self, healer: Combatant, usage: Usage, patient: Combatant) -> None:
        """Nothing is spent on one whom it cannot help."""
        preview = preview_of(self.fight, healer, usage, [patient], anyway=True)
        name, cast = usage.power.name, usage.spends == "spell"
        if patient not in preview.victims:
            why = next((why for _, why in preview.left_out), StatusName.DEAD)
            raise Refused(f"{name} does nothing for {patient.name} ({why})")
        stock.spend(self.ctx, healer, Declaration("cast" if cast else "use", using=usage))
        self.ctx.emit(Used(healer, cast, name, usage, preview.victims))
        casting.resolve(self.ctx, preview)

    def cure_the_worst_hurt(self) -> int:
        """With every healing spell and daily power that is left. Gives how many were used."""
        used = 0
        for healer, usage in list(self.remedies()):
            heals = any(part.heal for effect in usage.power.effects for part in parts(effect))
            daily = heals and usage.spends != "item"
            for _ in range((stock.left(healer, usage) or 0) if daily else 0):
                living = (who for who in self.members if not who.has(StatusName.DEAD))
                hurt = [who for who in living if who.hp < who.max_hp]
                for patient in sorted(hurt, key=lambda who: who.hp - who.max_hp):
                    with suppress(Refused):
                        self.treat(healer, usage, patient)
                        used += 1
                        break
        return used

    def end_status(self, who: Combatant, name: str) -> None:
        """One who was dead has 1 hit point."""
        statuses.lift(self.ctx, [who], lambda status: status.name == name)
        if name == StatusName.DEAD:
            hit_points.mend(self.ctx, who, 1)


def rest_with_cures(library: Library, days: int) -> str:
    """Each day's cures are cast with the tracker's dice, and then that day is rested."""
    library.reload()
    camp = Camp(library, identified(library.party()))
    had, cures = [who.hp for who in camp.members], 0
    singly = min(days, MOST_DAYS_OF_CURES) - 1
    for span in (*[1] * singly, days - singly):
        cures += camp.cure_the_worst_hurt()
        for who in camp.members:
            recovery.rest(camp.ctx, who, span, bed=False)
    camp.ctx.events.clear()
    camp.ctx.say(f"The party rests {counted(days, 'day')}, with {counted(cures, 'cure')}.")
    for who, before in zip(camp.members, had, strict=True):
        if who.hp != before:
            camp.ctx.say(f"{who.name}: {before} → {who.hp}.")
        recovery.recall_poison(camp.ctx, who)
    return camp.keep()


def rest(library: Library, days: int | None = None, bed: bool = False) -> str:
    """With no days, hit points, ammunition and spells all come back. Gives what happened."""
    library.reload()
    party = identified(library.party())
    if not party:
        raise Refused(NO_PARTY)
    if days is None:
        library.change_party(lambda now: [joining.rested(sheet) for sheet in now])
        return "The party has rested, and will join its next fight fresh."
    camp = Camp(library, party)
    camp.ctx.say(
        f"The party rests {counted(days, 'day')}{' in bed' * bed}, and has its spells back."
    )
    for who in camp.members:
        recovery.rest(camp.ctx, who, days, bed)
    return camp.keep()

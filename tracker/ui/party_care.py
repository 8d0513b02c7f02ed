"""The party page's tasks: curing, healing, memorizing, resting, training and restoring."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from tracker.commands.parse import Request
from tracker.engine.dice import parse_dice
from tracker.engine.model.fight import Combatant
from tracker.engine.model.labels import ids
from tracker.engine.model.names import DieName, StatusName
from tracker.engine.model.sheet import Sheet
from tracker.engine.rules.effects import drain, hit_points, raising
from tracker.engine.rules.magic import spell_slots, stock
from tracker.engine.rules.roster import experience, levels
from tracker.errors import DieQuestion, Refused
from tracker.game import between_fights
from tracker.game.actions import MOST_DAYS, Rest
from tracker.game.between_fights import Camp
from tracker.parsing import scalars
from tracker.ui.fight.ask_dm import die_prompt
from tracker.ui.party_memorize import Memorize
from tracker.ui.toolkit.menu import Menu
from tracker.ui.toolkit.picker import Choice, Pick
from tracker.ui.toolkit.router import Asking, Flow, KeyRouter
from tracker.ui.toolkit.text_input import Ask
from tracker.views.magic import effect_of


class Visit(NamedTuple):
    """The party as the page showed it, and how to bring the page up to date."""

    router: KeyRouter
    party: list[Sheet]
    selected: Sheet | None
    refresh: Callable[[str], None]  # with the id of the member to select

    def camp(self) -> Camp:
        return Camp(self.router.library, self.party)

    def done(self, told: str) -> None:
        self.refresh(self.selected.party_id if self.selected else "")
        self.router.tell(told)

    def carry_out(self, deed: Callable[[Camp], None]) -> Asking[str]:
        """Asks for the players' dice, and then writes the party. Gives what happened."""
        request = Request(Rest())
        while True:
            camp = Camp(self.router.library, self.party, request.dice, asking=True)
            try:
                deed(camp)
            except DieQuestion as question:
                request = request.with_die(question, (yield die_prompt(question)))
            else:
                return camp.keep()


def _pick(title: str, choices: Iterable[Choice], otherwise: str) -> Pick:
    pick = Pick(title, choices)
    if not pick.choices:
        raise Refused(otherwise)
    return pick


def _patients(members: Iterable[Combatant]) -> list[Choice]:
    """The worst hurt first."""
    ranked = sorted(members, key=lambda who: (who.has(StatusName.DEAD), who.hp - who.max_hp))
    return [
        Choice(who.name, who.id, ", ".join([f"hp {who.hp}/{who.max_hp}", *who.status_names]))
        for who in ranked
    ]


def _cure(visit: Visit) -> Flow:
    camp = visit.camp()
    remedies = [
        Choice(
            f"{who.name}: {usage.power.name}",
            (who.id, usage),
            effect_of(who, usage),
            key="" if (left := stock.left(who, usage)) is None else f"{left}×",
        )
        for who, usage in sorted(camp.remedies(), key=lambda pair: pair[1].spends == "item")
    ]
    healer, usage = yield _pick("Cure with what?", remedies, "nobody has a cure left; rest first")
    patient = yield _pick(f"{usage.power.name.capitalize()} on whom?", _patients(camp.members), "")
    told = yield from visit.carry_out(
        lambda camp: camp.treat(camp.members[healer], usage, camp.members[patient])
    )
    visit.done(told)


def _heal(visit: Visit) -> Flow:
    members = visit.camp().members
    hurt = [who for who in members if who.hp < who.max_hp and not who.has(StatusName.DEAD)]
    patient = yield _pick("Heal whom?", _patients(hurt), "nobody is hurt")
    who = members[patient]
    question = f"Heal {who.name} ({who.hp}/{who.max_hp}) by:"
    amount = yield Ask(question, blank="all", echo="a number or dice")
    dice = parse_dice(amount or str(who.max_hp - who.hp))

    def heal(camp: Camp) -> None:
        hit_points.heal(camp.ctx, camp.members[patient], camp.ctx.roller.roll(DieName.HEAL, dice))

    visit.done((yield from visit.carry_out(heal)))


def _memorize(visit: Visit) -> Flow:
    tables = visit.router.library.rulebook(()).tables
    casters = [
        sheet for sheet in visit.party if sheet.memorized or spell_slots.slots(tables, sheet)
    ]
    selected = visit.selected
    if selected not in casters and len(casters) != 1:
        choices = [Choice(sheet.name, sheet) for sheet in casters]
        selected = yield _pick("Who memorizes?", choices, "nobody in the party has spells")
    caster = selected if selected and selected in casters else casters[0]
    page = Memorize(visit.router.library, caster)
    page.cancelled = page.back = partial(visit.refresh, caster.party_id)
    visit.router.open(page)


def days_of_rest(*other_ways: Choice) -> Asking[tuple[int, Any]]:
    """How many, and whether they are spent in bed, or else the value of another way."""
    typed = yield Ask("Rest for how many days?", blank="one")
    days = scalars.whole_number(typed or "1", 1, MOST_DAYS)
    ways = [
        Choice("Resting", False, "1 hp a day", key="r"),
        Choice("In bed", True, "3 hp a day, and the Constitution bonus for each week", key="b"),
    ]
    bed = yield Menu("How do they spend them?", [*ways, *other_ways])
    return days, bed


def _rest_days(visit: Visit) -> Flow:
    curing = Choice("With cures", "cures", "and each day's healing spells and powers", key="c")
    days, way = yield from days_of_rest(curing)
    if way == curing.value:
        visit.done(between_fights.rest_with_cures(visit.router.library, days))
    else:
        visit.done(between_fights.rest(visit.router.library, days, way))


def _rest(visit: Visit) -> Flow:
    yield from ()  # it has nothing to ask
    visit.done(between_fights.rest(visit.router.library))


def _raise_level(visit: Visit) -> Flow:
    camp, choices = visit.camp(), []
    for who in camp.members:
        due = dict(experience.levels_due(camp.fight.rules.tables, who.sheet))
        for name, level in zip(who.sheet.classes, levels.levels_of(who.sheet), strict=False):
            note, role = (
                ("has the experience", "strong") if name in due else ("not yet earned", "dim")
            )
            if not who.has(StatusName.DEAD):
                choices.append(
                    Choice(f"{who.name}: {name} {level + 1}", (who.id, name), note, role=role)
                )
    choices.sort(key=lambda each: each.role == "dim")
    pupil, name = yield _pick("Raise whose level?", choices, "nobody in the party has a class")
    told = yield from visit.carry_out(
        lambda camp: levels.raise_level(camp.ctx, camp.members[pupil], name)
    )
    visit.done(told)


def _restore(visit: Visit) -> Flow:
    choices = []
    for who in visit.camp().members:
        if any(levels.drained_levels(who.sheet)) and not who.has(StatusName.DEAD):
            choices.append(Choice(f"{who.name}: a drained level", (who.id, None)))
        if who.has(StatusName.DEAD):
            note = "with the roll to survive, and a point of Constitution"
            note = "an elf takes resurrection, not raise dead" if who.sheet.race == "elf" else note
            choices.append(Choice(f"{who.name}: raise from the dead", (who.id, None), note))
        lasting = dict.fromkeys(each.name for each in who.statuses if each.rules.lasting)
        choices += [Choice(f"{who.name}: {name}", (who.id, name)) for name in lasting]
    nothing = "nobody is drained, or has a lasting status"
    patient, status = yield _pick("Undo what?", choices, nothing)

    def restore(camp: Camp) -> None:
        who = camp.members[patient]
        if status:
            camp.end_status(who, status)
        elif who.has(StatusName.DEAD):
            raising.raise_dead(camp.ctx, who)
        else:
            drain.levels(camp.ctx, who, -1)

    visit.done((yield from visit.carry_out(restore)))


def _give_experience(visit: Visit) -> Flow:
    typed = yield Ask("How much XP in all?")
    total = scalars.whole_number(typed, 1, experience.MOST_EXPERIENCE)
    camp = visit.camp()
    living = [who for who in camp.members if experience.halves(camp.fight, who)]
    if not living:
        raise Refused("nobody in the party can earn XP")
    everyone = Choice("Everyone", ids(living), "in shares; a henchman takes half of one")
    earners = yield Pick("For whom?", [everyone, *(Choice(who.name, (who.id,)) for who in living)])
    told = yield from visit.carry_out(
        lambda camp: experience.share_out(camp.ctx, total, camp.ctx.combatants(earners))
    )
    visit.done(told)


TASKS = [
    Choice("Cure…", _cure, "with a spell, a potion or a paladin's hands", key="1"),
    Choice("Heal…", _heal, "by any amount", key="2"),
    Choice("Memorize…", _memorize, "the day's spells", key="3"),
    Choice("Rest by the day…", _rest_days, "natural healing, and spells come back", key="4"),
    Choice("Raise a level…", _raise_level, "with its hit points", key="5"),
    Choice("Restore…", _restore, "a drained level, a lasting status or the dead", key="6"),
    Choice("Give XP…", _give_experience, "for treasure, a deed or the story", key="7"),
    Choice("Rest", _rest, "all hit points, ammunition and spells come back"),
]

"""A command's question, put to the DM: a die, a number or a target."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace

from tracker.commands.parse import Request
from tracker.engine.dice import parse_dice
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.labels import ids
from tracker.engine.model.names import DieName, StatusName
from tracker.engine.model.power import Usage
from tracker.engine.rules.attack.context import attack_at, obstacle
from tracker.engine.rules.attack.targeting import is_still_a_foe
from tracker.engine.rules.space.battlefield import battlefield
from tracker.engine.rules.space.engagement import engaged
from tracker.errors import DieQuestion, FieldQuestion, Question
from tracker.parsing import scalars
from tracker.ui.fight.combatant_picker import Who
from tracker.ui.toolkit.router import KeyRouter
from tracker.ui.toolkit.text_input import Ask

MOST_TRIED = 12  # of the nearest foes, for the one that Enter takes


def ask(
    router: KeyRouter,
    fight: Fight,
    request: Request,
    question: Question,
    run: Callable[[Request], None],
) -> None:
    """`run` is given the request again, with the answer in it."""
    if isinstance(question, DieQuestion):
        router.open(die_prompt(question), lambda text: run(request.with_die(question, text)))
    elif isinstance(question, FieldQuestion) and question.field == "at":
        picker = new_target(fight, str(question))
        router.open(picker, lambda members: run(request.with_answer(question, ids(members))))
    elif isinstance(question, FieldQuestion):
        number = partial(scalars.whole_number, least=0, most=9999)
        router.open(
            Ask(str(question)), lambda text: run(request.with_answer(question, number(text)))
        )


def die_prompt(question: DieQuestion, begun: str = "") -> Ask:
    more = [("=", "a finished total")] if question.die == DieName.DAMAGE else []
    return Ask(f"{question}:", begun, blank="roll for me", echo=partial(_sum, question), more=more)


def new_target(fight: Fight, question: str) -> Who:
    """For the current slot. Enter alone takes a foe in its melee, or else the nearest it can."""
    actor = fight.combatants[fight.order[0].actor]
    foes = (who for who in fight.combatants if who.side != actor.side and is_still_a_foe(who))
    field = battlefield(fight)
    ranked = sorted(foes, key=lambda foe: (not engaged(actor, foe), field.distance(actor, foe)))
    if fight.order[0].action in ("cast", "use") and (usage := actor.declared.using):
        group = [who for who in ranked if who.tag == ranked[0].tag] if usage.power.area else []
        usual = usually_helped(fight, actor, usage) if usage.power.helps else group or ranked[:1]
        return magic_targets(fight, actor, usage, question, usual=usual)
    open_to_it = (foe for foe in ranked[:MOST_TRIED] if _can_be_attacked(fight, foe))
    return Who(
        fight,
        question,
        [*islice(open_to_it, 1)] or ranked[:1],
        among=lambda who: not who.fallen and who is not actor,
        against=actor.side,
    )


def _can_be_attacked(fight: Fight, foe: Combatant) -> bool:
    slot = replace(fight.order[0], target=foe.id)
    return slot.attacks and obstacle(attack_at(fight, slot, foe)) is None


def usually_helped(fight: Fight, caster: Combatant, usage: Usage) -> list[Combatant]:
    """A cure is for the worst hurt, an area for all friends, and other help for the caster."""
    friends = [w for w in fight.roster if w.side == caster.side and not w.has(StatusName.DEAD)]
    if any(effect.heal for effect in usage.power.effects):
        return [min((caster, *friends), key=lambda who: who.hp / who.max_hp)]
    return [who for who in friends if not who.fallen] if usage.power.area else [caster]


def magic_targets(
    fight: Fight,
    caster: Combatant,
    usage: Usage,
    question: str,
    blank: str = "",
    usual: Sequence[Combatant] = (),
) -> Who:
    """Magic that helps may be meant for the fallen, and has the caster's own side first."""
    helps = usage.power.helps
    last = next((side for side in fight.sides if (side == caster.side) != helps), "")
    return Who(fight, question, usual, lambda who: helps or not who.fallen, blank, last)


def _sum(question: DieQuestion, typed: str) -> str:
    """`1d8 → 5 +3 = 8`, as it is typed."""
    times = f" ×{question.times}" if question.times > 1 else ""
    bonus = f" {question.bonus:+}" if question.bonus else ""
    if typed.startswith("="):
        return "the total, with every bonus counted"
    if not (typed.isascii() and typed.isdigit()) or len(typed) > 6:
        return f"{question.dice}{times}{bonus}"
    dice, shown = parse_dice(question.dice), int(typed)
    if not dice.least <= shown <= dice.most:
        return f"{question.dice} shows {dice.least} to {dice.most}"
    total = f" = {max(1, shown * question.times + question.bonus)}" if times or bonus else ""
    return f"{question.dice} → {shown}{times}{bonus}{total}"

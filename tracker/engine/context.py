"""An action being played: the fight that it changes, its dice, and the events so far."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import json
from msgspec.structs import replace

from tracker.engine.actions.action import Action
from tracker.engine.catalog import Catalog
from tracker.engine.dice_roller import DiceRoller
from tracker.engine.events import Event, Note
from tracker.engine.model.fight import Combatant, Fight, Offer
from tracker.engine.model.names import StatusName
from tracker.engine.model.step import Tone

_WAITS = attrgetter("waits")


@lru_cache(maxsize=256)
def _offer(text: str, action: bytes, waits: bool, *needs: tuple[int, str]) -> Offer:
    """The same offer is the same record, so that its action is read back only once."""
    return Offer(text, json.decode(action), waits, needs)


class Context:
    """It alters the fight that it is given, and can play any number of actions on it."""

    def __init__(
        self,
        fight: Fight,
        catalog: Catalog,
        roller: DiceRoller,
        before: Sequence[Combatant] | None = None,
    ) -> None:
        """`before` is the combatants of the fight that this one was copied from, if it was."""
        self._seen = list(before or map(replace, fight.combatants))
        self.fight = fight
        self.catalog = catalog
        self.roller = roller
        # When effects land: the phase of the slot being settled, even once that slot is over.
        self.tick = fight.tick
        self.expired_at = -1  # the tick for which statuses were last ended
        self.uneventful = False  # this action has left nothing to settle
        self.planning = False  # a plan is declaring, and needs no warnings
        self.events: list[Event] = []
        self.emit = self.events.append
        self.actor: int | None = None  # whose slot this action settles

    def combatants(self, ids: Iterable[int]) -> list[Combatant]:
        return [self.fight.combatants[each] for each in ids]

    def say(
        self,
        text: str,
        tone: Tone = "plain",
        detail: Sequence[str] = (),
        public: str = "",
        about: Sequence[Combatant] = (),
    ) -> None:
        self.emit(Note(text, tone, detail, public, about))

    def offer(
        self,
        text: str,
        action: Action,
        waits: bool = False,
        needs: Iterable[tuple[Combatant, StatusName | str]] = (),
    ) -> None:
        """It lapses once any of `needs` has lost the status that is named with it."""
        new = _offer(text, json.encode(action), waits, *[(who.id, name) for who, name in needs])
        offers = [*[offer for offer in self.fight.offers if offer.action != new.action], new]
        self.fight.offers = tuple(sorted(offers, key=_WAITS))

    def ask(self, who: Combatant, prompt: str) -> str:
        """The prompt for a die, if this combatant's dice are typed in."""
        return prompt if self.fight.types_dice(who) else ""

    def changed(
        self, among: Iterable[int] | None = None
    ) -> list[tuple[Combatant, Combatant | None]]:
        """Those who have changed since this was last asked, each with what it was before.

        A wound that fells nobody, a move and a declaration do not count: nothing follows from them.
        """
        now, seen = self.fight.combatants, self._seen
        changed: list[tuple[Combatant, Combatant | None]] = []
        for each in range(len(seen)) if among is None else among:
            who, was = now[each], seen[each]
            if (
                who.statuses is not was.statuses
                or who.weapons is not was.weapons
                or who.sheet is not was.sheet
                or who.removed is not was.removed
                or (who.hp > 0) is not (was.hp > 0)
            ):
                changed.append((who, was))
                seen[each] = replace(who)
        for who in now[len(seen) :]:
            changed.append((who, None))
            seen.append(replace(who))
        return changed

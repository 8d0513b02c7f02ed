"""The fight as one side sees it, worked out once for all who plan together."""

from collections.abc import Hashable
from functools import cached_property

from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.names import StatusName
from tracker.engine.rules.attack.targeting import is_unseen
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space.battlefield import battlefield
from tracker.engine.rules.space.board import Board
from tracker.engine.tactics.profile import Profile, profile_of

MOST_GANGING_UP = 3
MOST_CONSIDERED, SHORTLIST = 16, 48  # foes, in a crowd
NEIGHBOURHOOD = 6  # squares on a side
_ATTACKS = "melee", "fire"
_DYING = StatusName.DYING

Foe = tuple[Combatant, Profile, float]  # with the worth of putting it out of the fight


def is_gone(who: Combatant) -> bool:
    """Out of the fight for good: fallen or fled, and also turned, charmed or turned to stone."""
    if who.hp <= 0 or who.removed:
        return True
    for status in who.statuses:
        rules = status.rules
        if status.ends is None and rules.no_act and (rules.lasting or not rules.helpless):
            return True
        if (rules.beaten and not rules.helpless) or (rules.sealed and status.ends is None):
            return True
    return False


class Outlook:
    def __init__(self, fight: Fight, side: str) -> None:
        self.fight, self.side, self.field = fight, side, battlefield(fight)
        self.friends: list[Combatant] = []
        self.dying: list[Combatant] = []
        self.attackers = [0] * len(fight.combatants)  # how many of this side are going for each
        self.claimed: set[int] = set()  # friends whom someone is already seeing to
        self.shares: dict[Hashable, float | None] = {}  # of a spell's harm, as worked out so far
        known: list[Foe] = []
        unseen: list[Foe] = []
        for who in fight.combatants:
            if who.hp <= 0:
                if who.side == side and not who.removed and who.has(_DYING):
                    self.dying.append(who)
            elif (who.statuses or who.removed) and is_gone(who):
                continue
            elif who.side == side:
                self.friends.append(who)
                if (declared := who.this_round or who.standing_order).targets:
                    self.attackers[declared.targets[0]] += declared.action in _ATTACKS
            elif who.statuses or who.sheet.hidden:
                foe = who, profile_of(fight, who), self.worth_of(who)
                (unseen if is_unseen(fight, side, who) else known).append(foe)
            else:
                profile = profile_of(fight, who)
                known.append((who, profile, who.hp + profile.threat))
        self.foes = known or unseen  # it looks for the unseen only when there are no others
        self._bodies = [foe[0] for foe in self.foes]
        self._last: tuple[Combatant, tuple[list[Foe], list[int]]] | None = None
        self._shortlists: dict[object, tuple[int, list[Foe]]] = {}
        self._friends_around: dict[tuple[int, float], list[Combatant]] = {}
        # A few may gang up, but never all of a side while there are other foes.
        ours, theirs = len(self.friends), len(self.foes) or 1
        self.most_on_one = max(-(-ours // theirs), min(MOST_GANGING_UP, (ours + 1) // 2))

    def worth_of(self, who: Combatant) -> float:
        worth = max(who.hp, 1) + profile_of(self.fight, who).threat
        return worth if not who.statuses or stats.can_act(who) else worth / 2

    def near(self, who: Combatant) -> tuple[list[Foe], list[int]]:
        """With the feet to each. In a crowd, only the nearest few that are not yet taken."""
        if len(self.foes) <= MOST_CONSIDERED:
            return self.foes, self.field.distances(who, self._bodies)
        if not self._last or self._last[0] is not who:
            foes = self._around(who) if len(self.foes) > SHORTLIST else self.foes
            self._last = who, self._nearest(who, foes, MOST_CONSIDERED)
        return self._last[1]

    def _around(self, who: Combatant) -> list[Foe]:
        """Neighbours share a shortlist, so that a great crowd is not searched for each of them."""
        at = who.square
        ward = (at.x // NEIGHBOURHOOD, at.y // NEIGHBOURHOOD) if at else who.place
        uses, foes = self._shortlists.get(ward, (0, []))
        if not uses % SHORTLIST:  # by now, those on it are taken
            foes = self._nearest(who, self.foes, SHORTLIST)[0]
        self._shortlists[ward] = uses + 1, foes
        listed = {foe.id for foe, _, _ in foes} if who.engaged else ()
        fought = [each.foe for each in who.engaged if each.foe not in listed]
        return foes + [foe for foe in self.foes if foe[0].id in fought] if fought else foes

    def _nearest(self, who: Combatant, foes: list[Foe], most: int) -> tuple[list[Foe], list[int]]:
        bodies, attackers = [foe[0] for foe in foes], self.attackers
        feet, taken = self.field.distances(who, bodies), [attackers[each.id] for each in bodies]
        nearest = sorted(zip(feet, taken, range(len(foes)), strict=True))[:most]
        return [foes[place] for _, _, place in nearest], [each for each, _, _ in nearest]

    def friends_around(self, foe: Combatant, feet: float) -> list[Combatant]:
        """With no map: those who are that near to its place, or are in any melee."""
        if (foe.place, feet) not in self._friends_around:
            self._friends_around[foe.place, feet] = [
                who
                for who in (*self.friends, *self.dying)
                if who.engaged or self.field.distance(who, foe) <= feet
            ]
        return self._friends_around[foe.place, feet]

    def note(self, declared: Declaration, change: int) -> None:
        """One of this side has taken up this declaration, or has dropped it."""
        if declared.targets and declared.action in _ATTACKS:
            self.attackers[declared.targets[0]] += change

    @property
    def crowded(self) -> bool:
        """Plans are then rougher, so that they come as quickly."""
        return len(self.foes) > MOST_CONSIDERED

    @cached_property
    def surrounded(self) -> set[int]:
        """In a crowd on a map, the foes with no free square next to them."""
        board = self.field
        if not (self.crowded and isinstance(board, Board)):
            return set()
        return {foe.id for foe in board.surrounded(self._bodies)}

    def screened(self, foes: list[Foe], aimed: int | None) -> list[int]:
        """With no map, the archers and casters behind a front line that is not yet swamped.

        `aimed` is the target that the one who asks has already.
        """
        behind = [who for who, profile, _ in foes if profile.hangs_back and not who.engaged]
        if self.fight.map or not behind:
            return []
        held = {
            who.place
            for who, profile, _ in foes
            if not profile.hangs_back and (not who.statuses or stats.can_act(who))
            if self.attackers[who.id] - (who.id == aimed) < self.most_on_one
        }
        return [who.id for who in behind if who.place in held]

    @cached_property
    def cut_off(self) -> bool:
        """On a map, nobody on this side can shoot, or has any way to a foe."""
        board, few = self.field, self._bodies[:MOST_CONSIDERED]
        return isinstance(board, Board) and not any(
            any(arm.missile for arm in profile_of(self.fight, who).arms)
            or any(board.has_way_to(who, foe, past_others=True) for foe in few)
            for who in self.friends
        )

    @property
    def undead(self) -> bool:
        return any(["undead" in foe[0].sheet.tags for foe in self.foes])

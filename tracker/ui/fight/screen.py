"""The fight screen at rest: it paints the table, and turns keys into commands."""

from collections.abc import Callable, Sequence
from importlib import import_module

from tracker.engine.errors import Question
from tracker.engine.model.fight import Fight
from tracker.table.table import Table
from tracker.ui.desk import Hint, Mode
from tracker.ui.fight.coach import tip_for
from tracker.ui.keymap import BINDINGS, key_label
from tracker.ui.panes.layout import Layout
from tracker.ui.rows import Row, paragraph, span

_SCROLLS = {
    "up": ("roster", -1),
    "down": ("roster", 1),
    "pageup": ("round", -5),
    "pagedown": ("round", 5),
}
# By what is due. As many are shown as there is room for.
_HINTS = {
    "empty": "add party settings home find",
    "declare": "fire melee other add damage status undo find command cover range edit log",
    "act": "next skip tweak damage status undo find command wait cover range log other",
    "end": "damage status undo log finish find command",
}
NOTICE_LINES, NOTICE_LENGTH = 5, 260


class FightScreen(Mode):
    def __init__(self, table: Table) -> None:
        self.table = table
        self.layout = Layout()
        self.commands_typed: list[str] = []
        self._shown: Fight | None = None
        self._painted: tuple[object, list[Row]] = None, []

    @property
    def fight(self) -> Fight:
        return self.table.fight

    def settle_in(self) -> None:
        """All that the first paint did not wait for."""
        self.table.claim()
        self.report()
        import_module("tracker.ui.fight.actions")

    def leave(self) -> None:
        self.table.close()

    def run(
        self, command: str, rolling: bool = False, then: Callable[[], None] | None = None
    ) -> None:
        """Asks for any die or ruling that the command needs; if `rolling`, for rulings only."""
        from tracker.ui.fight.questions import ask

        before = self.fight
        while True:
            try:
                self.table.execute(command, asking=True)
                break
            except Question as question:
                if not (rolling and question.kind == "die"):
                    ask(self, command, question, rolling, then)
                    return
                command = question.answered(command, "roll")
        if self.fight is not before:
            self.layout.scrolled["round"] = 0
        self.report(whole=self.fight.finished and not before.finished)
        if then:
            then()

    def report(self, whole: bool = False) -> None:
        """Shows what the last command said, where the log does not."""
        logged = self.table.steps[-1].lines if self.table.steps and not whole else ()
        lines = [line for line in self.table.reply if not any(line is each for each in logged)]
        if (
            whole
            or len(lines) > NOTICE_LINES
            or sum(len(line.text) for line in lines) > NOTICE_LENGTH
        ):
            from tracker.ui.modes.reader import Reader

            self.desk.open(Reader(self.fight.name, [line.text for line in lines]))
        elif lines:
            warning = any(line.tone == "warning" for line in lines)
            self.desk.tell(" ".join(line.text for line in lines), "warn" if warning else "note")

    def key(self, key: str) -> None:
        from tracker.ui.fight import actions

        if action := self.desk.settings.actions.get(key):
            actions.perform(self, action)
        elif key == "enter":
            actions.carry_on(self)
        elif len(key) == 1 and key in "0123456789":
            actions.type_die(self, key)
        elif key in _SCROLLS:
            pane, rows = _SCROLLS[key]
            self.layout.scrolled[pane] += rows
        elif key == "ctrl+p":
            actions.perform(self, "find")

    def paste(self, text: str) -> None:
        from tracker.ui.fight import actions

        actions.pasted(self, text)

    def click(self, token: str) -> None:
        from tracker.ui.fight import actions

        actions.clicked(self, token)

    def scroll(self, rows: int, token: str) -> None:
        if token.startswith("log:") and rows < 0:
            self.click("log:")
        elif (
            token.startswith(("slot:", "round:", "unit:", "one:", "roster:", "declare"))
            or not token
        ):
            ladder = self.fight.step != "declare" and token.startswith(("slot:", "round:"))
            self.layout.scrolled["round" if ladder else "roster"] += rows

    def page(self, width: int, height: int) -> list[Row]:
        """Painted afresh only when something that it shows has changed, so typing is free."""
        if self._shown is not self.fight or self._painted[0] != self._setting(width, height):
            foot = self._foot(width)
            rows = self.layout.page(self.table, width, height, foot, self._welcome())
            self._shown, self._painted = self.fight, (self._setting(width, height), rows)
        return self._painted[1]

    def _setting(self, width: int, height: int) -> object:
        return width, height, self.desk.settings.choices.tips, *self.layout.scrolled.values()

    def keyed(self, text: str) -> str:
        """Puts the user's own keys in place of {damage} and the like."""
        keys = self.desk.settings.keys
        return text.format_map({name: key_label(keys.get(name, f"/ {name}")) for name in BINDINGS})

    def _foot(self, width: int) -> list[Row]:
        fight, keys = self.fight, self.desk.settings.keys
        if fight.offers:
            more = f" (+{len(fight.offers) - 1} more)" if fight.offers[1:] else ""
            text = f"? {fight.offers[0].text} " + self.keyed("[{yes} yes, {dismiss} no]") + more
            return paragraph(text, width, "warn", f"key:{keys.get('yes', '')}", hang=2)
        tip = tip_for(self.table) if fight.tutorial and self.desk.settings.choices.tips else None
        return paragraph(self.keyed(f"Tip: {tip}"), width, "note", hang=2) if tip else []

    def _welcome(self) -> list[Row]:
        if self.fight.roster:
            return []
        keys = self.desk.settings.keys
        ways = {
            "add": "add monsters from the bestiary, or a character",
            "party": "bring in the lasting party",
        }
        rows: list[Row] = [[], [span("   Nobody is in this fight yet.", "strong")], []]
        for action, text in ways.items():
            click = f"key:{keys.get(action, '/')}"
            rows.append(
                [
                    span(f"   {self.keyed('{' + action + '}')}  ", "key", click),
                    span(text, "", click),
                ]
            )
        return [
            *rows,
            [],
            [span("   Or paste a stat block, or a whole room of them, right here.", "dim")],
        ]

    def next_step(self) -> tuple[str, str]:
        """The prompt, and what Enter does."""
        fight = self.fight
        if not fight.roster:
            return "", "add someone"
        if fight.step == "end":
            return "No slot is left.", "end the round"
        if fight.step == "declare":
            typed = any(
                fight.types_dice(who) for who in fight.combatants if who.side == fight.players
            )
            return (
                (f"Initiative d10 for {fight.players}:", "roll for me")
                if typed
                else ("", "roll initiative")
            )
        slot = fight.order[0]
        who = fight.combatants[slot.actor]
        if not slot.attacks:
            return "", "carry it out"
        crowd = (
            who.group and fight.order[1:2] and fight.combatants[fight.order[1].actor].tag == who.tag
        )
        die = "d100" if fight.on("percentile") else "d20"
        return f"{die} for {who.name}:", "roll for me" if fight.types_dice(
            who
        ) else "roll them all" if crowd else "roll"

    def prompt(self, width: int) -> Row:
        text, enter = self.next_step()
        typing = [span(" ", "cursor")] if text.endswith(":") else []
        return [
            span(f" {text} " if text else "", "title"),
            *typing,
            span(
                f" {'or ' * bool(typing)}⏎ to {enter}".replace("for me", "it"), "dim", "key:enter"
            ),
        ]

    def hints(self) -> Sequence[Hint]:
        fight, keys = self.fight, self.desk.settings.keys
        names = (*_HINTS[fight.step if fight.roster else "empty"].split(), "help")
        if fight.tutorial and self.desk.settings.choices.tips:
            names = (*names[:5], "tips", *names[5:])
        return [
            (keys[name], "tips off" if name == "tips" else name) for name in names if name in keys
        ]

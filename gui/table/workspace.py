"""The Table workspace. It has the keyboard: digits are dice, and letters are the shortcuts of gui/app/actions.py."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSplitter, QToolTip, QWidget

from ...core.formats.printouts.journal import journal_markdown
from ...core.formats.printouts.log import log_markdown
from ...core.model import Creature
from ...core.play.expedition.party import is_empty, living
from ...core.play.fight import count
from ...core.play.fight.records import PARTY
from ...core.play.table import rolls, rulings
from ...core.play.table.asking import Ask, is_one_roll, next_ask
from ..app.session import Session
from ..inventory.dragging import DraggedItem
from ..inventory.panel import InventoryPanel
from ..widgets.basics import GAP, caption, choice, column, literal, panel, passing_menu, row, tip
from ..widgets.files import file_to_save, write_file
from ..widgets.theme import theme
from ..widgets.view import View
from . import hints, menus
from .carrier import FightCarrier
from .command_bar import CommandBar
from .guide import Guide
from .log import Log
from .now import Now
from .rooms.finder import Finder
from .rooms.pane import KeyPane
from .rooms.steps import Steps
from .strip.contents import is_closing
from .strip.widget import Strip
from .timeline.widget import Timeline
lazy from ..editors.creature import edit_creature

_USUAL_HEIGHT = 760


class TableWorkspace(View):
    prep_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ask = Ask("nothing")
        self.combatant_menu: QMenu | None = None
        """The menu bar's, whose actions a right click repeats."""
        self._followed: object = None
        self.timeline, self.guide, self.log = Timeline(session), Guide(), Log()
        self.now = Now(session)
        self.command_bar = CommandBar(session, self.now)
        self.strip = Strip(session, self.command_bar.begin)
        self.inventory = InventoryPanel()
        self.inventory.own_items = lambda: session.campaign.items
        self.key = KeyPane(session, self.setFocus)
        self.steps = Steps(
            session, self.now.follow_up, self.now.open_menu, self.command_bar.begin, self.choose_fight
        )
        self.now.steps = self.steps.offers
        above = _split(self.timeline, self.key, 690, 320)
        log = panel(column(row(caption("Log"), None, self.key.opener), self.log, gap=4, margin=10))
        below = _split(self.now, log, 620, 390)
        for splitter in (above, below):
            splitter.setStretchFactor(1, 1)
        left = QWidget()
        left.setLayout(stacked := column(self.strip, above, self.guide, below, self.command_bar))
        stacked.setStretch(1, 1)
        self.splitters = {"below": below, "across": _split(left, self.inventory, 1030, 312)}
        self.setLayout(column(self.splitters["across"]))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Table")
        self.now.chips.pointed.connect(self.timeline.preview)
        self.now.chips.pointed.connect(self.strip.track.preview)
        self.inventory.catalogue.remarked.connect(partial(session.say, trouble=True))
        self.guide.turned.connect(self._redraw_guide_and_strip)
        self.timeline.menu_wanted.connect(self._open_row_menu)
        self.timeline.hovering.connect(self._on_hover)
        self.timeline.dropped.connect(self._on_drop)

    def redraw(self) -> None:
        session = self.session
        self.ask = next_ask(session.fight, session.campaign.seated, session.selection)
        follow = self._follow()
        self.key.redraw()
        self._redraw_guide_and_strip()
        self.timeline.redraw()
        if follow:
            self.timeline.reveal(session.selection[0])
        self.now.redraw(self.ask)
        self.log.show_events(session.campaign.events)
        self.inventory.show_carrier(session.selected and FightCarrier(session, session.selected))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The log takes a share of whatever height there is beyond a small laptop's."""
        spare = self.height() - theme.px(_USUAL_HEIGHT)
        self.splitters["below"].setMinimumHeight(theme.px(170) + spare // 3 if spare > 0 else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.now.type_key(event))
        # The Enter that ends a number must not go to the inventory, or whatever else had the keyboard.
        if self.now.box.typed:
            self.setFocus()

    def go_on(self) -> None:
        """The one key: finish what is half typed, or go to the next thing due."""
        if self.now.box.typed or self.now.following_up:
            self.now.submit()
        elif is_one_roll(self.session.fight, self.ask):
            self.now.press("R")
        elif self.ask.kind == "over" and is_empty(self.session.fight):
            self.session.party_wanted.emit()
        elif self.ask.kind == "over":
            self.now.exploring.go_on() if living(self.session.fight) else self.choose_fight()
        elif self.ask.kind == "initiative":
            self.session.play(rolls.roll_initiative)
        elif count.awaited(self.session.fight):
            wanted = f"type the {self.now.question.box}, or " if self.now.question.box else ""
            self.session.say(f"{self.ask.who[0].name} is up: {wanted}R to roll, or W to wait.")
        else:
            self.session.play(rolls.go_on)

    def begin_guide(self) -> None:
        self.guide.begin()
        self._redraw_guide_and_strip()

    def cancel(self) -> None:
        self.inventory.catalogue.put_away()
        self.command_bar.clear()
        self.setFocus()
        self.redraw()

    def for_chosen(self, command: Callable[..., str], **fixed: object) -> None:
        if self.session.selection:
            self.session.play(partial(command, who=self.session.selection, **fixed))

    def hurt(self) -> None:
        if self.now.takes_sign:
            self.now.type("-")
        elif self.session.selection:
            self.now.follow_up(self.now.questions.hurt(self.session.selection))

    def heal(self) -> None:
        if self.now.takes_sign:
            self.now.type("+")
        elif self.session.selection:
            self.now.follow_up(self.now.questions.heal(self.session.selection))

    def choose_side(self) -> None:
        if who := self.session.selected:
            self.session.select([c.id for c in self.session.fight.standing[who.side]])

    def choose_target(self) -> None:
        self._open(partial(menus.add_targets, session=self.session, correct=self.now.questions.correct))

    def choose_condition(self) -> None:
        self._open(
            partial(
                menus.add_conditions,
                session=self.session,
                name_another=partial(self.begin_command, "condition"),
            )
        )

    def choose_save(self) -> None:
        self._open(partial(menus.add_saves, session=self.session))

    def choose_number(self) -> None:
        who = self.session.selection
        self._open(
            partial(
                menus.add_numbers,
                ask=lambda number: self.now.follow_up(self.now.questions.set_number(who, number)),
            )
        )

    def choose_fight(self) -> None:
        Finder(self, self.session, self.prep_wanted.emit)

    def begin_command(self, verb: str) -> None:
        """In the command bar, with the chosen combatant's name filled in."""
        who = self.session.selected
        self.command_bar.begin(f'{verb} "{who.name}" ' if who else f"{verb} ")

    def name_for_players(self) -> None:
        if who := self.session.selected:
            self.command_bar.begin(f'seen "{who.group or who.name}" as ')

    def explain(self) -> None:
        if who := self.session.selected:
            QToolTip.showText(self._beside_the_row(), tip(hints.everything(self.session.fight, who)), self)

    def edit_sheet(self) -> None:
        def revise(creature: Creature) -> None:
            self.session.play(
                partial(rulings.revise, who=chosen[0], creature=creature, what="sheet changed by hand")
            )

        if (chosen := self.session.selection) and (who := self.session.selected):
            edit_creature(
                self,
                who.creature,
                self.session.fight.rules,
                revise,
                spells=tuple(self.session.campaign.spells),
            )

    def go_to_inventory(self) -> None:
        self.inventory.slots.begin()

    def roll_reaction(self) -> None:
        """With the Charisma of whoever is chosen."""
        speaker = self.session.selected
        self.session.play(
            partial(rulings.roll_reaction, speaker=speaker.id if speaker and speaker.side == PARTY else None)
        )

    def export_journal(self) -> None:
        campaign = self.session.campaign
        name = campaign.path.stem if campaign.path else "Campaign"
        if path := file_to_save(self, "Export the journal", f"{name} journal", ".md"):
            write_file(path, journal_markdown(name, campaign.journal()))
            self.session.say(f"The journal is in {path.name}.")

    def export_log(self) -> None:
        fight = self.session.fight
        if path := file_to_save(self, "Export the log", fight.name, ".md"):
            write_file(path, log_markdown(fight.name, self.session.campaign.events))
            self.session.say(f"The log is in {path.name}.")

    def _redraw_guide_and_strip(self) -> None:
        """A first round is about the count alone, unless there is ground to cover."""
        fight = self.session.fight
        self.guide.follow(fight)
        if self.guide.is_in_first_round and not is_closing(fight):
            self.strip.hide()
        else:
            self.strip.redraw()

    def _follow(self) -> bool:
        """Choose the player whose turn has come, once, so that the DM can then look at others."""
        ask, fight = self.ask, self.session.fight
        turn = (self.session.campaign.fight_id, fight.tick, ask.kind, ask.who[0].id if ask.who else None)
        is_new, self._followed = turn != self._followed, turn
        if is_new and ask.who and ask.who[0].side == PARTY:
            self.session.select([ask.who[0].id], redraw=False)
            return True
        return False

    def _open(self, fill: Callable[[QMenu], None]) -> None:
        if self.session.selection:
            fill(menu := passing_menu(self))
            self._pop_up(menu)

    def _pop_up(self, menu: QMenu) -> None:
        if menu.isEmpty():
            menu.deleteLater()
            self.session.say("There is nobody to choose from.")
            return
        menu.popup(self._beside_the_row())

    def _beside_the_row(self) -> QPoint:
        box = self.timeline.box_of(next(iter(self.session.selection), -1))
        return self.timeline.mapToGlobal(QPoint(int(self.timeline.columns.left), max(0, int(box.bottom()))))

    def _open_row_menu(self, clicked: list[int], point: QPoint) -> None:
        session, menu = self.session, passing_menu(self)
        chosen = session.selection
        if clicked[0] not in chosen:
            if any(session.fight.combatants[id_].stands for id_ in chosen):
                label = (
                    f"Aim {literal(session.fight.named(chosen))} at {literal(session.fight.named(clicked))}"
                )
                choice(menu, label, partial(menus.aim_at, session, chosen, clicked))
                menu.addSeparator()
            session.select(clicked)
        menu.addActions(self.combatant_menu.actions() if self.combatant_menu else [])
        menu.popup(point)

    def _on_hover(self, dragged: DraggedItem | None, who: int, free: bool) -> None:
        self.inventory.preview(dragged, who, free=free)

    def _on_drop(self, dragged: DraggedItem | None, who: int, free: bool) -> None:
        if dragged:
            self.inventory.drop(dragged, who, "carried", free)


def _split(first: QWidget, second: QWidget, *sizes: int) -> QSplitter:
    splitter = QSplitter(handleWidth=GAP, childrenCollapsible=False)
    splitter.addWidget(first)
    splitter.addWidget(second)
    splitter.setStretchFactor(0, 1)
    splitter.setSizes(list(sizes))
    return splitter

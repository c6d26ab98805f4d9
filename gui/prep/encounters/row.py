"""One line of an encounter: how many of what, with which hit points and arms, and when they come."""

from collections.abc import Callable
from functools import partial
from random import random

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QInputDialog, QMenu, QSizePolicy, QWidget

from ....core.analysis.warnings import opening_profile
from ....core.campaign.stocking import split
from ....core.describe.encounters import chief_strikes, rolled, stat_line
from ....core.describe.numbers import explain_armor, explain_initiative, explain_movement
from ....core.formats.typed import entries as typed
from ....core.formats.typed.figures import whole
from ....core.model import Creature, Entry
from ...widgets.basics import Label, button, choice, column, passing_menu, row, tip
from ...widgets.icons import icon
from ...widgets.theme import theme
from .editor import EncounterEditor, Seat
from .fields import StoredInput
lazy from ...editors.creature import edit_creature
lazy from .gear import GearDialog

_WIDTHS = {"count": (20, 40), "hp": (100, 40), "arms": (150, 0), "round": (0, 46), "buttons": (96, 0)}
"""Each column's fixed part, and the part that grows with the text. The name has what is left."""
_FARTHEST = 9999
_ROUND = whole(1, 1000).optional(1)


def column_width(name: str) -> int:
    fixed, growing = _WIDTHS[name]
    return fixed + theme.px(growing)


class EntryRow(QFrame):
    def __init__(self, editor: EncounterEditor) -> None:
        super().__init__()
        self._editor, self.seat = editor, Seat("foes", 0)
        self.name, self.remark, self.stats = (
            Label(role="strong"),
            Label(role="accent"),
            Label(role="small", wrap=True),
        )
        self.count = self._field("Count", "Change the count of {}", typed.with_count)
        self.hp = self._field("Hit points", "Set the hit points of {}", typed.with_hp)
        self.arms = self._field(
            "In hand", "Arm {}", lambda e, text: typed.with_arms(e, text, editor.session.campaign.items)
        )
        self.round = self._field(
            "Arrives in round", "Change when {} arrives", lambda e, t: replace(e, arrives=_ROUND.read(t))
        )
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.round.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hp.setPlaceholderText("roll at start")
        self._add_action(self.hp, "dice-five", "Roll now, or take the average", self._offer_hp)
        self._add_action(self.arms, "bag", "Whole inventory", self.equip)
        self.hidden = button("", self._toggle_hidden, "quiet", "eye", "Hidden from the players")
        self.hidden.setCheckable(True)
        self.more = button("", self._offer_more, "quiet", "dots-three", "More for this line")
        self.remove = button("", self._remove, "quiet", "x", "Remove this line")
        buttons = QWidget()
        buttons.setLayout(row(self.hidden, self.more, self.remove, gap=0))
        self._sized = {
            "count": self.count,
            "hp": self.hp,
            "arms": self.arms,
            "round": self.round,
            "buttons": buttons,
        }
        self.name.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        top = row(self.count, 2, self.name, self.remark, None, self.hp, self.arms, self.round, buttons, gap=6)
        self.setProperty("role", "card")
        self.setLayout(column(top, self.stats, gap=3, margin=8))

    def display(self, seat: Seat, entry: Entry) -> None:
        self.seat, rules = seat, self._editor.session.campaign.rules
        profile = opening_profile(entry.creature, rules)
        remarks = {"ally": seat.side == "party", "hidden": entry.hidden, "wounded": any(entry.wounds)}
        remarks[f"seen as {entry.creature.seen_as[:20]}"] = bool(entry.creature.seen_as)
        remarks[f"rank {entry.creature.rank}"] = bool(entry.creature.rank) and entry.at is None
        remarks[f"at {entry.at}′"] = entry.at is not None
        self.name.setText(entry.creature.name)
        self.name.setToolTip(tip("\n".join(filter(None, (entry.creature.name, entry.creature.notes[:400])))))
        self.remark.setText(" · ".join(word for word, holds in remarks.items() if holds).upper())
        self.stats.setText(stat_line(entry.creature, rules))
        self.stats.setToolTip(
            tip("\n".join(how(profile) for how in (explain_armor, explain_initiative, explain_movement)))
        )
        self.count.display(str(entry.count))
        self.hp.display(typed.hp_text(entry))
        self.hp.setToolTip(tip(self.hp.text()))
        self.arms.display(typed.arms_text(entry))
        self.arms.setPlaceholderText(", ".join(dict.fromkeys(s.name for s in chief_strikes(profile))))
        self.round.display(str(entry.arrives))
        self.hidden.setChecked(entry.hidden)
        self.hidden.setIcon(icon("eye-slash") if entry.hidden else icon("eye", "muted"))
        self.stats.setIndent(column_width("count") + 8)
        for name, widget in self._sized.items():
            widget.setFixedWidth(column_width(name))

    def edit(self) -> None:
        self._editor.leaving.emit()
        campaign, seat = self._editor.session.campaign, self.seat

        def done(creature: Creature) -> None:
            self._editor.revise(seat, "Edit {}", lambda entry: replace(entry, creature=creature))

        if entry := self._editor.entry(seat):
            edit_creature(self, entry.creature, campaign.rules, done, tuple(campaign.spells))

    def equip(self) -> None:
        self._editor.leaving.emit()
        GearDialog(self._editor, self.seat, self.window()).open()

    def mouseDoubleClickEvent(self, event: QMouseEvent, /) -> None:
        self.edit()

    def contextMenuEvent(self, event: QContextMenuEvent, /) -> None:
        self._menu().popup(event.globalPos())

    def _field(self, name: str, label: str, how: Callable[[Entry, str], Entry]) -> StoredInput:
        return StoredInput(
            self._editor, name, lambda text: self._revise(label, lambda entry: how(entry, text))
        )

    def _add_action(self, field: StoredInput, glyph: str, name: str, run: Callable[[], object]) -> None:
        action = field.addAction(icon(glyph, "muted"), field.ActionPosition.TrailingPosition)
        action.setText(name)
        action.triggered.connect(lambda: run())

    def _revise(self, label: str, how: Callable[[Entry], Entry]) -> None:
        self._editor.revise(self.seat, label, how)

    def _remove(self) -> None:
        self._editor.rewrite(self.seat, "Remove {}", lambda _: ())

    def _toggle_hidden(self) -> None:
        self._revise(
            "Hide {}" if self.hidden.isChecked() else "Reveal {}", lambda e: replace(e, hidden=not e.hidden)
        )

    def _name_for_players(self) -> None:
        def rename(name: str) -> None:
            self._editor.revise(
                seat,
                "Name {} for the players",
                lambda e: replace(e, creature=replace(e.creature, seen_as=name.strip())),
            )

        if entry := self._editor.entry(seat := self.seat):
            dialog = QInputDialog(self.window())
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.setWindowTitle("Name for the players")
            dialog.setLabelText("What the player view calls them. Leave it empty for their own name.")
            dialog.setTextValue(entry.creature.seen_as)
            dialog.textValueSelected.connect(rename)
            dialog.open()

    def _add_places(self, menu: QMenu) -> None:
        for rank, label in enumerate(("By their &weapons", "&Front rank", "&Second rank", "&Third rank")):
            choice(menu, label, partial(self._revise, "Place {}", partial(_in_rank, rank=rank)))
        choice(menu, "At so many feet, or &behind the party…", self._ask_place)

    def _ask_place(self) -> None:
        def place(feet: int) -> None:
            self._editor.revise(seat, "Place {}", lambda entry: replace(entry, at=feet))

        if entry := self._editor.entry(seat := self.seat):
            dialog = QInputDialog(self.window())
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.setWindowTitle("Where they stand")
            dialog.setLabelText("Feet from the party's front rank. Below 0 is behind it.")
            dialog.setIntRange(-_FARTHEST, _FARTHEST)
            dialog.setIntStep(5)
            dialog.setIntValue(-30 if entry.at is None else entry.at)
            dialog.intValueSelected.connect(place)
            dialog.open()

    def _offer_hp(self) -> None:
        menu = passing_menu(self)
        self._add_hp_choices(menu)
        menu.popup(self.hp.mapToGlobal(QPoint(0, self.hp.height())))

    def _offer_more(self) -> None:
        self._menu().popup(self.more.mapToGlobal(QPoint(0, self.more.height())))

    def _add_hp_choices(self, menu: QMenu) -> None:
        for text, label, how in (
            ("Roll hit points &now", "Roll {}", _rolled_anew),
            ("Roll them at the s&tart", "Leave {} to be rolled", partial(typed.with_hp, text="")),
            ("Take the a&verage", "Give {} average hit points", partial(typed.with_hp, text=typed.AVERAGE)),
        ):
            choice(menu, text, partial(self._revise, label, how))

    def _menu(self) -> QMenu:
        menu, editor, seat = passing_menu(self), self._editor, self.seat
        choice(menu, "&Edit this copy…", self.edit)
        choice(menu, "Whole &inventory…", self.equip)
        choice(menu, "Name for the &players…", self._name_for_players)
        self._add_places(menu.addMenu("&Where they stand"))
        choice(menu, "&Split the line", lambda: editor.rewrite(seat, "Split {}", split))
        choice(
            menu,
            "Make them &allies" if seat.side == "foes" else "Make them &foes",
            lambda: editor.change_sides(seat),
        )
        menu.addSeparator()
        self._add_hp_choices(menu)
        menu.addSeparator()
        choice(menu, "&Remove", self._remove)
        return menu


def _in_rank(entry: Entry, rank: int) -> Entry:
    return replace(entry, creature=replace(entry.creature, rank=rank), at=None)


def _rolled_anew(entry: Entry) -> Entry:
    return rolled(typed.with_hp(entry, ""), random)

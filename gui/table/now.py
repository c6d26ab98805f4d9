""" "Now": the one thing that the table is asked for, and what still fits for whoever is chosen."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from ...core.describe import fights
from ...core.describe.notices import notices
from ...core.play.fight import count
from ...core.play.fight.records import FOES
from ...core.play.table import answers
from ...core.play.table.asking import Ask, could_cast
from ...core.play.table.checks import Roll, parse_roll
from ..app.session import Session
from ..widgets.basics import Label, column, panel, passing_menu, row, tip
from ..widgets.keys import native
from . import hints
from .chips import Chip, Chips, Offer
from .dice_pad import ENTER, RUB_OUT, DiceBox, DicePad
from .exploring import Exploring
from .offers import PlanKeys, remedies, what_fits
from .questions import Question, Questions

_MOST_TYPED = 12


class Now(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.questions = Questions(session, self.follow_up)
        self.exploring = Exploring(session, self.follow_up, self.open_menu)
        self.question = Question("")
        self.following_up = False
        self.steps: Callable[[list[Offer]], list[Offer]] = list
        """What the room and the haul offer, around the chosen character's remedies."""
        self.pad: DicePad | None = None
        self._ask, self._plan_keys = Ask("nothing"), PlanKeys()
        self.title, self.detail = Label(role="heading"), Label(role="muted")
        self.also, self._fits_caption = Label(role="small"), Label(role="caption")
        self.notice = Label(role="notice", wrap=True)
        self.box, self.chips = DiceBox(), Chips()
        self.box.clicked.connect(self._open_pad)
        self._replies = [Chip(height=36) for _ in range(3)]
        for label in (self.title, self.detail, self.also, self._fits_caption):
            # Their text changes with every command, and must not make the panel lay itself out again.
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        asking = row(column(self.title, self.detail, gap=0), self.box, *self._replies, gap=6)
        asking.setStretch(0, 1)
        asking.setContentsMargins(12, 6, 8, 6)
        self._card = panel(asking, "card")
        heading = row(Label("NOW", "accent"), self.also)
        heading.setStretch(1, 1)
        self.setProperty("role", "panel")
        self.setLayout(
            column(
                heading, self.notice, self._card, 2, self._fits_caption, self.chips, None, gap=4, margin=10
            )
        )

    def redraw(self, ask: Ask) -> None:
        session, over = self._session, ask.kind == "over"
        self._ask = ask
        self._show(self.exploring.question() if over else self.questions.about(ask), following_up=False)
        self.also.setText(self.exploring.also() if over else self._also(ask))
        self.also.setToolTip(tip(self.also.text()))
        self.notice.setText("\n".join(notices(session.fight, session.campaign.events)))
        self.notice.setVisible(bool(self.notice.text()))
        offers = (
            self.exploring.offers(self.steps(remedies(session)))
            if over
            else what_fits(session, self._plan_keys)
        )
        self.chips.show_offers(offers)
        self._fits_caption.setText(self._caption(over, bool(offers)).upper())

    def follow_up(self, question: Question) -> None:
        self._show(question, following_up=True)

    def press(self, key: str) -> None:
        """A letter that a reply or a chip shows."""
        if chosen := next(
            (each for each in (*self.question.replies, *self.chips.offers) if each.key == key), None
        ):
            chosen.run()

    def type_key(self, event: QKeyEvent) -> bool:
        """Say whether the key was a part of the number asked for."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submit()
        elif event.key() == Qt.Key.Key_Backspace:
            self._rub_out()
        elif event.text().isascii() and event.text().isdecimal():
            self.type(event.text())
        else:
            return False
        return True

    @property
    def takes_sign(self) -> bool:
        """Whether + and - are now a part of the number, and not the keys for healing and damage."""
        return bool(self.box.typed) or self.question.signed

    def type(self, text: str) -> None:
        if not self.question.box:
            self._session.say("No dice are asked for just now. Space goes on, and / opens the command bar.")
        elif len(self.box.typed) < _MOST_TYPED:
            self.box.show_text(self.box.typed + text, self.question.box)
            if self.question.one_digit:
                self.submit()

    def submit(self) -> None:
        typed = self.box.typed.removeprefix("+")
        roll = parse_roll(typed)
        if typed and roll is None:
            self._session.say(f'"{typed}" is not a number or a sum, such as 12+2.', trouble=True)
        elif self.question.box:
            self.answer(roll)

    def answer(self, roll: Roll | None) -> None:
        self.box.show_text("", self.question.box)
        if self.question.submit:
            self.question.submit(roll.total if roll else None)
        else:
            self._session.play(answers.answer(self._session.fight, self._ask, roll))

    def _rub_out(self) -> None:
        self.box.show_text(self.box.typed[:-1], self.question.box)

    def _open_pad(self) -> None:
        self.pad = DicePad(self.box, self.question.dice, self._enter_from_pad, self._press_on_pad)
        self.pad.open()

    def _press_on_pad(self, key: str) -> None:
        if key == ENTER:
            self._enter_from_pad(self.box.typed)
        elif key == RUB_OUT:
            self._rub_out()
        else:
            self.type(key)

    def _enter_from_pad(self, typed: str) -> None:
        """It opens again for the next die of a run: the players' initiative, or the rest of an attack."""
        if self.pad:
            self.pad.close()
        was = self.question
        self.box.show_text(typed, was.box)
        self.submit()
        now, players = self.question, any(c.side != FOES for c in self._ask.who)
        if now.box in ("damage", "dice") or (was.one_digit and now.one_digit and players):
            self._open_pad()

    def _show(self, question: Question, following_up: bool) -> None:
        self.question, self.following_up = question, following_up
        self.title.setText(question.title)
        self.detail.setText(question.detail)
        self._card.setToolTip(
            tip("\n".join(filter(None, (question.title, question.reasons or question.detail))))
        )
        self.box.show_text("", question.box)
        self.box.setVisible(bool(question.box))
        for chip, reply in zip(self._replies, question.replies, strict=False):
            chip.show_offer(Offer(*reply))
        for nth, chip in enumerate(self._replies):
            chip.setVisible(nth < len(question.replies))

    def open_menu(self, fill: Callable[[QMenu], None]) -> None:
        fill(menu := passing_menu(self))
        corner = self._card.mapToGlobal(self._card.rect().topLeft())
        menu.popup(corner - QPoint(0, menu.sizeHint().height()))

    def _caption(self, over: bool, has_offers: bool) -> str:
        session, who = self._session, self._session.selected
        if over or who is None:
            return "What next" if over and has_offers else ""
        return (
            f"What fits {session.fight.named(session.selection)}"
            if has_offers
            else f"{who.name}: {fights.doing(session.fight, who)}"
        )

    def _also(self, ask: Ask) -> str:
        """A spell in danger, or else whatever shares this segment."""
        fight = self._session.fight
        casters = (c for c in fight.everyone if c.plan and c.plan.action.casts)
        if dangers := list(filter(None, (hints.danger(fight, caster) for caster in casters))):
            return "; ".join(dangers)
        if fight.standing[FOES] and all(foe.hidden for foe in fight.standing[FOES]):
            return native("Only hidden foes are left: choose them, then Shift+A reveals or Del removes")
        sharing = dict.fromkeys([*count.due_now(fight), *could_cast(fight, fight.segment)])
        others = [c.id for c in sharing if ask.who and c is not ask.who[0]]
        return f"Also on this segment: {fight.named(others)}" if others else ""

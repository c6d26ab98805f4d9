"""The strip at the table: choosing, dragging and pointing at tokens, and the line's few buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from ....core.play.fight.actions import walk
from ....core.play.fight.line import flight, ranks
from ....core.play.fight.records import FOES, PARTY
from ....core.play.fight.state import Fight, Plan
from ....core.play.table import moving
from ...app.session import Session
from ...widgets.basics import Label, button, choice, column, drop_down, passing_menu, row, tip
from ...widgets.painter import CENTER, Painter, feet
from ...widgets.theme import theme
from . import contents
from .contents import Band, Token
from .painting import Ruler, paint_arrow, paint_line, strip_height

_WIDTHS = {
    0: "In the &open",
    1: "&1 abreast",
    2: "&2 abreast: a 10′ passage",
    3: "&3 abreast",
    4: "&4 abreast",
}


class Track(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.tokens: list[Token] = []
        self.bands: list[Band] = []
        self._pulled: Token | None = None
        self._to: int | None = None
        self.setMouseTracking(True)
        self.setAccessibleName("The line")
        self.setToolTip(tip("Drag a token to plan a move. With Shift it is placed there, free."))

    @property
    def ruler(self) -> Ruler:
        return Ruler(QRectF(self.rect()), self.tokens)

    def redraw(self) -> None:
        self.tokens = contents.tokens(self._session.fight, self._session.selection)
        self.setFixedHeight(strip_height())
        self.preview(None)

    def preview(self, plan: Plan | None) -> None:
        """What a plan of the chosen combatant would cover. With none, it is the area of the one that it has."""
        fight, who = self._session.fight, self._session.selected
        shown = plan or (who.plan if who and who.plan and who.plan.power else None)
        self.bands = contents.bands(fight, who, shown) if who and shown and fight.line else []
        if who and plan and plan.feet:
            self.bands = [Band(who.at, who.at + plan.feet, plan.name)]
        self.update()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        ruler = self.ruler
        with Painter(self) as painter:
            paint_line(painter, ruler, self.bands, self._session.selection)
            for token, _, place in ruler.placed:
                if token == self._pulled and self._to is not None:
                    paint_arrow(painter, token, place, x := ruler.x(self._to))
                    label = QRectF(x - 24, 0, 48, theme.px(16))
                    painter.block(label, theme.colors.accent)
                    painter.words(
                        label, feet(abs(self._to - token.at)), theme.colors.on_accent, "tiny", True, CENTER
                    )

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        self._pulled, self._to = self.ruler.token_at(event.position()), None

    def mouseMoveEvent(self, event: QMouseEvent, /) -> None:
        ruler, fight = self.ruler, self._session.fight
        under = ruler.token_at(event.position())
        if self._pulled:
            self._to = None if under == self._pulled else ruler.feet_at(event.position().x())
        elif under:
            first = fight.combatants[under.who[0]]
            self.bands = contents.bands(fight, first, first.plan)
        else:
            self.preview(None)
        self.setCursor(Qt.CursorShape.OpenHandCursor if under else Qt.CursorShape.ArrowCursor)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent, /) -> None:
        token, to = self._pulled, self._to
        self._pulled = self._to = None
        if token is None:
            return
        self._session.select(token.who)
        if to is not None and to != token.at:
            go = moving.place if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else walk.go_to
            self._session.play(lambda fight: go(fight, token.who, to))

    def leaveEvent(self, event: QEvent, /) -> None:
        self.preview(None)


class Strip(QFrame):
    folded_changed = Signal(bool)

    def __init__(self, session: Session, begin_command: Callable[[str], object]) -> None:
        super().__init__()
        self._session, self._begin_command = session, begin_command
        self.folded = False
        self.track = Track(session)
        self.ground, self.chase = Label(role="small"), Label(role="small", wrap=True)
        self.engage = button("Engage", partial(session.play, moving.engage), name="Engage: skip the approach")
        self.pursue = button("Pursue", partial(session.play, _party_pursues))
        self.give_up = button("Let them go", partial(session.play, moving.call_off))
        self._fold = button("", self.toggle, "quiet", "caret-up", "Fold the line away, or show it")
        self._more = button("", self._offer_more, "quiet", "dots-three", "Distance and width")
        self._side = QWidget()
        self._side.setLayout(
            column(self.ground, row(self._fold, self._more, self.engage, None, gap=0), gap=2)
        )
        self._folded_ground = Label(role="small")
        self._unfold = button("", self.toggle, "quiet", "caret-down", "Show the line")
        top = row(self._side, self.track, self._unfold, self._folded_ground, gap=4)
        top.setStretch(1, 1)
        top.setStretch(3, 1)
        self._chasing = QWidget()
        self._chasing.setLayout(chasing := row(self.chase, self.pursue, self.give_up))
        chasing.setStretch(0, 1)
        self.setProperty("role", "panel")
        self.setLayout(layout := column(top, self._chasing, gap=2))
        layout.setContentsMargins(10, 3, 10, 3)

    def toggle(self) -> None:
        self.folded = not self.folded
        self.folded_changed.emit(self.folded)
        self.redraw()

    def redraw(self) -> None:
        fight = self._session.fight
        self.setVisible(shown := is_shown(fight))
        if not shown:
            return
        for widget in (self._side, self.track):
            widget.setVisible(not self.folded)
        for widget in (self._unfold, self._folded_ground):
            widget.setVisible(self.folded)
        for label in (self.ground, self._folded_ground):
            label.setText(contents.ground(fight))
        self._side.setFixedWidth(theme.px(90) + 66)
        self.engage.setVisible(contents.is_closing(fight))
        self.track.redraw()
        self.chase.setText("  ".join(sentences := contents.chase(fight)))
        self._chasing.setVisible(bool(sentences))
        is_chased = any(flight.pursues(fight, c) for c in fight.everyone)
        self.pursue.setVisible(bool(flight.fugitives(fight, FOES)) and not is_chased)
        self.give_up.setVisible(is_chased)

    def _offer_more(self) -> None:
        menu, session = passing_menu(self), self._session
        choice(menu, "Form up again at a &distance…", partial(self._begin_command, "distance "))
        menu.addSeparator()
        for width, label in _WIDTHS.items():
            narrow = partial(session.play, partial(moving.set_width, abreast=width))
            choice(menu, label, narrow, session.fight.width == width)
        drop_down(menu, self._more)


def is_shown(fight: Fight) -> bool:
    """There is nothing to place between fights."""
    return fight.line and bool(fight.standing[FOES]) and not fight.beaten


def _party_pursues(fight: Fight) -> str:
    """Those who fight in melee go, or failing them everyone."""
    party = fight.standing[PARTY]
    return moving.pursue(fight, [c.id for c in [c for c in party if ranks.wants_melee(c)] or party])

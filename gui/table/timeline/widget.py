"""The timeline widget: choosing rows, dragging bars, and dropping items on combatants."""

import time
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QScrollBar, QToolTip, QWidget

from ....core.play.fight.plans import timing
from ....core.play.fight.records import PARTY
from ....core.play.fight.state import Plan
from ....core.play.table import planning
from ....core.rules.initiative import SEGMENTS
from ...app.session import Session
from ...inventory.dragging import DraggedItem, Hover
from ...widgets.basics import tip
from ...widgets.keys import native
from ...widgets.painter import CENTER, Painter, width_of
from ...widgets.theme import theme, tint
from .. import hints
from .painting import Columns, paint_count, paint_row, paint_side
from .rows import Fold, Row, folds, plan_bar, row_of
from .stacking import Stack, kept_in_place
from .turns import paint_turns

_POINTER_RESTS = 2.0
"""Seconds without moving, after which the pointer is aiming at nothing and rows may be tidied."""


class _Pull(NamedTuple):
    """A bar being dragged: along its row to hold it, or to another row to aim it."""

    fold: Fold
    plan: Plan
    hold: int | None = None
    target: Fold | None = None


class Timeline(QWidget):
    menu_wanted = Signal(list, QPoint)
    hovering = Signal(object, int, bool)
    """A dragged item over a combatant's row, as for the inventory panel; None once it has left."""
    dropped = Signal(object, int, bool)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.folds: list[Fold] = []
        self.unfolded: set[str] = set()
        self._stack = Stack([], 0)
        self._preview: tuple[int, Plan] | None = None
        self._pull: _Pull | None = None
        self._offered: tuple[int, str] | None = None
        self._moved_at = 0.0
        self._rows: dict[int, tuple[Row, bool]] = {}
        """What each row in view says, and whether it is chosen."""
        self._backdrop: tuple[object, int] = (None, 0)
        self._scroll = QScrollBar(self)
        self._scroll.setAccessibleName("Scroll the timeline")
        self._scroll.valueChanged.connect(lambda: self.update())
        self.setMouseTracking(True)
        self.setAccessibleName("Timeline")
        self.setMinimumSize(theme.px(560), theme.px(150))

    @property
    def columns(self) -> Columns:
        return Columns(self.width() - 6 * self._scroll.isVisible(), self._session.fight.rules)

    def redraw(self) -> None:
        fresh = folds(self._session.fight, self._session.campaign.seated, self.unfolded)
        aiming = time.monotonic() - self._moved_at < _POINTER_RESTS
        self.folds = kept_in_place(self.folds, fresh) if aiming else fresh
        self._stack = Stack(
            [fold[0].side if fold else None for fold in self.folds],
            self.height() - self.columns.header - 6,
            self._stack.row_height if aiming else None,
        )
        self._scroll.setRange(0, max(0, self._stack.height - self.height() + self.columns.header + 6))
        self._scroll.setPageStep(self.height())
        self._scroll.setVisible(self._scroll.maximum() > 0)
        pointing, self._preview, self._pull = self._preview or self._pull, None, None
        self._repaint_changes(bool(pointing))

    def tidy(self) -> None:
        self._moved_at = 0
        self.redraw()

    def preview(self, plan: Plan | None) -> None:
        """On the chosen combatant's row."""
        self._preview = (self._session.selection[0], plan) if plan and plan.lands is not None else None
        self.update()

    def box_of(self, who: int) -> QRectF:
        """Of the row that a combatant is in."""
        nth = next((nth for nth, fold in enumerate(self.folds) if any(c.id == who for c in fold)), None)
        return QRectF() if nth is None else self._box(nth)

    def reveal(self, who: int) -> None:
        box = self.box_of(who)
        if box and (below := box.bottom() - self.height() + 6) > 0:
            self._scroll.setValue(self._scroll.value() + round(below))
        elif box and (above := self.columns.header - box.top()) > 0:
            self._scroll.setValue(self._scroll.value() - round(above))

    def step(self, by: int, extend: bool = False) -> None:
        """Choose the row above or below."""
        rows, chosen = [fold for fold in self.folds if fold], self._session.selection
        at = [nth for nth, fold in enumerate(rows) if any(c.id in chosen for c in fold)]
        if rows:
            nth = ((max(at) if by > 0 else min(at)) + by if at else 0) % len(rows)
            self._session.select(list(dict.fromkeys([*chosen * extend, *(c.id for c in rows[nth])])))
            self.reveal(rows[nth][0].id)

    def unfold(self, unfolded: bool) -> None:
        groups = {self._session.fight.combatants[id_].group for id_ in self._session.selection}
        self.unfolded = self.unfolded | groups if unfolded else self.unfolded - groups
        self._moved_at = 0
        self._session.select(self._session.selection[:1] if unfolded else self._session.selection)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            fold = self._fold_at(QPointF(event.pos()))
            text = hints.for_cell(self._session.fight, fold, self.columns, event.pos().x()) if fold else ""
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroll.setGeometry(
            self.width() - 11, self.columns.header, 10, self.height() - self.columns.header - 6
        )
        self.tidy()

    def leaveEvent(self, event: QEvent) -> None:
        self.tidy()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll.setValue(self._scroll.value() - (event.pixelDelta().y() or event.angleDelta().y() // 2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        fold = self._fold_at(event.position())
        if not fold or event.button() != Qt.MouseButton.LeftButton:
            return
        self._session.select(self._clicked(fold, event.modifiers()))
        if plan := self._bar_at(event.position()):
            self._pull = _Pull(fold, plan)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._moved_at = time.monotonic()
        point, pull = event.position(), self._pull
        if pull is None:
            self.setCursor(
                Qt.CursorShape.OpenHandCursor if self._bar_at(point) else Qt.CursorShape.ArrowCursor
            )
            return
        over = self._fold_at(point)
        elsewhere = over and over[0] is not pull.fold[0] and pull.plan.action.aimed
        hold = min(SEGMENTS, max(1, self.columns.segment_at(point.x())))
        self._pull = (
            pull._replace(hold=None, target=over) if elsewhere else pull._replace(hold=hold, target=None)
        )
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pull, self._pull = self._pull, None
        who = [c.id for c in pull.fold] if pull else []
        if pull and pull.target:
            self._session.play(partial(planning.aim, who=who, targets=[c.id for c in pull.target]))
        elif pull and pull.hold and self._pulled(pull).lands != pull.plan.lands:
            self._session.play(partial(planning.hold, who=who, segment=pull.hold))
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if fold := self._fold_at(event.position()):
            self.unfold(fold[0].group not in self.unfolded)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if fold := self._fold_at(QPointF(event.pos())):
            self.menu_wanted.emit([c.id for c in fold], event.globalPos())

    def show_hover(self, hover: Hover | None) -> None:
        if hover and (fold := self._fold_at(QPointF(hover.point))):
            self._offer(hover.dragged, fold[0].id, hover.free)
        else:
            self._offer(None, 0, False)

    def take_drop(self, hover: Hover) -> None:
        if fold := self._fold_at(QPointF(hover.point)):
            self.dropped.emit(hover.dragged, fold[0].id, hover.free)

    def paintEvent(self, event: QPaintEvent) -> None:
        fight, columns, colors = self._session.fight, self.columns, theme.colors
        with Painter(self) as painter:
            painter.block(self.rect(), colors.panel, 10)
            painter.setClipRect(self.rect().adjusted(0, 0, 0, -6))
            if fight.is_counting:
                paint_count(painter, columns, self.height(), fight, fight.name)
            else:
                paint_turns(
                    painter, columns, self.height(), fight, fight.name, self._session.campaign.wandering
                )
            painter.setClipRect(self.rect().adjusted(0, columns.header, 0, -6))
            top = columns.header - self._scroll.value()
            for side, y in self._stack.captions:
                paint_side(painter, QRectF(0, top + y, columns.left, self._stack.caption_height), side)
            for nth in self._stack.rows_between(event.rect().top() - top, event.rect().bottom() - top):
                stale = event.region().intersected(self._box(nth).toAlignedRect())
                if self.folds[nth] and not stale.isEmpty():
                    self._paint_fold(painter, columns, nth, stale.boundingRect().left() < int(columns.left))
            if self._is_new_table():
                self._paint_no_foes(painter)

    def _repaint_changes(self, everything: bool) -> None:
        """Painting is most of what an action costs, and most actions change two or three rows."""
        fight, before, was, self._rows = self._session.fight, self._rows, self._backdrop, {}
        layout = fight.is_counting and (fight.name, fight.rules, self._stack.tops, self._stack.captions)
        self._backdrop = layout, fight.tick
        if everything or not layout or layout != was[0]:
            self.update()
            return
        if fight.tick != was[1]:
            self.update(self.rect().adjusted(int(self.columns.left), 0, 0, 0))
        for nth in self._stack.rows_between(self._scroll.value(), self._scroll.value() + self.height()):
            if before.get(nth) != (self._row(nth) if self.folds[nth] else None):
                self.update(self._box(nth).toAlignedRect())

    def _row(self, nth: int) -> tuple[Row, bool]:
        if nth not in self._rows:
            fold, chosen = self.folds[nth], self._session.selection
            self._rows[nth] = row_of(self._session.fight, fold), any(c.id in chosen for c in fold)
        return self._rows[nth]

    def _is_new_table(self) -> bool:
        """A party, to whom nothing has happened yet."""
        fight = self._session.fight
        return {c.side for c in fight.combatants} == {PARTY} and not self._session.campaign.events

    def _paint_no_foes(self, painter: Painter) -> None:
        hint = native("No foes yet. Press N and type 6 goblins, or Ctrl+R to go to a prepared room.")
        box = QRectF(0, 0, width_of(hint) + 40, theme.px(44))
        box.moveCenter(QPointF(self.width() / 2, self.height() - theme.px(44)))
        painter.block(box, theme.colors.raised, 8)
        painter.words(box, hint, theme.colors.text, align=CENTER)

    def _paint_fold(self, painter: Painter, columns: Columns, nth: int, figures: bool) -> None:
        box, fold, (row, chosen) = self._box(nth), self.folds[nth], self._row(nth)
        fight, colors = self._session.fight, theme.colors
        row = self._with_preview(row, fold)
        if chosen:
            painter.block(box.adjusted(5, 0, -5, 0), tint(colors.side(row.side), 0.14))
            painter.block(QRectF(5, box.y() + 3, 3, box.height() - 6), colors.side(row.side), 1.5)
        offered = self._offered and self._offered[0] == fold[0].id and self._offered[1]
        if offered or (self._pull and self._pull.target and self._pull.target[0] is fold[0]):
            painter.outline(box.adjusted(5, 0, -5, 0), colors.accent_text, dashed=True)
        paint_row(
            painter,
            columns,
            box,
            row._replace(bars=(), spans=(), endings=(), pi_mark=None, note="") if offered else row,
            fight.segment,
            figures,
        )
        if offered:
            painter.words(box.adjusted(columns.left + 8, 0, -8, 0), offered, colors.accent_text, bold=True)

    def _with_preview(self, row: Row, fold: Fold) -> Row:
        if self._pull and self._pull.fold[0] is fold[0] and (self._pull.hold or self._pull.target):
            plan = self._pulled(self._pull)
        elif self._preview and any(c.id == self._preview[0] for c in fold):
            plan = self._preview[1]
        else:
            return row
        others = (
            bar._replace(style="ghost", label="", warning=None) if bar.style == "plan" else bar
            for bar in row.bars
        )
        return row._replace(bars=(*others, plan_bar(self._session.fight, fold, plan, "preview")), note="")

    def _pulled(self, pull: _Pull) -> Plan:
        plan = Plan.of(pull.plan.action, pull.plan.record())
        plan.hold = pull.hold or plan.hold
        plan.targets = tuple(c.id for c in pull.target) if pull.target else plan.targets
        if not plan.started:
            plan.starts, plan.lands = timing(self._session.fight, pull.fold[0], plan, pull.fold[0].pi or 0)
        return plan

    def _offer(self, dragged: DraggedItem | None, who: int, free: bool) -> None:
        self._offered = dragged and (who, hints.for_offer(self._session.fight, dragged, who, free))
        self.hovering.emit(dragged, who, free)
        self.update()

    def _clicked(self, fold: Fold, keys: Qt.KeyboardModifier) -> list[int]:
        ids, chosen = [c.id for c in fold], self._session.selection
        if keys & Qt.KeyboardModifier.ControlModifier:
            return [id_ for id_ in chosen if id_ not in ids] if ids[0] in chosen else chosen + ids
        if keys & Qt.KeyboardModifier.ShiftModifier:
            ends = [
                nth
                for nth, each in enumerate(self.folds)
                if each is fold or any(c.id in chosen for c in each)
            ]
            return [c.id for each in self.folds[ends[0] : ends[-1] + 1] for c in each]
        return ids

    def _box(self, nth: int) -> QRectF:
        columns, stack = self.columns, self._stack
        return QRectF(
            0, columns.header - self._scroll.value() + stack.tops[nth], columns.width, stack.row_height
        )

    def _fold_at(self, point: QPointF) -> Fold | None:
        nth = self._stack.row_at(point.y() - self.columns.header + self._scroll.value())
        return self.folds[nth] if nth is not None and point.y() >= self.columns.header else None

    def _bar_at(self, point: QPointF) -> Plan | None:
        fold = self._fold_at(point)
        if not fold or not (plan := fold[0].plan) or plan.lands is None:
            return None
        box = self.columns.bar_box(plan_bar(self._session.fight, fold, plan, "plan"), self.box_of(fold[0].id))
        return plan if box.left() <= point.x() <= box.right() else None

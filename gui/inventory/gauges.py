"""Movement, AC, initiative and the load meter, with what a move in hand would make of them."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QHelpEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ...core.describe import numbers as wording
from ...core.model import total
from ...core.rules.load.schemes import STONE, Load
from ...core.rules.profile import Profile
from ..widgets.basics import tip
from ..widgets.painter import CENTER, Painter, feet, signed, width_of
from ..widgets.theme import theme, tint


class Tile(NamedTuple):
    name: str
    figure: str
    merit: int
    """Higher is better."""
    reasons: str


def tiles(profile: Profile) -> list[Tile]:
    rules, word = profile.rules, "Def." if profile.rules.delvers else "AC"
    melee, missile = total(profile.ac_melee), total(profile.ac_missile)
    by_side = rules.initiative == "side"
    return [
        Tile("move", feet(profile.movement), profile.movement, wording.explain_movement(profile)),
        Tile(
            f"{word} melee",
            wording.ac_figure(melee, rules),
            -melee,
            wording.explain_ac(profile.ac_melee, "melee", rules),
        ),
        Tile(
            f"{word} missile",
            wording.ac_figure(missile, rules),
            -missile,
            wording.explain_ac(profile.ac_missile, "missiles", rules),
        ),
        Tile("initiative", "–", 0, "Under side initiative no modifier applies")
        if by_side
        else Tile(
            "initiative", signed(profile.initiative), profile.initiative, wording.explain_initiative(profile)
        ),
    ]


class Gauges(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self.previewed: list[Tile] = []
        self._profile: Profile | None = None
        self._preview: Profile | None = None
        self._note = ""
        self.setAccessibleName("Movement, armor class, initiative and load")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_profile(self, profile: Profile, preview: Profile | None = None, note: str = "") -> None:
        if (profile, preview, note) != (self._profile, self._preview, self._note):
            self._profile, self._preview, self._note = profile, preview, note
            self.tiles, self.previewed = tiles(profile), tiles(preview) if preview else []
            self.setAccessibleDescription("\n".join(tile.reasons for tile in self.tiles))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(280), theme.px(118))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(118))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip and self._profile:
            under = [
                tile.reasons
                for nth, tile in enumerate(self.tiles)
                if self._tile_box(nth).contains(event.pos())
            ]
            QToolTip.showText(
                event.globalPos(), tip(under[0] if under else _limits(self._profile.load)), self
            )
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QToolTip.showText(
                self.mapToGlobal(self.rect().bottomLeft()), tip(self.accessibleDescription()), self
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._profile:
            return
        with Painter(self) as painter:
            for nth, tile in enumerate(self.tiles):
                self._paint_tile(
                    painter, self._tile_box(nth), tile, self.previewed[nth] if self.previewed else tile
                )
            load, after = self._profile.load, (self._preview or self._profile).load
            # Its first band would give a monster's own pace the lie.
            if load.cn or after.cn or self._profile.creature.speed is None:
                self._paint_meter(painter, load, after)
            text = f"With this: {after.carried}" if self._preview else load.summary
            if not (load.edges or self._preview):
                text = f"{load.carried}, which slows nobody" if load.cn else "Carries nothing"
            color = theme.colors.accent_text if self._preview else theme.colors.text
            painter.words(
                QRect(0, theme.px(98), self.width(), theme.px(20)),
                f"{text} · {self._note}" if self._note else text,
                color,
            )

    def _tile_box(self, nth: int) -> QRect:
        step = (self.width() + 6) / 4
        return QRect(round(nth * step), 0, round(step) - 6, theme.px(60))

    def _paint_tile(self, painter: Painter, box: QRect, tile: Tile, after: Tile) -> None:
        colors, changes = theme.colors, after.figure != tile.figure
        painter.block(box, colors.raised, 8)
        if self.hasFocus():
            painter.outline(box, colors.accent_text, 8)
        top = box.adjusted(0, 0 if changes else theme.px(7), 0, 0)
        size = "title" if width_of(tile.figure, "title", True) < box.width() - 4 else "body"
        painter.words(
            QRect(top.x(), top.y(), top.width(), theme.px(28)), tile.figure, colors.text, size, True, CENTER
        )
        painter.words(
            QRect(top.x(), top.y() + theme.px(26), top.width(), theme.px(15)),
            tile.name if width_of(tile.name, "small") <= box.width() else tile.name.split()[-1],
            colors.muted,
            "small",
            align=CENTER,
        )
        if changes:
            color = colors.good if after.merit > tile.merit else colors.bad
            painter.words(
                box.adjusted(0, theme.px(40), 0, 0), f"→ {after.figure}", color, "body", True, CENTER
            )

    def _paint_meter(self, painter: Painter, load: Load, after: Load) -> None:
        """A cell for each movement rate, filled as far as the load has gone through it."""
        colors, names = theme.colors, _band_names(load)
        step = (self.width() + 2) / max(1, len(names))
        now, then = _filled(load), _filled(after)
        for nth, name in enumerate(names):
            cell = QRectF(nth * step, theme.px(69), step - 2, theme.px(10))
            painter.block(cell, colors.control, 3)
            change = tint(colors.bad if then > now else colors.good, 0.7)
            for reach, color in (
                (max(now, then), change if then != now else colors.accent),
                (min(now, then), colors.accent),
            ):
                if reach > nth:
                    painter.block(
                        QRectF(cell.x(), cell.y(), cell.width() * min(1, reach - nth), cell.height()),
                        color,
                        3,
                    )
            here = nth < now <= nth + 1 or (now == nth == 0)
            label = QRectF(cell.x(), cell.bottom() + 1, cell.width(), theme.px(16))
            painter.words(label, name, colors.text if here else colors.muted, "small", here, CENTER)


def _band_names(load: Load) -> list[str]:
    if load.scheme == "shifts":
        return [f"{movement // 10}″" for movement in (*(edge.movement for edge in load.edges), 0)]
    return [feet(edge.movement) for edge in load.edges]


def _filled(load: Load) -> float:
    """In cells of the meter."""
    if load.scheme == "shifts":
        return min(max(load.amount, 0), len(load.edges)) + 1
    floor = 0.0
    for nth, edge in enumerate(load.edges):
        if load.amount <= edge.limit:
            return nth + (load.amount - floor) / ((edge.limit - floor) or 1)
        floor = edge.limit
    return len(load.edges) + 0.01


def _limits(load: Load) -> str:
    if load.scheme == "shifts":
        return load.reasons
    stone = load.scheme == "stone"
    lines = [
        f"{e.movement}' up to {e.limit:,.0f} cn" + (f" ({e.limit / STONE:.1f} stone)" if stone else "")
        for e in load.edges
    ]
    return "\n".join([load.summary, *lines])

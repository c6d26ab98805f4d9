"""The shop: shelves to browse, with prices, weights and starting kits."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTabBar, QTreeWidget, QTreeWidgetItem, QWidget

from ....core.describe.shelves import SHELVES, Ware, shelf
from ....core.library.lots import Lot
from ....core.model import Creature, Item, Rules
from ....core.rules import shop
from ...widgets.basics import Label, button, column, row, tip
from ...widgets.theme import theme

_COLUMNS = ("Item", "What it does", "Weight", "Price")
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Shop(QWidget):
    def __init__(self, take: Callable[[list[Lot]], object], leave: Callable[[], None]) -> None:
        super().__init__()
        self._take, self._leave = take, leave
        self._customer: tuple[Creature, Rules, tuple[Item, ...], bool] | None = None
        self._wares: list[Ware] = []
        self.title = Label(role="heading")
        self.shelves = QTabBar()
        self.shelves.setAccessibleName("Shelves")
        self.shelves.setExpanding(False)
        for name in SHELVES:
            self.shelves.addTab(name)
        self.shelves.currentChanged.connect(self._turn)
        self.list = QTreeWidget()
        self.list.setAccessibleName("For sale")
        self.list.setHeaderLabels(_COLUMNS)
        for nth in (2, 3):
            self.list.headerItem().setTextAlignment(nth, _RIGHT)
        self.list.setRootIsDecorated(False)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.list.itemDoubleClicked.connect(self._buy)
        self.list.currentItemChanged.connect(self._describe)
        self.about = Label(role="muted", wrap=True)
        self.buy = button("Buy", self._buy, "primary", "shopping-cart")
        self.back = button("Back to the sheet", leave, "quiet", "arrow-left")
        how = Label("Double-click or Enter takes one. Left and Right change the shelf.", "small")
        parts = (
            row(self.title, None, self.back),
            self.shelves,
            self.list,
            self.about,
            row(how, None, self.buy),
        )
        self.setLayout(column(*parts, margin=12))
        self.setFocusProxy(self.list)
        self.list.installEventFilter(self)
        theme.changed.connect(self._stock)

    def display(self, buyer: Creature, rules: Rules, own_items: Iterable[Item], paying: bool) -> None:
        self._customer = buyer, rules, tuple(own_items), paying
        self.title.setText(f"Shop for {buyer.name}")
        self.buy.setText("Buy" if paying else "Add for nothing")
        self._stock()

    def eventFilter(self, watched: object, event: object, /) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QKeyEvent.Type.KeyPress):
            return False
        key = event.key()
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if key == Qt.Key.Key_Right else -1
            self.shelves.setCurrentIndex((self.shelves.currentIndex() + step) % len(SHELVES))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._buy()
        elif key == Qt.Key.Key_Escape:
            self._leave()
        else:
            return False
        return True

    def _turn(self) -> None:
        self.list.clear()
        self.list.scrollToTop()
        self._stock()

    def _stock(self) -> None:
        """The rows are kept, so that the list stays where it is after a purchase."""
        if not self._customer:
            return
        buyer, rules, own, paying = self._customer
        self._wares = shelf(SHELVES[self.shelves.currentIndex()], buyer, rules, own, paying)
        if self.list.topLevelItemCount() != len(self._wares):
            self.list.clear()
            self.list.addTopLevelItems([QTreeWidgetItem() for _ in self._wares])
        purse = shop.purse(buyer.inventory)
        for nth, ware in enumerate(self._wares):
            if line := self.list.topLevelItem(nth):
                _fill(line, ware, is_dear=paying and ware.price > purse)
        if not self.list.currentIndex().isValid():
            self.list.setCurrentIndex(self.list.model().index(0, 0))
        self._describe()

    @property
    def _chosen(self) -> Ware | None:
        nth = self.list.currentIndex().row()
        return self._wares[nth] if 0 <= nth < len(self._wares) else None

    def _describe(self) -> None:
        ware = self._chosen
        self.about.setText(ware.about if ware else "")
        self.buy.setEnabled(bool(ware and ware.lots))

    def _buy(self) -> None:
        if (ware := self._chosen) and ware.lots:
            self._take(ware.lots)


def _fill(line: QTreeWidgetItem, ware: Ware, is_dear: bool) -> None:
    price = shop.money(ware.price) if ware.price else "–"
    for nth, text in enumerate(
        (ware.name, ware.does, ware.weight, f"too dear: {price}" if is_dear else price)
    ):
        line.setText(nth, text)
        line.setToolTip(nth, tip(ware.about))
        line.setForeground(nth, theme.colors.muted if is_dear or nth in (1, 2) else theme.colors.text)
        if nth > 1:
            line.setTextAlignment(nth, _RIGHT)

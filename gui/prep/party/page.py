"""The Party page: who sits where, the chosen member's sheet, and what they carry."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget

from ....core.library.lots import Lot
from ....core.model import Member
from ....core.play.expedition import resting
from ....core.rules import shop
from ....core.rules.advancement import with_saves_following
from ...app.session import Session
from ...editors.controls import Context
from ...editors.form import Form
from ...inventory.dragging import DraggedItem
from ...inventory.panel import InventoryPanel
from ...widgets.basics import Label, button, caption, column, panel, row, scrolling, tip
from ...widgets.keys import native
from ...widgets.theme import theme
from ...widgets.view import View
from .carrier import MemberCarrier
from .forms import MEMBER
from .newcomer import Newcomer
from .roster import Roster
from .shop import Shop
lazy from .marching import MarchingOrder


class PartyPage(View):
    import_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen = 0
        self._seat = 0
        self._adding = False
        self.roster = Roster()
        self.roster.currentRowChanged.connect(self.choose)
        self.roster.ticked.connect(self._attend)
        self.roster.reseated.connect(self._reseat)
        self.roster.given.connect(self._give)
        self.roster.remove_wanted.connect(self._remove)
        self.add = button("Add", self.start_adding, glyph="user-plus")
        self.march = button("Marching order…", lambda: MarchingOrder(self.session, self.window()).open())
        self.rest = button("Everyone rests", self._rest, glyph="moon")
        self.rest.setToolTip(
            tip("Memorize again every spell that the party has cast, and end what has a duration.")
        )
        self._tools = (
            button("", lambda: self.roster.step(-1), "quiet", "arrow-up", native("Seat earlier (Alt+Up)")),
            button("", lambda: self.roster.step(1), "quiet", "arrow-down", native("Seat later (Alt+Down)")),
            button("", self._remove, "quiet", "trash", "Remove from the party (Delete)"),
        )
        self.form = Form[Member](MEMBER, self._store)
        self.form.setContentsMargins(14, 10, 14, 10)
        self.newcomer = Newcomer(session, self._keep_adding, self.import_wanted.emit)
        self._browsing = False
        self.shop = Shop(self._buy, partial(self._browse, False))
        self.browse = button("Shop", lambda: self._browse(not self._browsing), glyph="storefront")
        self.pay = QCheckBox("Pay")
        self.pay.setToolTip(tip("Pay for new items from this character's coins."))
        self.pay.toggled.connect(self.redraw)
        self.purse = Label(role="strong")
        self.inventory = InventoryPanel()
        self.inventory.own_items = lambda: self.session.campaign.items
        self.inventory.catalogue.remarked.connect(partial(self.session.say, trouble=True))
        self._lay_out()

    @property
    def member(self) -> Member | None:
        """The one whose sheet is open. When that one is gone, whoever has the seat."""
        party = self.session.campaign.party
        if self._adding or not party:
            return None
        return next((m for m in party if m.id == self._chosen), party[min(self._seat, len(party) - 1)])

    def redraw(self) -> None:
        campaign, member = self.session.campaign, self.member
        if member:
            self._chosen, self._seat = member.id, campaign.party.index(member)
            self.form.display(member, Context(campaign.rules, tuple(campaign.spells)), member.id)
            self.purse.setText(shop.money(shop.purse(member.creature.inventory)))
        else:
            self.newcomer.display()
        if member and self._browsing:
            self.shop.display(member.creature, campaign.rules, campaign.items, self.pay.isChecked())
        self._middle.setCurrentIndex((2 if self._browsing else 0) if member else 1)
        self.roster.show_party(campaign.party, self._seat if member else -1)
        self.inventory.show_carrier(
            MemberCarrier(self.session, member, self.pay.isChecked()) if member else None
        )
        for widget in (self.inventory, self._counter):
            widget.setVisible(member is not None)
        for tool in self._tools:
            tool.setEnabled(member is not None)
        self.march.setVisible(campaign.rules.positions == "line")
        self._seating.setVisible(bool(campaign.party))
        spent = any(each != resting.rested(each) for each in campaign.party)
        self.rest.setEnabled(spent or campaign.expedition.unrested > 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self.roster if self.member else self.newcomer.form.control("Name")).setFocus()

    def choose(self, seat: int) -> None:
        if seat >= 0:
            self.form.flush()
            self._chosen, self._adding = self.session.campaign.party[seat].id, False
            self.redraw()

    def start_adding(self) -> None:
        self.form.flush()
        self._adding = True
        self.redraw()
        self.newcomer.form.focus_on("Name")

    def _lay_out(self) -> None:
        how = Label("Drag to change seats. Untick whoever is absent tonight.", "small", wrap=True)
        heading = row(caption("Seating order"), None, *self._tools, gap=0)
        self._seating = panel(
            column(heading, self.roster, how, self.march, row(self.add, self.rest, None), margin=10)
        )
        self._middle = QStackedWidget()
        self._middle.addWidget(scrolling(self.form))
        self._middle.addWidget(scrolling(self.newcomer))
        self._middle.addWidget(self.shop)
        self._counter = panel(row(self.browse, self.pay, None, self.purse, margin=8))
        self.setLayout(row(self._seating, panel(column(self._middle)), column(self._counter, self.inventory)))
        theme.changed.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        # The sides grow more slowly than the text, which leaves the sheet room at the largest size.
        self._seating.setFixedWidth(110 + theme.px(130))
        for widget in (self.inventory, self._counter):
            widget.setFixedWidth(150 + theme.px(180))

    def _store(self, member: Member, field: str) -> None:
        before = self.form.value.creature
        with self.session.editing(f"{before.name}: {field}") as edit:
            edit.put_member(replace(member, creature=with_saves_following(before, member.creature)))

    def _keep_adding(self) -> None:
        self._adding = True

    def _browse(self, wanted: bool) -> None:
        """One who walks into the shop means to pay."""
        self.form.flush()
        self._browsing = wanted
        self.pay.setChecked(wanted)
        self.redraw()
        (self.shop if wanted else self.roster).setFocus()

    def _buy(self, lots: list[Lot]) -> None:
        carrier = self.inventory.carrier
        if carrier and (refused := carrier.acquire(carrier.id, lots)):
            self.session.say(" ".join(entry.why for entry in refused), trouble=True)

    def _attend(self, seat: int, here: bool) -> None:
        member = self.session.campaign.party[seat]
        with self.session.editing(f"{member.creature.name} is {'back' if here else 'absent'}") as edit:
            edit.put_member(replace(member, absent=not here))

    def _reseat(self, seat: int) -> None:
        if member := self.member:
            order = [other.id for other in self.session.campaign.party if other.id != member.id]
            order.insert(max(0, seat), member.id)
            with self.session.editing(f"Reseat {member.creature.name}") as edit:
                edit.seat(order)

    def _give(self, dragged: DraggedItem, seat: int) -> None:
        self.inventory.drop(dragged, self.session.campaign.party[seat].id, "carried", free=True)

    def _remove(self) -> None:
        self.form.flush()
        if member := self.member:
            with self.session.editing(f"Remove {member.creature.name}") as edit:
                edit.remove_member(member.id)

    def _rest(self) -> None:
        with self.session.editing("Everyone rests") as edit:
            self.session.campaign.rest_in(edit)

"""A member of the party, as the inventory panel sees one in Prep."""

from msgspec.structs import replace

from ....core.model import Inventory, Item, Member, Place
from ....core.play.fight.gear import moved
from ....core.play.fight.records import Transfer
from ....core.rules import shop
from ...app.session import Session
from ...inventory.carrier import Carrier


class MemberCarrier(Carrier):
    def __init__(self, session: Session, member: Member, shopping: bool) -> None:
        super().__init__(member.id, member.creature, session.campaign.rules, member.conditions)
        self._session, self._shopping = session, shopping

    def others(self) -> dict[int, str]:
        return {id_: member.creature.name for id_, member in self._party().items() if id_ != self.id}

    def transfer(self, transfer: Transfer, free: bool) -> None:
        with self._session.attempting():
            giver, taker = (self._party()[id_].creature for id_ in (transfer.source, transfer.destination))
            item = giver.inventory.take(transfer.item_id, transfer.count)[1].label
            label = f"Move {item}" if giver is taker else f"{giver.name} gives {item} to {taker.name}"
            self._store(label, moved(giver.inventory, taker.inventory, transfer))

    def restock(self, carrier: int, inventory: Inventory, label: str) -> None:
        self._store(label, {carrier: inventory})

    def acquire(self, carrier: int, item: Item, place: Place) -> None:
        with self._session.attempting():
            buyer = self._party()[carrier].creature
            price = shop.price_of(item, self.rules) if self._shopping else 0
            if price == 0:
                self._store(f"{buyer.name} gets {item.label}", {carrier: buyer.inventory.add(item, place)})
                return
            after = shop.bought(buyer, item, place, self.rules)
            label = f"{buyer.name} buys {item.label} for {shop.money(price or 0)}"
            self._store(
                label, {carrier: after}, news=f"{label}, and has {shop.money(shop.purse(after))} left."
            )

    def _party(self) -> dict[int, Member]:
        return {member.id: member for member in self._session.campaign.party}

    def _store(self, label: str, inventories: dict[int, Inventory], news: str = "") -> None:
        with self._session.editing(label) as edit:
            for id_, inventory in inventories.items():
                member = self._party()[id_]
                edit.put_member(replace(member, creature=replace(member.creature, inventory=inventory)))
            if news:
                self._session.say(news)

"""A member of the party, as the inventory panel sees one in Prep."""

from random import random

from msgspec.structs import replace

from ....core.formats.typed.lists import Refused
from ....core.library.lots import Lot, rolled_items, shares
from ....core.model import Creature, Inventory, Member, Place
from ....core.play.fight.gear import moved
from ....core.play.fight.records import Transfer
from ....core.rules import shop
from ....core.rules.armor.outfit import with_inventory
from ....core.rules.stowing import ready_for, stowed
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

    def acquire(self, carrier: int, lots: list[Lot], place: Place | None = None) -> list[Refused] | None:
        with self._session.attempting():
            party, refused = self._party(), list[Refused]()
            inventories: dict[int, Inventory] = {}
            present = (id_ for id_, member in party.items() if not member.absent)
            for id_, share in shares(lots, [carrier], present).items():
                taker, items = party[id_].creature, rolled_items(share, random)
                where = place if id_ == carrier else None
                ready = taker.inventory if where else ready_for(taker.inventory, items)
                if self._shopping:
                    after, unpaid = shop.shopped(replace(taker, inventory=ready), items, where, self.rules)
                    inventories[id_] = taker.inventory if len(unpaid) == len(items) else after
                    refused += [Refused(item.label, why) for item, why in unpaid]
                else:
                    inventories[id_] = stowed(ready, items, where)
            self._take_in(carrier, lots, inventories)
            return refused
        return None

    def revise(self, creature: Creature, label: str) -> None:
        with self._session.editing(f"{creature.name}: {label}") as edit:
            edit.put_member(replace(self._party()[self.id], creature=creature))

    def _take_in(self, carrier: int, lots: list[Lot], inventories: dict[int, Inventory]) -> None:
        taker = self._party()[carrier].creature
        what, left = (
            lots[0].label if len(lots) == 1 else f"{len(lots)} things",
            shop.purse(inventories[carrier]),
        )
        if self._shopping and (paid := shop.purse(taker.inventory) - left) > 0:
            label = f"{taker.name} buys {what} for {shop.money(paid)}"
            self._store(label, inventories, news=f"{label}, and has {shop.money(left)} left.")
        else:
            self._store(f"{taker.name} gets {what}", inventories)

    def _party(self) -> dict[int, Member]:
        return {member.id: member for member in self._session.campaign.party}

    def _store(self, label: str, inventories: dict[int, Inventory], news: str = "") -> None:
        with self._session.editing(label) as edit:
            for id_, inventory in inventories.items():
                member = self._party()[id_]
                edit.put_member(replace(member, creature=with_inventory(member.creature, inventory)))
            if news:
                self._session.say(news)

"""A combatant, as the inventory panel sees it."""

from functools import partial

from ...core.errors import Illegal
from ...core.fight import gear, intents, orders, rulings
from ...core.fight.plans import obstacle
from ...core.fight.state import Combatant, Fight, Transfer
from ...core.model import Inventory, Item, Place
from ...core.rules.initiative import reaching_time
from ..app.session import Session
from ..inventory.carrier import Carrier


def price_of(fight: Fight, transfer: Transfer) -> str:
    actor = gear.mover(fight, transfer)
    if actor is None or not fight.begun or not orders.takes_time(fight, transfer):
        return ""
    plan = intents.handle(fight, actor, transfer)
    price = "the round's action" if fight.by_side else f"{plan.speed} segment{'s' * (plan.speed > 1)}"
    return price + ", no time" * bool(obstacle(fight, actor, plan))


class FightCarrier(Carrier):
    def __init__(self, session: Session, combatant: Combatant) -> None:
        fight = session.fight
        super().__init__(combatant.id, combatant.creature, fight.rules, combatant.conditions, fight.ground)
        self._session = session
        self._combatant = combatant

    def remarks(self) -> str:
        creature, profile = self.creature, self._combatant.profile
        lines: list[str] = []
        if creature.attacks:
            printed = (s for s in profile.strikes.values() if not s.improvised)
            morale = [f"morale {creature.morale}"] if creature.morale else []
            lines.append(
                " · ".join(
                    [f"THAC0 {profile.thac0}", *(f"{s.name} {s.damage_text}" for s in printed), *morale]
                )
            )
        if creature.specials:
            lines.append(", ".join(creature.specials))
        if creature.spent:
            lines.append("Spent: " + ", ".join(spell.name for spell in creature.spent))
        return "\n".join(line if len(line) < 140 else line[:139] + "…" for line in lines)

    def others(self) -> dict[int, str]:
        allies = self._session.fight.combatants
        near = (
            c for c in allies if c.id != self.id and c.side == self._combatant.side and c.status != "absent"
        )
        return {c.id: c.name for c in near}

    def price(self, transfer: Transfer) -> str:
        return price_of(self._session.fight, transfer)

    def reach(self, place: Place) -> int:
        return 0 if self._session.fight.by_side else reaching_time(self.creature.inventory, place, self.rules)

    def transfer(self, transfer: Transfer, free: bool) -> None:
        def command(fight: Fight) -> str:
            timed = not free and bool(price_of(fight, transfer))
            try:
                return orders.transfer(fight, transfer, free=not timed)
            except Illegal as refusal:
                raise Illegal(
                    f"{refusal}{' Hold Shift as you drop it to take no time.' * timed}"
                ) from refusal

        self._session.play(command)

    def restock(self, carrier: int, inventory: Inventory, label: str) -> None:
        self._session.play(partial(rulings.restock, carrier=carrier, inventory=inventory, what=label))

    def acquire(self, carrier: int, item: Item, place: Place) -> None:
        self._session.play(partial(rulings.gain, carrier=carrier, item=item, place=place))

"""A combatant, as the inventory panel sees it."""

from functools import partial

from ...core.describe.abilities import abilities
from ...core.describe.figures import brief
from ...core.errors import Illegal
from ...core.formats.typed.lists import Refused
from ...core.library.lots import Lot
from ...core.model import Creature, Inventory, Place
from ...core.play.fight import gear
from ...core.play.fight.actions import item as item_action
from ...core.play.fight.records import Transfer
from ...core.play.fight.state import Combatant, Fight
from ...core.play.table import rulings
from ...core.rules.initiative import reaching_time
from ..app.session import Session
from ..inventory.carrier import Carrier

_LONGEST_REMARK = 260


class FightCarrier(Carrier):
    def __init__(self, session: Session, combatant: Combatant) -> None:
        fight = session.fight
        super().__init__(combatant.id, combatant.creature, fight.rules, combatant.conditions, fight.ground)
        self._session = session
        self._combatant = combatant
        if fight.is_town:
            self.ground_name = "The stash in town"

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
        lines += [f"• {ability.line}" for ability in abilities(creature)]
        if creature.hit_dice and creature.spells:
            lines.append("• Spells: " + ", ".join(spell.name for spell in creature.spells))
        if creature.spent:
            lines.append("Spent: " + ", ".join(spell.name for spell in creature.spent))
        return "\n".join(brief(line, _LONGEST_REMARK) for line in lines)

    def others(self) -> dict[int, str]:
        allies = self._session.fight.combatants
        near = (
            c for c in allies if c.id != self.id and c.side == self._combatant.side and c.status != "absent"
        )
        return {c.id: c.name for c in near}

    def price(self, transfer: Transfer) -> str:
        return item_action.price(self._session.fight, transfer)

    def reach(self, place: Place) -> int:
        return self._session.fight.order.length(reaching_time(self.creature.inventory, place, self.rules))

    def transfer(self, transfer: Transfer, free: bool) -> None:
        def command(fight: Fight) -> str:
            try:
                return item_action.order(fight, transfer, free)
            except Illegal as refusal:
                if free or not gear.takes_time(fight, transfer):
                    raise
                raise Illegal(f"{refusal} Hold Shift as you drop it to take no time.") from refusal

        self._session.play(command)

    def restock(self, carrier: int, inventory: Inventory, label: str) -> None:
        self._session.play(partial(rulings.restock, owner=carrier, inventory=inventory, what=label))

    def acquire(self, carrier: int, lots: list[Lot], place: Place | None = None) -> list[Refused] | None:
        return (
            []
            if self._session.play(partial(rulings.gain, owners=[carrier], lots=lots, place=place))
            else None
        )

    def revise(self, creature: Creature, label: str) -> None:
        self._session.play(partial(rulings.revise, who=self.id, creature=creature, what=label))

"""The load schemes: from an inventory to a movement rate, and what that rate costs."""

from collections.abc import Callable
from typing import NamedTuple

from ...model import SLOTS, Creature, Inventory, Item, Modifiers, Rules, explain, total
from ...model.tables.shapes import SHIFT_TRACK, UNBURDENED, Penalty
from .shifts import steps

STONE = 150
"""In coins."""
_NO_PENALTY = Penalty(UNBURDENED, 0, 0, 0, 0)


class Edge(NamedTuple):
    """The most that can be carried at a movement rate, in coins or in steps."""

    movement: int
    limit: float


class Load(NamedTuple):
    scheme: str
    cn: float
    edges: tuple[Edge, ...] = ()
    steps: Modifiers = ()

    @property
    def amount(self) -> float:
        """What the edges measure."""
        return total(self.steps) if self.scheme == "shifts" else self.cn

    @property
    def edge(self) -> Edge | None:
        return next((edge for edge in self.edges if self.amount <= edge.limit), None)

    @property
    def band(self) -> int:
        """The movement of a man under this load."""
        if not self.edges:
            return UNBURDENED
        return edge.movement if (edge := self.edge) else 0

    @property
    def carried(self) -> str:
        """The load in the scheme's own language."""
        if self.scheme == "shifts":
            return f'{self.amount:g} step{"" if abs(self.amount) == 1 else "s"}: {self.band // 10}"'
        if self.scheme == "stone":
            return f"{self.cn / STONE:.1f} stone ({coins(self.cn)})"
        return coins(self.cn)

    @property
    def summary(self) -> str:
        if not self.edges or self.scheme == "shifts":
            return self.carried
        if edge := self.edge:
            return f"{self.carried}, {coins(edge.limit - self.cn)} to spare"
        return f"{self.carried}, {coins(self.cn - self.edges[-1].limit)} too much"

    @property
    def reasons(self) -> str:
        return f"{self.summary} ({explain(self.steps)})" if self.scheme == "shifts" else self.summary


def coins(cn: float) -> str:
    return f"{round(cn, 1):,.10g} cn"


def weight_of(item: Item, rules: Rules) -> float:
    """Of the whole stack, with whatever it holds."""
    felt = item.full_weight / item.capacity if item.full_weight and item.capacity else 1
    return _weight_of_one(item, rules) * item.count + felt * contents_weight(item, rules)


def contents_weight(item: Item, rules: Rules) -> float:
    return sum(weight_of(inner, rules) for inner in item.contents)


def is_overfull(item: Item, rules: Rules) -> bool:
    return 0 < item.capacity < contents_weight(item, rules)


def hands_needed(inventory: Inventory) -> int:
    """More than two is flagged and never refused: it is the DM's call."""
    return sum(2 if item.weapon and item.weapon.two_handed else 1 for item in inventory.hands)


def cost_of(item: Item, rules: Rules) -> float:
    """Of the whole stack, in gold pieces, by the price list in force."""
    row = rules.tables.armor.get(item.armor)
    if item.cost is None and row:
        return (row.bx_gp if rules.price_list == "bx" else row.campaign_gp) * item.count
    return (item.cost or 0) * item.count


def load_of(creature: Creature, rules: Rules) -> Load:
    inventory = creature.inventory
    # Rounded, so that three bolts of a third of a coin cannot tip a load over an edge.
    cn = round(sum(weight_of(item, rules) for slot in SLOTS for item in inventory.at(slot)), 6)
    if creature.carries and rules.load != "none":
        return Load(
            "coins", cn, (Edge(UNBURDENED, creature.carries), Edge(UNBURDENED // 2, 2 * creature.carries))
        )
    if creature.speed is not None and not inventory:
        return Load("none", cn)
    return _SCHEMES[rules.load](creature, rules, cn)


def movement_of(creature: Creature, load: Load) -> int:
    """Feet a turn. A load slows a monster in the same proportion as a man."""
    if creature.movement is not None:
        return creature.movement
    return load.band if creature.speed is None else creature.speed * load.band // UNBURDENED


def encounter_speed(movement: int) -> int:
    return movement // 3


def penalty_of(creature: Creature, load: Load, rules: Rules) -> Penalty:
    """What the load costs, with only the figures of the setting in force. Being slow by nature costs nothing."""
    pace = load.band if creature.speed is not None else movement_of(creature, load)
    rows = rules.tables.penalties
    row = next((row for row in rows if row.movement <= pace), rows[-1])
    if rules.load_penalty == "none" or rules.load == "none":
        return _NO_PENALTY
    return Penalty(pace, 0, row.flat, row.flat, row.flat) if rules.load_penalty == "flat" else row


def _weight_of_one(item: Item, rules: Rules) -> float:
    row = rules.tables.armor.get(item.armor)
    if item.weight is not None or row is None:
        return item.weight or 0
    listed = row.bx_cn if rules.price_list == "bx" else row.campaign_cn
    if item.kind == "armor" and item.bonus > 0:
        listed /= 2
    return listed * rules.tables.figures.elven_percent / 100 if item.elven else listed


def _by_stone(creature: Creature, rules: Rules, cn: float) -> Load:
    fifth = creature.abilities.strength * STONE / 5
    *edges, last = (Edge(band.movement, band.fifths * fifth) for band in rules.tables.bands if band.fifths)
    dragged = sum(weight_of(item, rules) for item in creature.inventory.dragged)
    return Load("stone", cn, (*edges, Edge(last.movement, last.limit + min(dragged, last.limit / 2))))


def _by_coins(creature: Creature, rules: Rules, cn: float) -> Load:
    more = sum(t.amount for item in creature.inventory.worn for t in item.traits if t.has == "carrying")
    edges = tuple(Edge(band.movement, band.coins + more) for band in rules.tables.bands if band.coins)
    return Load("coins", cn, edges)


def _by_shifts(creature: Creature, rules: Rules, cn: float) -> Load:
    edges = tuple(Edge(movement, step) for step, movement in enumerate(SHIFT_TRACK))
    return Load("shifts", cn, edges, steps(creature, rules))


_SCHEMES: dict[str, Callable[[Creature, Rules, float], Load]] = {
    "stone": _by_stone,
    "coins": _by_coins,
    "shifts": _by_shifts,
    "none": lambda creature, rules, cn: Load("none", cn),
}

"""One attack against one target. The table, the exact odds and the simulation all resolve it here."""

from ..dice import Chance, die
from ..model import Modifiers, total
from .armor.soak import Hit, Soak
from .strikes import Strike
from .traits import Traits


class Matchup:
    def __init__(
        self,
        strike: Strike,
        thac0: int,
        ac: Modifiers,
        soak: Soak,
        traits: Traits,
        automatic: bool,
        doubled: bool,
        barred: bool = False,
    ) -> None:
        self.strike = strike
        self.thac0 = thac0
        self.ac = ac
        self.soak = soak
        self.traits = traits
        """The target's."""
        self.doubled = doubled
        self.par = thac0 - total(ac) - total(strike.to_hit)
        """The d20 that exactly meets the AC, which may be off the die."""
        self.needs = 1 if automatic else min(20, max(2, self.par))
        """The lowest d20 that hits: a natural 1 misses and a natural 20 hits. 1 means no roll is needed."""
        self.bonus = total(strike.damage)
        """To damage."""
        self.touch = strike.dice.highest <= 0
        """The attack deals no damage."""
        self.barred = barred
        """A ward keeps the attacker from touching the target."""
        self.harmless = barred or traits.stops(strike.kinds)
        self.lessened = bool(traits.holding("lesser damage", strike.kinds))

    @property
    def chance(self) -> float:
        return (21 - self.needs) / 20

    def hits(self, d20: int, bonus: int = 0) -> bool:
        """A bonus on this one roll moves neither a natural 1 nor a natural 20."""
        if bonus and self.needs > 1 and 1 < d20 < 20:
            return d20 + bonus >= self.par
        return d20 >= self.needs

    def damage(self, rolled: int) -> int:
        """With modifiers, before armor: at least 1, unless the attack is a mere touch."""
        return 0 if self.touch else max(1, rolled + self.bonus)

    def hit(self, d20: int | None, damage: int, armor_dice: tuple[int, ...] = (), bonus: int = 0) -> Hit:
        """`d20` is None when the table only says that it hit."""
        times = 2 if self.doubled else 1
        most = self.damage(self.strike.dice.highest)
        if self.lessened:
            damage = self.traits.lessened(damage, self.strike.kinds, self.strike.dice.count)
        margin = 0 if d20 is None else d20 + bonus - self.par
        return Hit(
            (damage if damage > 0 else min(1, most)) * times, margin, d20 == 20, most * times, armor_dice
        )

    def soaked(self, hit: Hit) -> int:
        """What gets through the armor."""
        return self.soak.through(hit) if hit.damage and not self.barred else 0

    def dealt(self, hit: Hit) -> int:
        """What gets past the target's traits as well."""
        return self.traits.through(self.soaked(hit), self.strike.kinds)

    def roll_damage(self, chance: Chance) -> int:
        return self.damage(self.strike.dice.roll(chance))

    def roll_armor(self, chance: Chance) -> tuple[int, ...]:
        return tuple([die(6, chance) for _ in range(self.soak.dice)]) if self.soak.dice else ()

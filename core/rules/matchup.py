"""One attack against one target. The table, the exact odds and the simulation all resolve it here."""

from collections.abc import Sequence

from msgspec import Struct

from ..dice import Chance, die
from ..model import Modifiers, total
from .armor.soak import Hit, Soak
from .strikes import Strike


class Matchup(Struct, frozen=True):
    strike: Strike
    thac0: int
    ac: Modifiers
    soak: Soak
    par: int
    """The d20 that exactly meets the AC, which may be off the die."""
    needs: int
    """The lowest d20 that hits: a natural 1 misses and a natural 20 hits. 1 means no roll is needed."""
    bonus: int
    """To damage."""
    touch: bool
    """The attack deals no damage."""
    doubled: bool
    harmless: bool
    """The target is immune to this weapon."""
    plain: bool
    """Damage goes through as rolled."""

    @classmethod
    def of(
        cls,
        strike: Strike,
        thac0: int,
        ac: Modifiers,
        soak: Soak,
        *,
        automatic: bool,
        doubled: bool,
        harmless: bool,
    ) -> Matchup:
        par = thac0 - total(ac) - total(strike.to_hit)
        needs = 1 if automatic else min(20, max(2, par))
        touch = strike.dice.highest <= 0
        plain = soak == Soak() and not (doubled or harmless)
        return cls(strike, thac0, ac, soak, par, needs, total(strike.damage), touch, doubled, harmless, plain)

    @property
    def chance(self) -> float:
        return (21 - self.needs) / 20

    def damage(self, rolled: int) -> int:
        """With modifiers, before armor: at least 1, unless the attack is a mere touch."""
        damage = rolled + self.bonus
        return 0 if self.touch else damage if damage > 1 else 1

    def hit(self, d20: int | None, damage: int, armor_dice: Sequence[int] = ()) -> Hit:
        """`d20` is None when the table only says that it hit."""
        times = 2 if self.doubled else 1
        most = self.damage(self.strike.dice.highest)
        margin = 0 if d20 is None else d20 - self.par
        return Hit(
            (damage if damage > 0 else min(1, most)) * times, margin, d20 == 20, most * times, armor_dice
        )

    def dealt(self, hit: Hit) -> int:
        return 0 if self.harmless or not hit.damage else self.soak.through(hit)

    def roll_damage(self, chance: Chance) -> int:
        return self.damage(self.strike.dice.roll(chance))

    def roll_armor(self, chance: Chance) -> tuple[int, ...]:
        return tuple([die(6, chance) for _ in range(dice)]) if (dice := self.soak.dice) else ()

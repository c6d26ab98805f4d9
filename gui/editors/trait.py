"""The list of traits on a creature, an item or a condition. A new sort of trait is a row of the table."""

from ...core.formats.typed.figures import BONUS, DICE, KINDS, TAG, TAGS, TEXT, whole
from ...core.model import Trait
from .fields import COLUMNS, FormField, line
from .tabbed import Variant, variants

_KINDS = "Such as fire, sleep or poison. Write an exception as: not magic."
_CREATURES = "Tags, sizes or conditions, such as undead, large or flying. Empty is anyone."


def _kinds(label: str, span: int = COLUMNS) -> FormField:
    return line(label, "to", KINDS, span, hint=_KINDS)


def _cases(label: str = "Against", hint: str = _CREATURES) -> FormField:
    return line(label, "to", TAGS, 4, hint=hint)


def _bonus(label: str = "Bonus", hint: str = "") -> FormField:
    return line(label, "amount", BONUS, 2, hint=hint)


def _figure(label: str, least: int, most: int) -> FormField:
    return line(label, "amount", whole(least, most), 3)


_USING = (line("Only with the attack", "using", TAG, 2),)
_SORTS: dict[str, tuple[Variant, ...]] = {
    "": (
        Variant("Immunity", Trait("immunity", ("fire",)), (_kinds("Takes no damage from"),)),
        Variant("Resistance", Trait("resistance", ("fire",)), (_kinds("Takes half damage from"),)),
        Variant("Harmed only by", Trait("harmed only by", ("fire",)), (_kinds("Harmed only by"),)),
        Variant("Regeneration", Trait("regeneration", amount=1), (
            line("Hit points a round", "amount", whole(1, 100), 2),
            line("Starts after, rounds", "delay", whole(0, 100).optional(0), 2),
            line("Rises after, rounds", "dice", DICE.optional(""), 2, hint="Dice. Empty stays down at 0."),
            _cases("But not from", _KINDS),
        )),
    ),
    "Attacking": (
        Variant("Bonus to hit", Trait("attack", amount=1), (_bonus(), _cases()), _USING),
        Variant("Weapon's special foe", Trait("bane", ("undead",), 3), (
            _bonus("Enchantment against it", "In all: 3 for a sword +1, +3 against undead."), _cases(),
        )),
        Variant("Extra damage", Trait("extra damage", dice="1d6"), (
            line("More damage", "dice", DICE, 2), _cases("The weapon counts as", "Such as magic or fire."),
        )),
        Variant("Damage with given weapons", Trait("weapon damage", amount=1), (_bonus(),)),
        Variant("Only some weapons", Trait("strikes only with", ("edged",)), (
            _cases("Can use only", "A kind such as edged, or a name such as dagger."),
        )),
        Variant("Double damage", Trait("double damage"), (_cases(hint=f"{_CREATURES} Or: melee."),), _USING),
        Variant("Hits without a roll", Trait("sure hit"), (_cases(),), _USING),
        Variant("Attacks as a monster", Trait("attacks as", amount=8), (_figure("Hit Dice", 1, 99),)),
        Variant("Heads", Trait("heads", amount=8), (_figure("Damage that costs an attack", 1, 100),)),
        Variant("Pack", Trait("pack", amount=5), (_figure("How many make one attack", 1, 100),)),
        Variant("Only in a herd", Trait("herd", amount=20), (_figure("How many it takes", 2, 100), *_USING)),
        Variant("Largest foe first", Trait("largest prey")),
        Variant("Strikes to subdue", Trait("subdues")),
        Variant("Long reach", Trait("reach", amount=15), (_figure("Feet", 5, 100), _cases())),
        Variant("Limit on one target", Trait("mob", amount=8), (_figure("How many can attack it", 1, 100),)),
        Variant("All in its path", Trait("overrun", amount=40, during="charging"), (_figure("Feet", 5, 200),), _USING),
        Variant("Second blow comes last", Trait("late blow")),
        Variant("Backstab", Trait("backstab")),
    ),
    "Defending": (
        Variant("Harder to hit", Trait("armor", amount=1), (_bonus(), _cases(hint=f"{_CREATURES} Or: melee."))),
        Variant("Bonus to saves", Trait("save", amount=2), (_bonus(), _cases(hint=f"{_KINDS} Empty is all."))),
        Variant("Always saves", Trait("sure save", ("fire",)), (_kinds("Against"),)),
        Variant("Less on each die", Trait("lesser damage", ("fire",), 1), (_bonus("Taken off"), _kinds("From", 4))),
        Variant("Barrier", Trait("barrier", ("undead",)), (_cases("Keeps off in melee"),)),
        Variant("Turns magic back", Trait("reflection", ("spell",)), (_kinds("Turns back"),)),
        Variant("Swallows magic", Trait("absorption", ("curse",)), (_kinds("Swallows"),)),
    ),
    "Weaknesses": (
        Variant("Hit without a roll", Trait("exposed")),
        Variant("Killed by a blow", Trait("slain by", ("edged",)), (_kinds("Killed by any blow that is"),)),
        Variant("Armor is useless", Trait("no armor")),
    ),
    "Initiative and morale": (
        Variant("Initiative", Trait("initiative", amount=1), (_bonus(),)),
        Variant("Fixed initiative die", Trait("initiative die", amount=6), (_figure("Counts as", 1, 6),)),
        Variant("Surprises", Trait("surprise", amount=3), (_figure("Chances in 6", 1, 6),)),
        Variant("Alert", Trait("alertness", amount=1), (_figure("Is surprised, chances in 6", 0, 6),)),
        Variant("Morale in some case", Trait("morale", ("fire",), 8), (
            line("Morale", "amount", whole(2, 12), 2), _cases("When", "A kind of damage, or blood, melee or pack."),
        )),
        Variant("Flees from", Trait("flees from", ("fire",)), (_kinds("Flees from"),)),
        Variant("Checks morale each round", Trait("flighty")),
    ),
    "Body and mind": (
        Variant("Strength", Trait("strength", amount=18), (_figure("Strength", 3, 18),)),
        Variant("Speed", Trait("speed", amount=240), (_figure("Feet a turn", 0, 1000),)),
        Variant("More levels", Trait("levels", amount=1), (_figure("Levels, for attacks and saves", 1, 36),)),
        Variant("Carries more", Trait("carrying", amount=1000), (_figure("Coins, where load is in coins", 1, 1000),)),
        Variant("Finds the invisible", Trait("true sight")),
        Variant("May find the invisible", Trait("senses", amount=75), (_figure("Chance each round, %", 1, 100),)),
        Variant("Ended by a round's work", Trait("removable")),
        Variant("Hard to cure", Trait("resists cure", amount=25, delay=60), (
            line("A cure fails, %", "amount", whole(1, 100), 2), line("In its last rounds", "delay", whole(0, 100), 2),
        )),
        Variant("Counts as", Trait("counts as", ("undead",)), (_cases("Tags", "Such as undead."),)),
        Variant("Random spells", Trait("spells", amount=100), (
            line("Chance, %", "amount", whole(1, 100), 2), _cases("From the list", "Cleric or magic-user."),
        )),
        Variant("Turns undead", Trait("turning", ("undead",))),
        Variant("A fighter's prowess", Trait("prowess")),
    ),
}  # fmt: skip
TRAIT_SORTS = tuple(sort._replace(submenu=under) for under, sorts in _SORTS.items() for sort in sorts)
_COMMON = (
    line("Called", "name", TEXT, 2, hint="Its name where a number is explained."),
    line("Only while", "during", TAG, 2, hint="A condition of the bearer's, such as charging."),
)
TRAITS = variants("trait", "traits", "has", TRAIT_SORTS, _COMMON)

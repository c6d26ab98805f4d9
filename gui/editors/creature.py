"""The forms of a character and of a monster."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from ...core.describe import sheet
from ...core.describe.numbers import ac_words
from ...core.errors import Malformed
from ...core.formats.typed import figures
from ...core.formats.typed.figures import BONUS, NAME, TEXT, whole
from ...core.library import average_hp, classes, experience_bonus, slots_of, thac0_of, xp_award
from ...core.model import SAVE_NAMES, ArmorCategory, Creature, Power, Rules, SaveName, Size
from ...core.rules.advancement import derived_saves, next_level_at, own_save, with_save, with_saves_following
from ...core.rules.armor.outfit import category_of
from ...core.rules.memory import keeps_a_book
from ...core.rules.profile import profile_of
from .attack import ATTACKS
from .controls import Context, LineInput
from .dialog import FormDialog
from .fields import COLUMNS, NOTES, Ask, FormField, Section, capitalized, line, member_of, pick, reading, tick
from .memorized import Memorized
from .power import OWN_POWERS
from .spell_book import SpellBook
from .trait import TRAITS

_FIGURE = whole(-100, 100).optional()
EXPERIENCE = whole(0, 100_000_000)


def _without(name: str, figure: Callable[[Creature], Any]) -> Ask:
    """What would be derived if this field were empty."""
    return lambda creature, _: figure(replace(creature, **{name: None}))


def _has_class(creature: Creature, _: Rules) -> bool:
    return bool(creature.character_class)


def armor_class(
    label: str, path: str, span: int = 1, when: Ask | None = None, derived: Ask | None = None
) -> tuple[FormField, ...]:
    """One field for each way of reading AC, of which the DM's own shows. `label` has {} for the word."""

    def style(word: str, notation: figures.Notation, fits: Callable[[Rules], bool]) -> FormField:
        def applies(creature: Creature, rules: Rules) -> bool:
            return fits(rules) and (when is None or when(creature, rules))

        return FormField(
            label.format(word), path, lambda: LineInput(notation.optional()), span, applies, derived
        )

    return (
        style("AC", figures.AC, lambda rules: not rules.delvers and rules.ac_style != "ascending"),
        style(
            "Asc. AC", figures.ASCENDING_AC, lambda rules: not rules.delvers and rules.ac_style == "ascending"
        ),
        style("Defense", figures.ASCENDING_AC, lambda rules: rules.delvers),
    )


def _save(name: SaveName) -> FormField:
    return line(
        name.capitalize(),
        f"saves.{name}",
        _FIGURE,
        derived=lambda creature, _: getattr(derived_saves(creature), name),
        get=lambda creature: own_save(creature, name),
        put=lambda creature, figure: with_save(creature, name, figure),
    )


def _derived_ac(creature: Creature, rules: Rules) -> str:
    return ac_words(profile_of(replace(creature, ac=None), rules))


def _memorized(when: Ask | None = None) -> Section:
    field = FormField(
        "Memorized spells",
        "spells",
        Memorized,
        COLUMNS,
        when,
        get=lambda c: c,
        put=lambda _, creature: creature,
    )
    return Section("Memorized spells", (field,))


def _with_strength(creature: Creature, pair: tuple[int, int]) -> Creature:
    return replace(creature, abilities=replace(creature.abilities, strength=pair[0], percentile=pair[1]))


WHO = (
    line("Name", "name", NAME, 3),
    pick("Class", "character_class", lambda _: {"": "No class"} | capitalized(classes())),
    line("Level", "level", whole(0, 36)),
)
_THAC0 = line("THAC0", "thac0", figures.as_listed(_FIGURE), derived=_without("thac0", thac0_of))
_MORALE = line("Morale", "morale", whole(2, 12).optional(), hint="2 to 12. Empty never checks.")
_INITIATIVE = line("Initiative bonus", "initiative_bonus", BONUS, hint="Added to Dexterity, size and load.")
_MOVEMENT = line(
    "Move, ft a turn", "movement", figures.FEET.optional(),
    derived=lambda c, rules: profile_of(replace(c, movement=None), rules).movement,
)  # fmt: skip
_CARRIES = line(
    "Carries, cn", "carries", whole().optional(0), when=lambda c, _: c.hit_dice,
    hint="A beast of burden's load at full speed. It bears twice that at half.",
)  # fmt: skip
_BUILD = (
    pick("Size", "size", {None: ""} | capitalized(get_args(Size)),
         derived=_without("size", lambda creature: creature.build.capitalize())),
    pick("Armor category", "armor_category", {None: ""} | capitalized(get_args(ArmorCategory)),
         derived=lambda c, rules: (category_of(replace(c, armor_category=None), rules) or "none").capitalize(),
         hint="For damage reduction and armor dice."),
)  # fmt: skip
_SAVES = tuple(map(_save, SAVE_NAMES))

SHEET = (
    Section("Abilities", (
        line("Strength", "abilities.strength", figures.STRENGTH, put=_with_strength, hint="3 to 18, or like 18/76.",
             get=lambda c: (c.abilities.strength, c.abilities.percentile if c.abilities.strength == 18 else 0)),
        *(line(name.capitalize(), f"abilities.{name}", whole(3, 18))
          for name in ("intelligence", "wisdom", "dexterity", "constitution", "charisma")),
        reading("Modifiers", sheet.modifiers_line),
    )),
    Section("Combat", (
        _THAC0, *armor_class("{}", "ac", 2, derived=_derived_ac), _MOVEMENT, _INITIATIVE,
        line("Steps slower, your call", "load_shift", BONUS, 2,
             when=lambda c, rules: rules.load == "shifts" or c.load_shift,
             hint="For one who carries a lot. Each step is 30' less a turn, while load is counted in shifts."),
        _MORALE, *_BUILD, _CARRIES,
        *armor_class("{} until armor is worn", "printed_ac", 2, lambda c, _: c.printed_ac is not None,
                     lambda c, rules: _derived_ac(replace(c, printed_ac=None), rules)),
    )),
    Section("Saves, before Wisdom and magic", _SAVES),
    Section("Advancement", (
        line("Experience", "experience", EXPERIENCE),
        line("Next level at", "next_level", EXPERIENCE.optional(), when=_has_class,
             derived=_without("next_level", lambda creature: next_level_at(creature) or "top level")),
        line("XP bonus, %", "experience_bonus", whole(-100, 100, signed=True).optional(),
             derived=_without("experience_bonus", experience_bonus), hint="From the prime requisites."),
        line("Spell slots", "slots", figures.SLOTS.optional(), derived=_without("slots", slots_of),
             hint="Spells a day by level, like 2 2 1."),
        line("Alignment", "alignment", TEXT, 2),
    )),
    _memorized(lambda c, _: any(slots_of(c)) or c.spells or c.spent),
    Section("Spell book", (
        FormField("Spell book", "book", SpellBook, COLUMNS, lambda c, _: keeps_a_book(c) or c.book,
                  get=lambda c: c, put=lambda _, creature: creature),
    )),
    Section("Turning undead, on 2d6", (reading("Turning undead", sheet.turning_line),)),
    Section("Skills", (reading("Skills", sheet.skills_line),)),
    Section("Traits and powers", (TRAITS, OWN_POWERS)),
    Section("", (NOTES,)),
)  # fmt: skip
"""All of a character but who it is and its hit points, which the Party page has its own way."""
CHARACTER = (
    Section(
        "", (*WHO, line("Full hit points", "max_hp", whole(1).optional(0)), tick("Retainer", "retainer"))
    ),
    *SHEET,
)
MONSTER = (
    Section("", (
        line("Name", "name", NAME, 3),
        line("Hit Dice", "hit_dice", figures.STARRED, 2, get=lambda c: (c.hit_dice, c.stars),
             put=lambda c, pair: replace(c, hit_dice=pair[0], stars=pair[1]),
             hint="Like 2, 3+1*, 1-1 or 1/2. An asterisk for each special power raises its XP."),
        line("Hit points", "max_hp", whole(1).optional(), hint="Empty is rolled for each.",
             derived=lambda c, _: f"about {average_hp(replace(c, max_hp=0))}",
             get=lambda c: c.max_hp or None, put=lambda c, hp: replace(c, max_hp=hp or 0)),
        line("AC", "printed_ac", figures.AC.optional(), hint="Descending: lower is better."),
        line("Ascending AC", "printed_ac", figures.ASCENDING_AC.optional(), hint="The same AC, read upward."),
        _THAC0,
        line("Speed, ft a turn", "speed", figures.FEET.optional()),
        _CARRIES,
        _MORALE, _INITIATIVE, *_BUILD,
        *armor_class("{} set by hand", "ac", 2, lambda c, _: c.inventory or c.ac is not None, derived=_derived_ac),
    )),
    Section("Attacks", (ATTACKS,)),
    Section("Saves", (line("Save as", "save_as", figures.SAVE_AS.optional(""), hint="Like F4, MU3 or NM."), *_SAVES)),
    Section("Nature", (
        line("Tags", "tags", figures.TAGS, 3, hint="Such as person or undead, for spells, turning and search."),
        line("Powers that you play by hand", "specials", figures.WORDS, 3),
        tick("Starts on the wing", "flying"),
        member_of("Needs silver to harm", "harmed_only_by", "silver", hint="Magic harms it too."),
        member_of("Needs magic to harm", "harmed_only_by", "magic", hint="With both ticks, either will do."),
        line("Players see it as", "seen_as", TEXT, 2, hint="Its name in the player view, if not its own."),
        line("Alignment", "alignment", TEXT, 2),
        line("Appearing", "appearing", figures.DICE.optional(""), hint="Dice for the number met in a dungeon."),
        line("Treasure", "treasure", figures.TREASURE.optional(""), 2, hint="Like C, R (C) or E + 5000 gp."),
        line("XP", "xp", whole().optional(), derived=_without("xp", xp_award)),
    )),
    Section("Powers", (OWN_POWERS,)),
    _memorized(),
    Section("Traits", (TRAITS,)),
    Section("", (NOTES,)),
)  # fmt: skip


def edit_creature(
    parent: QWidget,
    creature: Creature,
    rules: Rules,
    done: Callable[[Creature], None],
    spells: Iterable[Power] = (),
) -> FormDialog[Creature]:
    """`done` is called only if something was changed. `spells` are the campaign's own."""
    sections, context = MONSTER if creature.hit_dice else CHARACTER, Context(rules, tuple(spells))
    dialog = FormDialog(parent, f"Edit {creature.name}", sections, creature, context, done, _settled)
    dialog.open()
    return dialog


def _settled(before: Creature, after: Creature) -> Creature:
    if before.max_hp and not after.max_hp:
        raise Malformed("anyone in a fight needs at least 1.")
    return with_saves_following(before, after)

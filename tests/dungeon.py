"""A dungeon drawn by lot, with something of everything, and what a DM might type in it."""

from contextlib import suppress
from random import Random
from random import seed as seed_the_fights

from lines import INTRICATE, JOURNEYS, LINES, filled_for
from lineup import Delve, foe, hero, monster, room
from tencount.core.commands.verbs import verb_of
from tencount.core.errors import Refusal
from tencount.core.library.bestiary import bestiary
from tencount.core.library.spells import spells
from tencount.core.model import Rules

TRAPS = [
    {"name": "pit", "aim": "foe", "effects": [{"do": "damage", "dice": "2d6"}]},
    {"name": "gas", "aim": "foes", "save": "death", "effects": [{"do": "slay"}]},
]
AFTERMATH = [
    "loot",
    "take",
    "gather",
    "share",
    "xp",
    "bury",
    "pass",
    "pass N hours",
    "light WHO",
    "arrive party",
]
AFTERMATH += ["heal party 20", "recruit Hild CALLING", "xp Dee 2500", "level Dee", "kill Dee", "avoid"]
_ORDERS = (
    "attack throw cast use backstab move run go stay pursue brace reload hold target hit miss charge flee"
)
ORDERS = [line for line in LINES if verb_of(line) in _ORDERS.split()]
WIN = ["kill foes", "hurt foes 20", "flee foes", "flee party"]


EFFECTS = [
    {"do": "damage", "dice": "3d6"}, {"do": "damage", "dice": "1d6", "on_user": True}, {"do": "heal", "dice": "9"},
    {"do": "slay"}, {"do": "drain", "dice": "1"}, {"do": "summon", "dice": "2"}, {"do": "flee"}, {"do": "raise"},
    {"do": "divide", "dice": "2", "damage": "1d4", "replaces": True}, {"do": "corrode", "name": "weapon"},
    {"do": "dispel"}, {"do": "release"},
    *({"do": "inflict", "condition": name, "dice": "2"} for name in ("charmed", "hasted", "asleep", "confused")),
]  # fmt: skip


def oddity(chance):
    """Monsters with any effect on any trigger, which no book would print."""
    powers = [
        {
            "name": f"knack {letter}",
            "aim": chance.choice(["self", "allies", "foe", "foes"]),
            "when": {"on": chance.choice(["start", "round", "attack", "hit", "struck", "fall"])},
            "effects": chance.sample(EFFECTS, 2),
        }
        | chance.choice([{}, {"save": "spells"}])
        for letter in "abc"
    ]
    return foe("Oddity", "#AT 2 claws, D 1-4", hp=9, count=2, powers=powers)


def dungeon(seed, **settings):
    """Under any settings, for every other seed."""
    seed_the_fights(seed)
    chance = Random(seed)
    known = [spell.name for spell in spells()]
    any_kind = [creature.name for creature in bestiary()]
    party = [
        hero("Ann", level=9, hp=60, worn=["plate mail"], hands=["sword +1", "shield"], belt=["6 torches"]),
        hero("Bob", "cleric", level=9, hp=40, hands=["spear"], spells=chance.sample(known, 8)),
        hero(
            "Cy",
            "magic-user",
            level=9,
            belt=["wand of fear", "lantern", "3 oil"],
            spells=chance.sample(known, 8),
        ),
        hero(
            "Dee",
            "thief",
            hp=9,
            hands=[chance.choice(["short bow", "crossbow", "dagger"])],
            backpack=["20 arrows", "9 bolts", "7 rations", "2 daggers"],
        ),
    ]
    rooms = [
        room(
            f"{number}. Hall",
            *(
                monster(chance.choice(kinds), count=chance.randint(1, 3), arrives=chance.choice([1, 1, 1, 3]))
                for kinds in chance.sample([INTRICATE, INTRICATE, any_kind], chance.choice([0, 1, 1, 2]))
            ),
            *[oddity(chance) for _ in range(number // 7)],
            distance=chance.choice([5, 30, "2d6x10"]),
            width=chance.choice([0, 1, 2]),
            traps=[chance.choice(TRAPS)],
            treasure=["700 gp", "2000 cp", "potion of healing"],
            wandering=["1d4 stirges", "1 troll"],
        )
        for number in range(1, 9)
    ]
    drawn = {name: chance.choice(values) for name, values in Rules.choices().items()}
    usual = {"suggest": "all", "morale": True, "wandering_chance": 1}
    return Delve(*rooms, party=party, **usual | (drawn if seed % 2 else {}) | settings).campaign, chance


def a_line(campaign, chance, lines=LINES):
    """Weighted so that fights are played some way, and are followed by the haul."""
    if campaign.fight.is_counting:
        kinds = {"next": 25, "roll party": 20, "round": 8, "init": 3}
        lists = {(line,): weight for line, weight in kinds.items()} | {tuple(WIN): 2, tuple(JOURNEYS): 3}
    else:
        lists = {tuple(AFTERMATH): 25, tuple(JOURNEYS): 20}
    lists[tuple(lines)] = 45
    (some,) = chance.choices(list(lists), list(lists.values()))
    return filled_for(campaign.fight, chance.choice(some), chance)


def attempt(campaign, line):
    print(line)  # Shown when a test fails.
    with suppress(Refusal):
        campaign.enter(line)
        return True
    return False

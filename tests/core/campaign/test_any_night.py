"""A night of anything at all in a dungeon with everything: powers, the line, the clock, rooms and the haul."""

from collections import Counter
from contextlib import suppress
from random import Random
from random import seed as seed_the_fights

import pytest
from lines import HANDLING, INTRICATE, JOURNEYS, LINES, filled_for
from lineup import ALWAYS, FOES_FIRST, NEVER, Delve, fight_of, foe, hero, monster, quiet, room
from stored import contents
from tencount.core.campaign.campaign import PLAY, Campaign
from tencount.core.commands.verbs import VERBS, verb_of
from tencount.core.errors import Refusal
from tencount.core.library.bestiary import bestiary
from tencount.core.library.spells import spells
from tencount.core.model import Inventory, Rules
from tencount.core.play.fight import count
from tencount.core.play.fight.records import PARTY
from tencount.core.play.haul import experience, loot
from tencount.core.rules.treasure import total_worth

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


def state(campaign):
    """With what is derived from the stored, and read by the count."""
    fight = campaign.fight
    derived = [(c.profile.creature, c.profile.conditions, c.team) for c in fight.combatants]
    return contents(campaign) | {"derived": derived, "standing": [c.id for c in fight.everyone]}


def check_all_has_taken_hold(fight):
    """But for what waits for the open segment to close."""
    for c in fight.combatants:
        assert c.stands or not c.plan
        if not c.touched:
            assert not (c.pending or c.incoming or c.slain or c.injuries)
            assert 0 <= c.hp <= c.creature.max_hp
            assert c.hp or not c.stands


def test_every_verb_is_tried():
    assert {verb_of(line) for line in LINES + JOURNEYS} >= VERBS.keys()


@pytest.mark.parametrize("seed", range(4))
def test_a_refusal_changes_nothing_and_memory_equals_the_file(seed):
    campaign, chance = dungeon(seed)
    before = state(campaign)
    for _ in range(150):
        done, now = attempt(campaign, a_line(campaign, chance)), state(campaign)
        assert done or now == before
        assert state(Campaign(campaign.store)) == now
        assert all(0 <= member.hp <= member.creature.max_hp for member in campaign.party)
        check_all_has_taken_hold(campaign.fight)
        before = now


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_restore_the_exact_state(seed):
    campaign, chance = dungeon(seed)
    history = [state(campaign)]
    for _ in range(120):
        # Resetting another room is a step of Prep.
        if not (line := a_line(campaign, chance)).startswith("reset ") and attempt(campaign, line):
            history.append(state(campaign))
    undone = []
    while len(history) > 1 and campaign.undo_label(PLAY):
        undone.append(history.pop())
        campaign.undo(PLAY)
        assert state(campaign) == history[-1]
    for later in reversed(undone):
        campaign.redo(PLAY)
        assert state(campaign) == later


@pytest.mark.parametrize("seed", range(6))
def test_every_fight_ends(seed):
    campaign, chance = dungeon(seed, suggest="all")
    for number in chance.sample(range(1, 9), 3):
        for line in ("heal party 99", f"enter {number}", "fight"):
            attempt(campaign, line)
        for _ in range(1500):
            if chance.random() < 0.5 and campaign.fight.round < 6:
                attempt(campaign, filled_for(campaign.fight, chance.choice(ORDERS), chance))
            if not campaign.fight.is_counting or campaign.fight.round > 30:
                break
            campaign.enter("roll party" if count.awaited(campaign.fight) else "next")
            check_all_has_taken_hold(campaign.fight)
        assert not campaign.fight.is_counting or campaign.fight.round > 30
        assert state(Campaign(campaign.store)) == state(campaign)


def wealth(campaign):
    """Every item, wherever it lies, and all the experience: given, in the tally, or yet to be picked up."""
    held = [member.creature.inventory for member in campaign.party]
    for fight in map(campaign.fight_of, campaign.fights.by_id):
        buried = (c.creature.inventory for c in fight.combatants if c.member is None and c.side == PARTY)
        held += [fight.ground, Inventory().add_all(loot.spoils(fight), "carried"), *buried]
    items = [item for inventory in held for item in inventory.walk()]
    given = (event.text.split()[0] for event in campaign.journal() if "XP divided" in event.text)
    xp = sum(int(each.replace(",", "")) for each in given) + experience.tally(campaign.fight).foes
    xp += total_worth(item for item in items if item.found)
    return sum((Counter({item.name: item.count}) for item in items), Counter()), xp


@pytest.mark.parametrize("seed", range(4))
def test_the_haul_neither_creates_nor_loses_an_item_or_experience(seed):
    campaign, chance = dungeon(seed, suggest="none", lights=False, rations=False, wandering_chance=0)
    for number in range(1, 5):
        for line in (f"enter {number}", "arrive foes", "kill foes", "round"):
            attempt(campaign, line)
    lines = [*HANDLING, *["loot", "take", "take 30", "gather", "share", "enter NEAR", "town", "bury"] * 3]
    lines += [
        "kill Dee",
        "heal Dee 5",
        "undo",
        "redo",
        "pass",
        "xp",
        "rest",
        "throw Dee Ann with dagger",
        "round",
    ]
    campaign.store.shed(PLAY)
    own, xp = wealth(campaign)
    for _ in range(100):
        line = chance.choice(lines).replace("NEAR", chance.choice("1234"))
        attempt(campaign, filled_for(campaign.fight, line, chance))
        # Each division rounds the treasure down to a whole gold piece.
        assert wealth(campaign) == (own, pytest.approx(xp, abs=5))


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_entry_within_a_segment_never_matters(seed):
    campaign, chance = dungeon(seed, suggest="all")
    for line in (f"enter {chance.randint(1, 8)}", "fight", "init"):
        attempt(campaign, line)
    while campaign.fight.is_counting and campaign.fight.round < 4:
        lines, outcomes, fight = [], [], campaign.fight
        for c in fight.everyone:
            orders = ["wait ME", "attack ME WHO", "move ME 10'", "hurt ME N"]
            line = "roll ME" if c.due == fight.segment else chance.choice(orders + [""] * 8)
            lines.append(filled_for(fight, line, chance).replace("ME", f'"{c.name}"'))
        onward = f"goto {fight.segment - 1}" if fight.segment > 1 else "round"
        for again in (True, False):
            steps = sum(attempt(campaign, line) for line in chance.sample(lines, len(lines)) if line)
            tick = campaign.fight.tick
            while campaign.fight.tick == tick and campaign.fight.is_counting:
                campaign.enter("roll party" if count.awaited(campaign.fight) else onward)
                steps += 1
            outcomes.append(contents(campaign) | {"log": None})
            for _ in range(steps if again else 0):
                campaign.undo(PLAY)
        assert outcomes[0] == outcomes[1]
        attempt(campaign, "init")


def test_one_fall_brings_on_the_next_within_the_segment_and_each_goes_off_once():
    burst = {
        "name": "burst",
        "aim": "allies",
        "when": {"on": "fall"},
        "effects": [{"do": "damage", "dice": "5"}],
    }
    spores = [foe(name, hp=hp, powers=[burst]) for name, hp in (("Old", 20), ("Ripe", 4), ("Young", 1))]
    table = quiet(hero(), *spores)("init; hurt Old 1; hurt Young 1; goto 9")
    assert [(c.hp, c.stands) for c in table.fight.combatants[1:]] == [(9, True), (0, False), (0, False)]


@pytest.mark.parametrize("effect", [{"do": "summon"}, {"do": "divide", "damage": "1"}])
def test_no_more_than_100_come_by_summoning_and_division(effect):
    brood = {"name": "brood", "aim": "allies", "when": {"on": "round"}, "effects": [effect | {"dice": "30"}]}
    table = quiet(hero(), foe(powers=[brood]))("round; round; round")
    assert len(table.fight.combatants) == 2 + 100


@pytest.mark.parametrize("singers", ["h1; roll h2", "h2; roll h1"])
def test_harpies_who_sing_together_have_one_try_whoever_is_rolled_first(singers):
    table = fight_of(hero(saves=NEVER), hero("Bob", saves=ALWAYS), monster("harpy", count=2))
    table(f"{FOES_FIRST}; use h1 song; use h2 song; roll {singers}; round")
    assert [each.source for each in table["Ann"].conditions] == [table["Harpy 1"].id]

"""A night of anything at all in a dungeon with everything: powers, the line, the clock, rooms and the haul."""

from collections import Counter

import pytest
from dungeon import ORDERS, a_line, attempt, dungeon
from lines import HANDLING, JOURNEYS, LINES, filled_for
from lineup import ALWAYS, FOES_FIRST, NEVER, fight_of, foe, hero, monster, quiet
from stored import contents
from tencount.core.analysis.simulation.run import Playbook, Setup, simulate
from tencount.core.campaign.campaign import PLAY, Campaign
from tencount.core.commands.verbs import VERBS, verb_of
from tencount.core.model import Inventory
from tencount.core.play.fight import count
from tencount.core.play.fight.records import PARTY
from tencount.core.play.haul import experience, loot
from tencount.core.rules.treasure import total_worth


def state(campaign):
    """With what is derived from the stored, and read by the count."""
    fight = campaign.fight
    derived = [(c.profile.creature, c.profile.conditions, c.team) for c in fight.combatants]
    return contents(campaign) | {"derived": derived, "standing": [c.id for c in fight.everyone]}


def check_all_has_taken_hold(fight):
    """But for what waits for the open segment to close."""
    for c in fight.combatants:
        assert c.stands or not c.plan
        if not (c.touched or c.left_the_party):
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


@pytest.mark.parametrize("seed", range(2))
def test_every_room_can_be_simulated(seed):
    campaign, _ = dungeon(seed)
    for encounter in [each for each in campaign.encounters if each.foes]:
        *_, tally = simulate(
            Setup.of_encounter(encounter, campaign.rules, campaign.party), Playbook(), 3, seed, workers=0
        )
        assert tally.fights == 3

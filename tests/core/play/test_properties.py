"""What holds in every fight, under any settings and whatever is typed."""

from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st
from lines import HANDLING, LINES, MELEE, NAMES, ONWARD, WORDS, filled
from table import Table
from tencount.core.campaign.campaign import Campaign
from tencount.core.commands.verbs import VERBS
from tencount.core.errors import Refusal
from tencount.core.model import Rules
from tencount.core.play.fight import count

any_settings = st.fixed_dictionaries(
    {name: st.sampled_from(values) for name, values in Rules.choices().items()}
)
seeds = st.integers(0, 2**32)


def attempt(table, line):
    with suppress(Refusal):
        table.campaign.enter(line)
        return True
    return False


def state(campaign):
    """Everything that is stored, and everything derived from it that the count reads."""
    fight = campaign.fight
    return (
        repr(fight.record()),
        [(repr(c.record()), c.creature, c.profile.creature, c.profile.conditions) for c in fight.combatants],
        [[c.id for c in side] for side in fight.standing],
        list(campaign.events),
    )


def in_mid_fight(seed, settings, lines=LINES, steps=40):
    table, chance = Table(MELEE, seed, **settings), Random(seed)
    for _ in range(steps):
        attempt(table, filled(chance.choice(lines), chance))
    return table, chance


def entries_for_the_segment(table, chance):
    """One line for each who stands, as if the whole table spoke at once, and some wounds and cures besides."""
    lines = [filled(line, chance) for line in ("hurt WHO N", "hurt WHO N", "heal Ann N")]
    for c in table.fight.everyone:
        if c in count.due_now(table.fight) and c.plan.action.strikes:
            line = chance.choice(["roll ME", "roll ME 20", "hit ME N", "miss ME"])
        else:
            line = chance.choice(["roll ME", "wait ME", "move ME N", "attack ME WHO", "cast ME SPELL at WHO"])
        lines.append(filled(line, chance).replace("ME", f'"{c.name}"'))
    return lines


@given(seeds, any_settings)
def test_the_order_of_entry_within_a_segment_never_matters(seed, settings):
    table, chance = Table(MELEE, seed, **settings | {"suggest": "all"})("init"), Random(seed)
    while table.fight.round < 3 and table["Ann"].stands:
        lines, outcomes = entries_for_the_segment(table, chance), []
        for again in (True, False):
            before = len(table.campaign.events)
            done = [line for line in chance.sample(lines, len(lines)) if attempt(table, line)]
            while count.awaited(table.fight):
                done.append(table.campaign.enter("roll party"))
            table(f"goto {table.fight.segment - 1}" if table.fight.segment > 1 else "round")
            record, combatants, standing, events = state(table.campaign)
            # The log tells how much was healed as things stood at the time.
            told = Counter(event for event in events[before:] if event.kind != "heal")
            outcomes.append((record, combatants, standing, told))
            for _ in range((len(done) + 1) * again):
                table("undo")
        assert outcomes[0] == outcomes[1]
        table("init")
        if not count.due_now(table.fight):
            table("next")


@given(seeds, any_settings)
def test_undo_and_redo_restore_the_exact_state(seed, settings):
    table, chance = Table(MELEE, seed, **settings), Random(seed)
    history = [state(table.campaign)]
    for _ in range(60):
        if attempt(table, filled(chance.choice(LINES), chance)):
            history.append(state(table.campaign))
        assert state(table.campaign) == history[-1]
    for earlier in reversed(history[:-1]):
        assert state(table("undo").campaign) == earlier
    for later in history[1:]:
        assert state(table("redo").campaign) == later


@given(seeds, st.sampled_from(["segments", "side"]))
def test_moving_items_never_creates_or_loses_one(seed, initiative):
    def stock(table):
        inventories = [table.fight.ground, *(c.creature.inventory for c in table.fight.combatants)]
        return sum(
            (Counter({item.name: item.count}) for held in inventories for item in held.walk()), Counter()
        )

    lines = [
        line.replace("WHO", name, 1)
        for line in [*HANDLING, "throw WHO goblin with spear"]
        for name in NAMES[:4]
    ]
    table, _ = in_mid_fight(
        seed, {"initiative": initiative, "suggest": "none"}, lines + ONWARD * 2, steps=120
    )
    assert stock(table) == stock(Table(MELEE))


@given(seeds, any_settings)
def test_whole_fights_end_and_reload_alike_under_any_settings(seed, settings):
    table, _ = in_mid_fight(seed, settings | {"suggest": "all"}, steps=15)
    table("arrive Ann Wretch; reveal all")
    while not table.fight.beaten and table.fight.round < 100:
        table("roll party" if count.awaited(table.fight) else "next")
        assert all(
            0 <= c.hit_points <= c.creature.max_hp and (c.stands or not c.plan)
            for c in table.fight.combatants
        )
    # Damage reduction can leave both sides swinging for ever.
    assert table.fight.beaten or table.events("attack")[-1][0] > 90
    assert state(Campaign(table.campaign.store)) == state(table.campaign)


JUNK = ["with", "on", "at", "in", "to", "free", "armor", "damage", "auto", "ground", "all", "ac", "hp"]
JUNK += ["-1", "0", "999999999", "1000000", "50%", "2d6", "d%", '""', '"', "#", "g0", "g1-9999", "²", "٣"]
fuzzed = st.lists(
    st.tuples(
        st.sampled_from(sorted(VERBS)) | st.text(max_size=3),
        st.lists(
            st.sampled_from(JUNK + [w for words in WORDS.values() for w in words]) | st.text(max_size=4),
            max_size=6,
        ),
    ),
    min_size=30,
    max_size=30,
)


@given(seeds, fuzzed)
def test_any_line_is_carried_out_or_refused_and_a_refusal_changes_nothing(seed, lines):
    table, _ = in_mid_fight(seed, {}, steps=10)
    for verb, words in lines:
        before = state(table.campaign)
        assert attempt(table, " ".join([verb, *words])) or state(table.campaign) == before
    assert state(Campaign(table.campaign.store)) == state(table.campaign)

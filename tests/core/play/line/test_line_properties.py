"""What holds on the line, whatever is ordered. Each check is made from the places alone."""

from contextlib import suppress
from random import Random

import pytest
from lined import ANN, MAGE, orcs, table, who
from tencount.core.errors import Refusal
from tencount.core.play.fight import count, targeting
from tencount.core.play.fight.actions import walk
from tencount.core.play.fight.plans import obstacle

CAST = (
    ANN
    + MAGE
    + who("Bo", worn='["plate mail"]', hands='["spear"]', movement=60)
    + who("Cy", hands='["short bow"]', belt='["dagger"]')
    + orcs(5)
    + '[[foes]]\nmonster = "ogre"\n[[foes]]\nmonster = "goblin"\nhands = ["sling"]\nat = -45\n'
)
LONGEST = {"short bow": 150, "sling": 160}
ORDERS = (
    "attack ME WHO",
    "attack ME WHO",
    "move ME N'",
    "move ME N' back",
    "run ME",
    "run ME back",
    "go ME N",
)
RARE = ("stay ME", "flee ME", "pursue ME", "wait ME")


def some_fight(seed, widths=(0, 1, 2, 3)):
    chance = Random(seed)
    settings = {"initiative": ("segments", "side")[seed % 2], "second_rank": chance.random() < 0.5}
    distance, width = chance.choice([5, 12, 30, 60]), chance.choice(widths)
    return table(distance, CAST, width, seed, suggest="all", **settings), chance


def orders(t, chance):
    names = [f'"{c.name}"' for c in t.fight.everyone]
    lines = [chance.choice(RARE if chance.random() < 0.1 else ORDERS).replace("ME", name) for name in names]
    lines = [
        line.replace("WHO", chance.choice(names)).replace(" N", f" {chance.randint(1, 30)}") for line in lines
    ]
    return [line for line in lines if chance.random() < 0.3]


def attempt(t, lines):
    done = 0
    for line in lines:
        with suppress(Refusal):
            t(line)
            done += 1
    return done


def go_on(t):
    t("roll party" if count.awaited(t.fight) else "next")


def play(t, chance, check=lambda: None):
    for _ in range(24):
        if t.fight.beaten:
            return
        attempt(t, ["init", *orders(t, chance)])
        check()
        go_on(t)


@pytest.mark.parametrize("seed", range(8))
def test_nobody_strikes_from_out_of_reach_and_every_suggestion_is_possible(seed):
    t, chance = some_fight(seed)
    struck = []

    def check():
        for c in t.fight.everyone:
            if c.plan and c.plan.suggested and not c.plan.blows_made:
                assert not obstacle(t.fight, c, c.plan)
                assert not (c.name == "Mage" and c.plan.action is walk.WALK)
        # Rolling moves nobody, so the new blows are seen with the places that they were made from.
        earlier = len(t.fight.blows)
        attempt(t, ["roll all"])
        for blow in t.fight.blows[earlier:]:
            attacker, target = t.fight.chosen([blow.who, blow.target])
            reach = 10 if blow.strike == "spear" and t.fight.rules.second_rank else 5
            assert abs(attacker.at - target.at) <= LONGEST.get(blow.strike, reach)
            if blow.strike in LONGEST:
                assert all(abs(enemy.at - attacker.at) > 5 for enemy in targeting.enemies(t.fight, attacker))
            struck.append(blow)

    play(t, chance, check)
    assert struck


@pytest.mark.parametrize("seed", range(8, 16))
def test_nobody_passes_a_line_that_holds_or_overfills_a_passage(seed):
    t, chance = some_fight(seed, widths=(2, 3))

    def sides():
        party, foes = t.fight.standing
        return {(a.id, b.id): b.at - a.at for a in party for b in foes}

    start, seen = sides(), set()

    def holds():
        for pair, feet in sides().items():
            assert abs(feet) >= 5 and feet * start[pair] > 0
        for c in t.fight.everyone:
            for way in (1, -1):
                rank = [e for e in targeting.enemies(t.fight, c) if 0 < (e.at - c.at) * way <= 5]
                assert sum(2 if e.name == "Ogre" else 1 for e in rank) <= t.fight.width
        seen.add(tuple(sides().values()))

    play(t, chance, holds)
    assert len(seen) > 2


@pytest.mark.parametrize("seed", range(16, 22))
def test_the_order_of_entry_never_matters(seed):
    t, chance = some_fight(seed)
    for _ in range(10):
        if t.fight.beaten:
            break
        dice = [f'init "{c.name}" 4' for c in t.fight.everyone if c.needs_die and c.side == 0]
        t("init foes")
        # Pursuit is an answer to a flight, which must come first.
        lines, outcomes = [line for line in orders(t, chance) if "pursue" not in line], []
        for again in (True, False):
            done = attempt(t, chance.sample(dice, len(dice))) + attempt(t, chance.sample(lines, len(lines)))
            due = [f'roll "{c.name}"' for c in count.due_now(t.fight)]
            done += attempt(t, [*chance.sample(due, len(due)), "next"])
            outcomes.append([repr(c.record()) for c in t.fight.combatants])
            if again:
                t(";".join(["undo"] * done))
        assert outcomes[0] == outcomes[1]

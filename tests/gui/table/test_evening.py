"""Whole fights, played from the keyboard."""

from random import Random

from dm import DM
from msgspec.structs import replace
from table import EXAMPLES
from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.formats.encounter.file import read_encounter


def play_until(dm, dice, done):
    for _ in range(1500):
        if done():
            return
        dm.take_a_turn(dice)
    raise AssertionError(f"Stuck at {dm.now}: {dm.asked}")


def test_the_sample_fight_is_played_to_its_end(dm):
    play_until(dm, Random(1), lambda: dm.table.ask.kind == "over")
    assert dm.asked in ("The party has won", "The party is beaten")
    assert dm.events("down")
    assert not dm.window.messages


def test_a_whole_evening_from_the_keyboard(open_window, tmp_path):
    evening, dice = read_encounter(EXAMPLES / "evening.toml"), Random(3)
    campaign = home.save_as(Campaign.in_memory(), tmp_path / "evening.tencount")
    with campaign.editing("Prepare") as edit:
        edit.set_rules(replace(campaign.rules, positions="none"))
        for entry in evening.party:
            edit.add_member(entry.creature)
        edit.add(campaign.encounters, replace(home.sample_encounter("crypt"), rules=None))
    campaign.start(replace(evening, party=(), rules=None), seed=3, roll_foes=True)
    dm = DM(open_window(campaign))

    dm.press("5 6 6 5 4 6 3")
    dm.command("cast mira magic at g9")
    typed = dm.inputs - 7
    play_until(dm, dice, lambda: dm.fight.round == 2)
    print(
        f"Round 1: {dm.inputs} inputs, {typed} of them one typed spell, for {len(dm.events('attack'))} attacks"
    )
    assert dm["Ogre"].stands

    play_until(dm, dice, lambda: dm.table.ask.kind == "over")
    assert dm.asked == "The party has won"
    assert any(c.status == "fled" for c in dm.fight.combatants if c.group == "Goblin")

    dm.press("A")
    assert any("With their shares: " in offer.hint for offer in dm.table.now.chips.offers)
    dm.press("D")
    dm.command("xp")
    party = {member.creature.name: member for member in campaign.party}
    coins = [
        item.count
        for member in party.values()
        for item in member.creature.inventory.walk()
        if item.name == "sp"
    ]
    assert sum(coins) == 2400
    retainer = max(party["Hob"].creature.experience, party["Tam"].creature.experience)
    assert 0 < retainer == party["Aldric"].creature.experience // 2
    wounds = {name: member.hp for name, member in party.items()}
    assert any(member.hp < member.creature.max_hp for member in party.values())

    dm.press("Ctrl+R 4 Shift+Return")
    assert (dm.fight.name, dm.now) == ("4. Flooded crypt", (1, 10))
    assert {name: dm[name].hp for name in wounds} == wounds
    assert [spell.name for spell in dm["Mira"].creature.spent] == ["magic missile"]
    assert 0 < dm["Wren"].creature.inventory.belt[0].count < 20
    assert not dm.window.messages

"""All damage comes through one door, where the victim's traits meet its kinds."""

import pytest
from table import QUIET, Table

DUEL = """
[[party]]
name = "Mage"
class = "magic-user"
hp = 9
spells = [{{ name = "flame", aim = "foe", effects = [{{ do = "damage", dice = "10", kinds = ["fire"] }}] }}]

[[foes]]
name = "Thing"
hit_dice = "5"
hp = 30
{}
"""


@pytest.mark.parametrize(
    ("has", "hp", "reason"),
    [
        ('traits = [{ has = "immunity", to = ["fire"] }]', 30, "immune to fire"),
        (
            'worn = [{ name = "cloak", traits = [{ has = "resistance", to = ["fire"] }] }]',
            25,
            "half damage from fire",
        ),
        ('traits = [{ has = "immunity", to = ["cold"] }]', 20, "takes effect"),
    ],
)
def test_traits_stop_or_halve_damage_of_their_kind_and_the_log_says_why(has, hp, reason):
    table = Table(QUIET + DUEL.format(has))("init mage 6; cast mage flame; round")
    assert table["Thing"].hp == hp
    assert any(reason in event.text for event in table.campaign.events)

"""What a DM meets first: the sample as it ships, and an empty campaign."""

import pytest
from dm import DM


@pytest.fixture
def dm(window):
    return DM(window)


def test_the_d20_of_a_suggested_attack_is_kept_while_its_damage_is_asked_for(dm):
    dm.type("456345")
    while dm.table.ask.kind != "attack" or dm.table.ask.who[0].side:
        dm.press("Space")
    dm.type("19")
    dm.press("Return 3 Return")
    assert "(19 against" in dm.events("attack")[-1].text

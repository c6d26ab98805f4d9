"""The tactics of a simulation, which a DM can adjust."""

from typing import Literal

from msgspec import Struct

from ...model import Power

Targets = Literal["random", "spread", "weakest", "casters"]
TARGETS: dict[Targets, str] = {
    "random": "Each attack goes to a random enemy who can still fight.",
    "spread": "Attacks are spread along the line, and each keeps a target until it falls.",
    "weakest": "Everyone attacks the enemy with the fewest hit points.",
    "casters": "Everyone attacks spell casters first, then enemies at random.",
}


class Playbook(Struct, frozen=True):
    """The tactics that a DM can adjust. Both sides follow them."""

    targets: Targets = "random"
    spells: bool = True
    morale: bool = True
    """Checks are made only if the rules in force have them too."""
    surprise: bool = False
    retreat: bool = False
    """The party gets away at the end of a round that leaves half of it out of the fight."""
    area: int = 10
    """The most foes that one area spell catches, since there is no map to say."""

    def describe(self) -> list[str]:
        return [
            TARGETS[self.targets],
            "Monsters use their powers, and clerics turn. People draw a weapon that works, learn to look away "
            "from a gaze, and run from what they cannot harm.",
            "Spells and magic items heal anyone at half hit points, or else attack. "
            f"With no distances, an area catches up to {self.area} of the enemy."
            if self.spells
            else "Nobody casts a spell or uses a magic item.",
            "Those with a morale score check it as the rules say, and flee if it breaks."
            if self.morale
            else "Nobody checks morale.",
            "Each side is surprised on 1-2." if self.surprise else "Nobody rolls for surprise.",
            "The party retreats once half of it is out of the fight."
            if self.retreat
            else "Losses alone never make the party retreat.",
        ]


def covers_area(spell: Power) -> bool:
    """It has no limit of its own on whom it takes, as fire ball has not and sleep has."""
    return spell.aim == "foes" and not (spell.most_targets or spell.hit_dice)

"""Processor time of the exact odds and charts, each from cold. Run by hand."""

from time import process_time

from msgspec.structs import replace
from tencount.core.analysis.charts.gear import treasure_chart, wear_chart, wield_chart
from tencount.core.analysis.charts.systems import systems_charts
from tencount.core.analysis.exact.odds import odds_of
from tencount.core.analysis.exact.pace import Manner
from tencount.core.analysis.trial import Trial
from tencount.core.campaign.home import sample_encounter
from tencount.core.library import catalogue, find_monster
from tencount.core.model import Attack, Rules
from tencount.core.rules.profile import profile_of


def main():
    brian, ogre = sample_encounter().party[0].creature, find_monster("ogre")
    trial = Trial(brian, ((ogre, 1),), Rules(), Manner(rounds=4))
    catalogue()

    def attack(damage):
        rules = Rules(armor="dice")
        brute = profile_of(replace(ogre, attacks=(Attack("slam", damage),)), rules)
        return odds_of(brute.matchup("slam", profile_of(brian, rules)))

    jobs = {
        "wear": lambda: wear_chart(trial),
        "treasure": lambda: treasure_chart(trial),
        "wield": lambda: wield_chart(trial),
        "systems": lambda: systems_charts(ogre, "club", brian, brian.max_hp, Rules()),
        **{f"one attack of {dice}": lambda dice=dice: attack(dice) for dice in ("1d8", "100d20", "100d1000")},
    }
    for name, job in jobs.items():
        started = process_time()
        job()
        print(f"{name:<24}{1000 * (process_time() - started):8.1f} ms")


if __name__ == "__main__":
    main()

"""A fight to type commands at, for tests."""

from pathlib import Path

from msgspec.structs import replace
from tencount.core.campaign.campaign import PLAY, Campaign
from tencount.core.formats.encounter.file import parse_encounter

EXAMPLES = Path(__file__).parent / "examples"
QUIET = '[rules]\nsuggest = "none"\nmorale = false\n'


class Table:
    def __init__(self, toml, seed=1, **settings):
        encounter = parse_encounter(
            f'format = 1\nname = "Test"\n{toml}' if "format =" not in toml else toml, "test"
        )
        rules = encounter.rules
        for name, value in settings.items():
            rules = rules.with_setting(name, value)
        self.campaign = Campaign.in_memory()
        self.campaign.start(replace(encounter, rules=rules), seed)
        self.campaign.store.shed(PLAY)

    def __call__(self, script):
        for line in script.split(";"):
            self.campaign.enter(line)
        return self

    def __getitem__(self, name):
        return next(c for c in self.fight.combatants if c.name == name)

    @property
    def fight(self):
        return self.campaign.fight

    @property
    def now(self):
        return self.fight.round, self.fight.segment

    def events(self, kind):
        return [(e.round, e.segment, e.who) for e in self.campaign.events if e.kind == kind]

    def items(self, name):
        return [item.label for item in self[name].creature.inventory.walk()]

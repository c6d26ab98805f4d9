"""Printed encounters: stat lines, notes, treasure, and a box for every hit point."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import astuple

from ...analysis.warnings import opening_profile, warnings
from ...describe.abilities import abilities
from ...describe.encounters import as_printed, experience_line, stat_line
from ...describe.figures import brief, counted
from ...describe.powers import trap_line
from ...library import saves_of
from ...model import Encounter, Entry, Rules
from ...play.fight.state import Combatant
from ...play.scene import Scene
from .html import Printout, boxes, heading, paragraph, text, title

_ACROSS = ((10, 3), (20, 2))
"""How many creatures go on a line, by the most hit points among them."""
_LONGEST_NOTES = 600
"""An imported monster may bring a page of lore."""
_KEY = "Saves are death, wands, paralysis, breath and spells."


def encounter_printout(name: str, encounters: Sequence[Encounter], rules: Rules) -> Printout:
    several = len(encounters) > 1
    blocks = [title(name, f"{counted(len(encounters), 'encounter')}. {_KEY}")] if several else []
    mixed = len({encounter.folder for encounter in encounters}) > 1
    blocks += [_encounter(encounter, rules, mixed) for encounter in encounters]
    return Printout(name, tuple(blocks) if several else (*blocks, f'<p class="small">{_KEY}</p>'))


def _encounter(encounter: Encounter, rules: Rules, with_folder: bool) -> str:
    name = f"{encounter.folder}: {encounter.name}" if with_folder and encounter.folder else encounter.name
    treasure = ", ".join(item.label for top in encounter.treasure for item in top.walk())
    return (
        heading(name, experience_line(encounter))
        + paragraph(encounter.notes.strip())
        + _lines(encounter, rules)
        + paragraph("; ".join(map(trap_line, encounter.traps)), "Traps")
        + paragraph(treasure, "Treasure")
        + paragraph(" ".join(warnings(encounter, rules, ())), "Warning")
    )


def _lines(encounter: Encounter, rules: Rules) -> str:
    printed = as_printed(encounter)
    party, foes = printed.party, printed.foes
    everyone = iter(Scene(rules).start(printed, seed=0).combatants)
    prepared = [(entry, True) for entry in encounter.party] + [(entry, False) for entry in encounter.foes]
    rows = [
        _line(entry, list(islice(everyone, int(settled.count))), ally, rules)
        for (entry, ally), settled in zip(prepared, party + foes, strict=True)
    ]
    return f'<table width="100%">{"".join(rows[len(party) :] + rows[: len(party)])}</table>' if rows else ""


def _line(entry: Entry, members: list[Combatant], ally: bool, rules: Rules) -> str:
    creature = entry.creature
    possible = {
        "ally": ally,
        "hidden": entry.hidden,
        f"arrives in round {entry.arrives}": entry.arrives > 1,
        f"{entry.count} rolled": isinstance(entry.count, str),
    }
    remarks = [remark for remark, holds in possible.items() if holds]
    who = (f"{len(members)} × " if len(members) > 1 else "") + creature.name
    saves = "/".join(map(str, astuple(saves_of(creature))))
    notes = (line.rstrip(". ") for line in creature.notes.splitlines())
    stats = stat_line(creature, rules)
    extras = {
        "THAC0": str(opening_profile(creature, rules).thac0),
        "Saves": saves,
        "Special:": ". ".join(ability.line.rstrip(".") for ability in abilities(creature)),
        "Spells:": ", ".join(spell.name for spell in creature.spells),
        "Carries:": ", ".join(item.label for item in creature.inventory.walk()),
        "Notes:": brief("; ".join(filter(None, notes)), _LONGEST_NOTES),
    }
    small = " ".join(f"{lead} {words}." for lead, words in extras.items() if words)
    return (
        f'<tr><td class="line" width="19%"><p><b>{text(who)}</b></p>{_small(", ".join(remarks))}</td>'
        f'<td class="line" width="81%"><p>{text(stats)}</p>{_small(small)}{_tracks(members)}</td></tr>'
    )


def _small(words: str) -> str:
    return f'<p class="small">{text(words)}</p>' if words else ""


def _tracks(members: list[Combatant]) -> str:
    """Each creature has the number that the table would give it."""
    most = max(member.creature.max_hp for member in members)
    across = next((count for hp, count in _ACROSS if most <= hp), 1)
    cells: list[str] = []
    for member in members:
        full, number = member.creature.max_hp, member.name.removeprefix(member.group) if member.group else ""
        label = (f"<b>#{text(number.strip())}</b>&nbsp; " if number else "") + f"{full}&nbsp;hp"
        cells.append(
            f'<td width="62">{label}</td><td width="{550 // across - 62}">{boxes(full, full - member.hp)}</td>'
        )
    rows = ("".join(cells[at : at + across]) for at in range(0, len(cells), across))
    return f'<table style="margin-top: 3px">{"".join(f"<tr>{cells}</tr>" for cells in rows)}</table>'

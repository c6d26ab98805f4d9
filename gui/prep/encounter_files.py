"""Encounter files, out of the campaign and into it."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...core.analysis.phrasing import brief
from ...core.campaign.folders import for_export, from_file
from ..widgets import files
from .encounter_desk import Desk

SUFFIX = ".toml"


def export_encounter(desk: Desk, parent: QWidget) -> None:
    from ...core.formats.encounter import write_encounter

    with desk.session.attempting():
        encounter = for_export(desk.session.campaign, desk.settled())
        text = write_encounter(encounter)
        if path := files.file_to_save(parent, f"Export {brief(encounter.name)}", encounter.name, SUFFIX):
            files.write_file(path, text)
            desk.session.say(f"Exported {path.name}, with tonight's party and the house rules.")


def import_encounter(desk: Desk, parent: QWidget, path: Path | None = None) -> None:
    from ...core.formats.encounter import read_encounter

    with desk.session.attempting():
        if not (
            path := path or files.file_to_open(parent, "Import an encounter", f"Encounter files (*{SUFFIX})")
        ):
            return
        encounter, left_out = from_file(desk.session.campaign, read_encounter(path))
        if desk.add(f"Import {brief(encounter.name)}", encounter):
            theirs = f" Left out: {brief(', '.join(left_out), 200)}." if left_out else ""
            desk.session.say(f"Added {brief(encounter.name)}, for this campaign's party and rules.{theirs}")

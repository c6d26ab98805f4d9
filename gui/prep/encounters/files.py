"""Encounter files, out of the campaign and into it."""

from PySide6.QtWidgets import QWidget

from ....core.campaign.folders import for_export, from_file
from ....core.describe.figures import brief
from ....core.model import Encounter
from ...widgets import files
from .editor import EncounterEditor
lazy from ....core.formats.encounter.file import read_encounter, write_encounter

SUFFIX = ".toml"


def export_encounter(editor: EncounterEditor, parent: QWidget) -> None:
    with editor.session.attempting():
        encounter = for_export(editor.session.campaign, editor.settled())
        text = write_encounter(encounter)
        if path := files.file_to_save(parent, f"Export {brief(encounter.name)}", encounter.name, SUFFIX):
            files.write_file(path, text)
            editor.session.say(f"Exported {path.name}, with tonight's party and the house rules.")


def choose_encounter_file(editor: EncounterEditor, parent: QWidget) -> None:
    if path := files.file_to_open(parent, "Import an encounter", f"Encounter files (*{SUFFIX})"):
        with editor.session.attempting():
            import_encounter(editor, read_encounter(path))


def import_encounter(editor: EncounterEditor, read: Encounter) -> None:
    with editor.session.attempting():
        encounter, left_out = from_file(editor.session.campaign, read)
        if editor.add(f"Import {brief(encounter.name)}", encounter):
            theirs = f" Left out: {brief(', '.join(left_out), 200)}." if left_out else ""
            editor.session.say(f"Added {brief(encounter.name)}, for this campaign's party and rules.{theirs}")

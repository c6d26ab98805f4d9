"""A member's sheet on the Party page."""

from random import random

from ....core.formats.typed.figures import whole
from ....core.rules.advancement import is_due_a_level, levelled_up, with_hp, with_max_hp, with_rolled_hp
from ...editors.creature import SHEET, WHO
from ...editors.fields import Section, inside, line, press, tick

MEMBER = (
    Section("", (
        *inside("creature", WHO),
        line("Full hit points", "creature.max_hp", whole(1), put=with_max_hp),
        line("Hit points now", "hp", whole(-100), put=with_hp),
        press("Roll hp", "dice-five", lambda member: with_rolled_hp(member, random),
              hint="Roll the full hit points afresh, for this class, level and Constitution."),
        press("Level up", "arrow-fat-up", lambda member: levelled_up(member, random),
              when=lambda member, _: is_due_a_level(member.creature), hint="Gain a level, and roll its Hit Die."),
        tick("Retainer", "creature.retainer", 1, hint="Takes half a share of treasure and experience."),
        tick("Absent", "absent", 1, hint="Sits out every fight until this is unticked."),
    )),
    *(Section(section.title, inside("creature", section.fields)) for section in SHEET),
)  # fmt: skip

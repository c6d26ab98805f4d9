"""From format 1 to format 2.

values.py converts what Prep keeps, library.py renews copies of the library, fights.py converts what a fight
keeps, parts.py says which of them a key holds, and history.py makes one history of all the fights' own.
"""

from ..contents import Contents, Progress
from .history import merged_steps
from .parts import Parts


def migrate(campaign: Contents, progress: Progress) -> None:
    parts = Parts(campaign.parts)
    campaign.steps = merged_steps(campaign.steps, parts, progress)
    campaign.parts = parts.all_converted()

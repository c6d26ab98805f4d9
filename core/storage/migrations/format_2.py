"""From format 1 to format 2."""

from .contents import Contents, Progress


def migrate(campaign: Contents, progress: Progress) -> None:
    """Format 2 adds the campaign's id and checksum, which come with the tables it is written into."""

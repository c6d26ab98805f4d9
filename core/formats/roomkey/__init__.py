"""A module's numbered rooms, as text or Markdown."""

"""Pages to print, and the log as Markdown."""

"""The window around the workspaces, and its way to the campaign."""

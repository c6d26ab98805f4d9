"""The Table workspace: the timeline, what is due now, and the log."""

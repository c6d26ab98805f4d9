"""Numbers, rules and encounters in a DM's words."""

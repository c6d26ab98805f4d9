"""The timeline: a row for each combatant, across the count."""

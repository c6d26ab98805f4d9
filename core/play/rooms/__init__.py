"""Rooms between fights: coming back to one, its traps, and who joins or leaves the party there."""

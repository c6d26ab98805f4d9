"""The time between fights: turns, light, rest, wandering monsters and days."""

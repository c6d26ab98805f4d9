"""From an inventory to a movement rate."""

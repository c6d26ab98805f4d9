"""What the party brings out: loot, its way into packs, and the experience that it earns."""

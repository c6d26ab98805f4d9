"""What the table asks, offers and is told. Commands go in, and events come out."""

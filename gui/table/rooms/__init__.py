"""The Table's part in rooms and the haul: the key, the way on, and what is offered between fights."""

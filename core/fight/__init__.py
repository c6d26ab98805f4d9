"""The count: plans, casting and effects, with commands in and events out."""

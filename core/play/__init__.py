"""Play: the scene at the table, with its clock, its party and its fight."""

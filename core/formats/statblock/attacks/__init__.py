"""Printed attacks: "2 claws/1 bite" with "1-3/1-3/1-6", or "2 × claw (1d3), 1 × bite (1d6)"."""

"""What a creature wears, and what each armor system makes of it."""

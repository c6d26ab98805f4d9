"""The inventory panel, shared by the table and Prep."""

"""The game, with no user interface. Each package imports only those before it in docs/architecture.md."""

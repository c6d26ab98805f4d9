"""The subcommands. Nothing here imports Qt."""

"""The typed language of the command bar and of scripts."""

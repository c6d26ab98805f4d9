"""Text and files: encounters, stat blocks, spreadsheets, Foundry actors and printouts."""

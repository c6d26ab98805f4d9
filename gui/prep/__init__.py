"""The Prep workspace: party, encounters, library, import and print."""

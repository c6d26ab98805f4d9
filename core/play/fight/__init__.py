"""The count, and all that it resolves. Wheels compile these files, so their classes are plain ones."""

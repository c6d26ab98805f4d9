"""The line: a fight in one dimension, measured in feet. None of it applies unless `Fight.line` is true."""

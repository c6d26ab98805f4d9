"""The strip: the line of a fight, drawn as a ruler with tokens."""

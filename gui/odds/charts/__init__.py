"""Drawing the charts."""

"""What each value, block and symbol name means, and where an item may stand."""

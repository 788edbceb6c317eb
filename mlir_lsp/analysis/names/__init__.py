"""What each value, block and symbol name means."""

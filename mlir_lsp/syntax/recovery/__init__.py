"""Making sense of text that is broken, or whose syntax is not known."""

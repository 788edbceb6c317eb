"""Pass dumps: what each pass changed, worked out from the text alone."""

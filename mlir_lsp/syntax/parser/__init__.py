"""The parser of one op's own text, which a dialect's syntax drives."""

"""Places in an op's own text."""

Span = tuple[int, int]
"""Start and end in a form's text. `Op.locate` turns one into document offsets."""

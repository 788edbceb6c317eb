"""Counting things in messages."""


def counted(number: int, noun: str) -> str:
    """As in "1 value" and "2 values"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"

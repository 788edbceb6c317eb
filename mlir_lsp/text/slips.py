"""What a slip of the fingers makes of a name."""

from collections.abc import Iterator
from string import ascii_lowercase, digits


def one_edit_from(name: str) -> Iterator[str]:
    for cut in range(len(name) + 1):
        head, tail = name[:cut], name[cut:]
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        for char in f"{ascii_lowercase}{digits}_":
            yield from (head + char + tail, head + char + tail[1:])

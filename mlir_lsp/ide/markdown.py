"""Markdown in which text from a file stays text."""

import re

_ticks = re.compile(r"`+").findall
_markup = re.compile(r"^`{3,}\w*$\n?|\[([^\]\n]*)\]\((https://\S*)\)|\*\*|`", re.MULTILINE).sub


def _fence_for(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in _ticks(text))])


def fenced(text: str) -> str:
    fence = _fence_for(text, 3)
    return f"{fence}mlir\n{text}\n{fence}"


def code(text: object) -> str:
    line = " ".join(str(text).split())
    fence = _fence_for(line, 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def prose(text: str) -> str:
    """A pack's own Markdown, without images and HTML. Types such as `memref<f32>` survive."""
    pieces = re.split(r"(```.*?```|`[^`\n]*`)", text, flags=re.DOTALL)
    pieces[::2] = [piece.replace("<", "\\<").replace("![", "!\\[") for piece in pieces[::2]]
    return "".join(pieces)


def plain(text: str) -> str:
    """For a client that shows no Markdown."""
    return _markup(lambda match: f"{match[1]}: {match[2]}" if match[1] else "", text).strip()


def escaped(text: str) -> str:
    """Plain text, on one line, that no renderer takes for markup."""
    return re.sub(r"[\\`*_\[\]<>&|~]", r"\\\g<0>", " ".join(text.split()))

"""What git ignores, read from its files, as git itself may not be installed."""

import os
from collections.abc import Callable
from pathlib import Path

from mlir_lsp.workspace.patterns import Patterns
from mlir_lsp.workspace.sources import decode


class GitIgnores:
    """For a walk down from `top`, leaving out the files above it that are `set_aside`."""

    def __init__(self, top: Path, set_aside: Callable[[Patterns], bool]) -> None:
        above: list[Patterns] = []
        if any(map(_is_repository, top.parents)):
            for folder in reversed(top.parents):
                above = _inside(folder, above)
        self._nearest_first = {top.parent: [each for each in above if not set_aside(each)]}
        self._nearest_first[top] = _inside(top, self._nearest_first[top.parent])

    def ignores(self, path: Path, is_folder: bool) -> bool:
        """For an absolute path whose folder is not ignored."""
        folder = path.parent
        if folder not in self._nearest_first:
            self._nearest_first[folder] = _inside(folder, self._nearest_first[folder.parent])
        verdicts = (each.verdict(path, is_folder) for each in self._nearest_first[folder])
        return next((verdict for verdict in verdicts if verdict is not None), False)


def _is_repository(folder: Path) -> bool:
    return os.path.exists(folder / ".git")


def _inside(folder: Path, above: list[Patterns]) -> list[Patterns]:
    """Those that hold in a folder, nearest first. A repository starts afresh."""
    if _is_repository(folder):
        above = _read(folder, ".git/info/exclude")
    return _read(folder, ".gitignore") + above


def _read(folder: Path, name: str) -> list[Patterns]:
    try:
        source = decode((folder / name).read_bytes())
    except (OSError, ValueError):
        return []
    # Git passes over a malformed line, and makes no sense of UTF-16.
    lines = source.text.splitlines() if source.encoding == "utf-8" else []
    return [Patterns(folder, list(filter(_is_pattern, lines)))]


def _is_pattern(line: str) -> bool:
    try:
        Patterns(Path(), [line])
    except ValueError:
        return False
    return True

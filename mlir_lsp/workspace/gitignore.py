"""What git ignores, read from its files, as git itself may not be installed."""

import os
from pathlib import Path

from mlir_lsp.workspace.patterns import Patterns
from mlir_lsp.workspace.sources import read_text


class GitIgnores:
    """For a walk down from `top`, which is searched even if it is ignored. Paths are absolute."""

    def __init__(self, top: Path) -> None:
        above = [each for each in _ignores_above(top) if not each.verdict(top, True)]
        self._nearest_first = {top: [*_read(top, ".gitignore"), *above]}

    def ignores(self, path: Path, is_folder: bool) -> bool:
        folder = path.parent
        if folder not in self._nearest_first:
            above = self._nearest_first[folder.parent]
            self._nearest_first[folder] = [*_read(folder, ".gitignore"), *above]
        verdicts = (each.verdict(path, is_folder) for each in self._nearest_first[folder])
        return next((verdict for verdict in verdicts if verdict is not None), False)


def _ignores_above(folder: Path) -> list[Patterns]:
    """Those of the enclosing repository, nearest first."""
    found: list[Patterns] = []
    for each in (folder, *folder.parents):
        if each != folder:
            found += _read(each, ".gitignore")
        if os.path.exists(each / ".git"):
            return found + _read(each, ".git/info/exclude")
    return []


def _read(folder: Path, name: str) -> list[Patterns]:
    try:
        lines = read_text(folder / name).splitlines()
    except (OSError, ValueError):
        return []
    # Git passes over a malformed line.
    return [Patterns(folder, list(filter(_is_pattern, lines)))]


def _is_pattern(line: str) -> bool:
    try:
        Patterns(Path(), [line])
    except ValueError:
        return False
    return True

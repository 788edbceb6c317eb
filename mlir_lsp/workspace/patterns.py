"""Path patterns in the syntax of `.gitignore`."""

import re
from collections.abc import Sequence
from pathlib import Path

# A pattern in pathspec also matches all that is inside a folder that it names, and git's do not.
# So each pattern and each path gets an ending that no folder's name can have.
_FILE, _FOLDER, _EITHER = "\0f", "\0d", "\0?"


class Patterns:
    """Relative to `folder`, for absolute paths. Raises `ValueError` for a malformed one."""

    def __init__(self, folder: Path, lines: Sequence[str]) -> None:
        self.folder = folder
        self._is_empty = not lines
        if lines:
            from pathspec import GitIgnoreSpec

            self._with_contents = GitIgnoreSpec.from_lines(lines)
            self._exact = GitIgnoreSpec.from_lines(map(_with_ending, lines))

    def verdict(self, path: Path, is_folder: bool) -> bool | None:
        """That of the last line that names this very path: False for a `!` line."""
        name = self._name_of(path)
        return self._exact.check_file(name + (_FILE, _FOLDER)[is_folder]).include if name else None

    def excludes(self, path: Path, is_folder: bool = False) -> bool:
        """As git decides it: nothing can be taken back out of an excluded folder."""
        return self.verdict(path, is_folder) or any(self.verdict(up, True) for up in path.parents)

    def covers(self, path: Path, is_folder: bool = False) -> bool:
        """Unlike `excludes`, `!` takes a file back out of any folder, and `d/**` covers `d`."""
        name = self._name_of(path)
        return bool(name) and self._with_contents.match_file(name + "/" * is_folder)

    def _name_of(self, path: Path) -> str:
        if self._is_empty or path == self.folder or not path.is_relative_to(self.folder):
            return ""
        return path.relative_to(self.folder).as_posix()


def user_patterns(folder: Path, lines: Sequence[str]) -> Patterns:
    """Those of a setting or a flag, which may begin with `./`, as git's may not."""
    return Patterns(folder, [line.removeprefix("./") for line in lines])


def _with_ending(line: str) -> str:
    line = re.sub(r"(?<!\\) +$", "", line)
    ending = _FOLDER if line.endswith("/") else _EITHER
    return re.sub(r"/\*\*$", "/**/*", line.removesuffix("/")) + ending

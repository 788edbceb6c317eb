"""Path patterns in the syntax of `.gitignore`."""

from collections.abc import Sequence
from pathlib import Path


class Patterns:
    """Relative to `folder`. Raises `ValueError` for a malformed one."""

    def __init__(self, folder: Path, lines: Sequence[str]) -> None:
        self.folder = folder
        self._spec = None
        if lines:
            from pathspec import GitIgnoreSpec

            self._spec = GitIgnoreSpec.from_lines(line.removeprefix("./") for line in lines)

    def verdict(self, path: Path, is_folder: bool = False) -> bool | None:
        """For an absolute path: True if it matches, False if a `!` line takes it back."""
        if self._spec is None or path == self.folder or not path.is_relative_to(self.folder):
            return None
        name = path.relative_to(self.folder).as_posix() + "/" * is_folder
        return self._spec.check_file(name).include

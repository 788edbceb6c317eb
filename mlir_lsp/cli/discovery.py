"""Finding the MLIR files under the paths of a command line."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from mlir_lsp.workspace.gitignore import GitIgnores
from mlir_lsp.workspace.options import SettingsError
from mlir_lsp.workspace.patterns import Patterns
from mlir_lsp.workspace.projects import Projects, absolute
from mlir_lsp.workspace.walking import mlir_files

STDIN = Path("-")


class Discovery:
    """`complain` hears of each folder that cannot be listed."""

    def __init__(
        self,
        projects: Projects,
        complain: Callable[[Path, Exception], None],
        exclude: Sequence[str] = (),
        force_exclude: bool = False,
    ) -> None:
        self._projects, self._complain, self._force = projects, complain, force_exclude
        try:
            self._exclude = Patterns(Path.cwd(), exclude)
        except ValueError as error:
            raise SettingsError(f"'--exclude' has a malformed pattern: {error}") from None

    def files(self, paths: Iterable[Path]) -> list[Path]:
        """Sorted, and each once however many links lead to it."""
        found: list[Path] = []
        for path in paths:
            is_folder = path != STDIN and os.path.isdir(path)
            if self._force and self._is_excluded(absolute(path), is_folder):
                continue
            found += self._walk(path) if is_folder else [path]
        unique: dict[str, Path] = {}
        for path in sorted(found, key=os.path.islink):
            unique.setdefault(os.path.realpath(path), path)
        return sorted(unique.values())

    def _is_excluded(self, path: Path, is_folder: bool) -> bool:
        project = self._projects.of_folder(path.parent)
        return any(each.verdict(path, is_folder) for each in (self._exclude, project.exclude))

    def _walk(self, top: Path) -> Iterator[Path]:
        # A folder that is asked for by name is searched even where it is excluded.
        git, despite_exclude = GitIgnores(absolute(top)), self._is_excluded(absolute(top), True)

        def skips(path: Path, is_folder: bool) -> bool:
            path = absolute(path)
            if git.ignores(path, is_folder):
                return True
            return not despite_exclude and self._is_excluded(path, is_folder)

        return mlir_files(top, skips, lambda error: self._complain(Path(error.filename), error))

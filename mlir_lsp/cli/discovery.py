"""Finding the MLIR files under the paths of a command line."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from mlir_lsp.cli.terminal import complain
from mlir_lsp.workspace.gitignore import GitIgnores
from mlir_lsp.workspace.options import SettingsError
from mlir_lsp.workspace.patterns import Patterns, user_patterns
from mlir_lsp.workspace.projects import Projects, absolute
from mlir_lsp.workspace.walking import BYTECODE_EXTENSION, files_in

STDIN = Path("-")


class Discovery:
    """`on_error` hears of each folder that cannot be listed."""

    def __init__(
        self,
        projects: Projects,
        on_error: Callable[[Path, Exception], None],
        exclude: Sequence[str] = (),
        force_exclude: bool = False,
        with_bytecode: bool = False,
    ) -> None:
        self._projects, self._on_error, self._force = projects, on_error, force_exclude
        self._with_bytecode = with_bytecode
        self._told: set[str] = set()
        try:
            self._exclude = user_patterns(Path.cwd(), exclude)
        except ValueError as error:
            raise SettingsError(f"'--exclude' has a malformed pattern: {error}") from None

    def files(self, paths: Iterable[Path]) -> list[Path]:
        """Sorted, and each once however many links lead to it."""
        found: list[Path] = []
        for path in paths:
            is_folder = path != STDIN and os.path.isdir(path)
            if self._force and self._is_excluded(absolute(path), is_folder):
                continue
            found += self._search(path) if is_folder else [path]
        unique: dict[str, Path] = {}
        for path in sorted(found, key=os.path.islink):
            unique.setdefault(os.path.realpath(path), path)
        return sorted(unique.values())

    def _excludes_for(self, path: Path) -> tuple[Patterns, Patterns]:
        return self._exclude, self._projects.of_folder(path.parent).exclude

    def _is_excluded(self, path: Path, is_folder: bool) -> bool:
        return any(each.excludes(path, is_folder) for each in self._excludes_for(path))

    def _search(self, folder: Path) -> list[Path]:
        """A folder that is named is searched even if patterns exclude it, or all that it holds."""
        top = absolute(folder)
        found = self._walk(folder, lambda patterns: patterns.excludes(top, True))
        found = found or self._walk(folder, lambda patterns: patterns.covers(top, True))
        if not found:
            names = ", ".join(f"*{each}" for each in self._extensions(folder))
            complain(f"warning: found no MLIR file in '{folder}' ({names}, unless excluded)")
        return found

    def _extensions(self, folder: Path) -> list[str]:
        texts = self._projects.of_folder(absolute(folder)).extensions
        return [*texts, *[BYTECODE_EXTENSION] * self._with_bytecode]

    def _walk(self, folder: Path, set_aside: Callable[[Patterns], bool]) -> list[Path]:
        git = GitIgnores(absolute(folder), set_aside)
        excluding = self._force or not any(map(set_aside, self._excludes_for(absolute(folder))))

        def skips(path: Path, is_folder: bool) -> bool:
            path = absolute(path)
            return git.ignores(path, is_folder) or (
                excluding and self._is_excluded(path, is_folder)
            )

        return list(files_in(folder, self._extensions, skips, self._unlisted))

    def _unlisted(self, error: OSError) -> None:
        if error.filename not in self._told:
            self._told.add(error.filename)
            self._on_error(Path(error.filename), error)

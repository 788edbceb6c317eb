"""Finding the MLIR files under the paths of a command line."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from mlir_lsp.workspace.options import SettingsError
from mlir_lsp.workspace.patterns import Patterns
from mlir_lsp.workspace.projects import Projects, absolute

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
            if is_folder:
                top = absolute(path)
                # A folder that is asked for by name is searched even where it is ignored.
                ignores = [each for each in _ignores_above(top) if not each.verdict(top, True)]
                found += self._walk(path, ignores, self._is_excluded(top, True))
            else:
                found.append(path)
        unique: dict[str, Path] = {}
        for path in sorted(found, key=os.path.islink):
            unique.setdefault(os.path.realpath(path), path)
        return sorted(unique.values())

    def _is_excluded(self, path: Path, is_folder: bool) -> bool:
        project = self._projects.of_folder(path.parent)
        return any(each.verdict(path, is_folder) for each in (self._exclude, project.exclude))

    def _walk(self, top: Path, ignores: list[Patterns], despite_exclude: bool) -> Iterator[Path]:
        pending = [(top, ignores)]
        while pending:
            folder, ignores = pending.pop()
            place = absolute(folder)
            try:
                entries = list(os.scandir(folder))
            except OSError as error:
                self._complain(folder, error)
                continue
            ignores = [*_read_ignores(place, ".gitignore"), *ignores]
            for entry in entries:
                is_folder = entry.is_dir(follow_symlinks=False)
                if entry.name.startswith(".") or not (is_folder or entry.name.endswith(".mlir")):
                    continue
                path = place / entry.name
                verdicts = (each.verdict(path, is_folder) for each in ignores)
                if next((verdict for verdict in verdicts if verdict is not None), False):
                    continue
                if not despite_exclude and self._is_excluded(path, is_folder):
                    continue
                if is_folder:
                    pending.append((folder / entry.name, ignores))
                # Reading a pipe might never end; a dangling link is reported later.
                elif os.path.isfile(path) or not os.path.exists(path):
                    yield folder / entry.name


def _ignores_above(folder: Path) -> list[Patterns]:
    """Those of the enclosing repository, nearest first."""
    found: list[Patterns] = []
    for each in (folder, *folder.parents):
        if each != folder:
            found += _read_ignores(each, ".gitignore")
        if os.path.exists(each / ".git"):
            return found + _read_ignores(each, ".git/info/exclude")
    return []


def _read_ignores(folder: Path, name: str) -> list[Patterns]:
    try:
        lines = (folder / name).read_text("utf-8-sig", "surrogateescape").splitlines()
    except OSError:
        return []
    try:
        return [Patterns(folder, lines)]
    except ValueError:
        # Git passes over a malformed line.
        return [Patterns(folder, [line for line in lines if _is_pattern(line)])]


def _is_pattern(line: str) -> bool:
    try:
        Patterns(Path(), [line])
    except ValueError:
        return False
    return True

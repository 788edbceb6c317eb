"""Settings files: the nearest `mlir-lsp.toml`, or `pyproject.toml` with a `[tool.mlir-lsp]`."""

import os
from collections.abc import Sequence
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple, cast

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.pack import PackError
from mlir_lsp.codes.model import Severity
from mlir_lsp.dialects import catalog_with
from mlir_lsp.lint.settings import RuleChoices, Settings
from mlir_lsp.workspace.options import RULE_KEYS, SEVERITIES, Options, SettingsError
from mlir_lsp.workspace.patterns import Patterns, user_patterns
from mlir_lsp.workspace.sources import read_text
from mlir_lsp.workspace.walking import TEXT_EXTENSIONS

FILE_NAMES = ("mlir-lsp.toml", "pyproject.toml")

_KEYS = (
    *RULE_KEYS,
    "dialects",
    "exclude",
    "extensions",
    "fail-on",
    "llvm-version",
    "overrides",
    "unchecked",
)


def absolute(path: Path) -> Path:
    """Symbolic links stay: a file obeys the settings of the folder where it is seen."""
    return Path(os.path.abspath(path))


class Override(NamedTuple):
    paths: Patterns
    choices: RuleChoices
    llvm_version: int | None


class Project:
    """One settings file, validated."""

    def __init__(self, folder: Path, options: Options) -> None:
        self.options = options
        for key in sorted(options.table.keys() & {"tool", "verifier"}):
            reason = f"cannot be set in a file, as it runs a program; use --{key} or your editor"
            options.refuse(key, reason)
        options.allow_only(_KEYS)
        self.choices = options.rule_choices()
        self.packs = [absolute(folder / name) for name in options.strings("dialects")]
        self.exclude = _patterns(folder, options, "exclude")
        self.extensions = (*TEXT_EXTENSIONS, *_extensions(options))
        self.fail_on = cast(Severity, options.choice("fail-on", SEVERITIES))
        self.llvm_version = options.llvm_version()
        self.unchecked = frozenset(options.strings("unchecked"))
        if "builtin" in self.unchecked:
            options.refuse("unchecked", "cannot name 'builtin', on which every file stands")
        self.overrides: list[Override] = []
        tables = options.table.get("overrides", [])
        if not isinstance(tables, list):
            options.refuse("overrides", "must be a list of tables, each headed [[overrides]]")
        for table in tables:
            override = options.inner("overrides", table)
            override.allow_only((*RULE_KEYS, "llvm-version", "paths"))
            if not override.strings("paths"):
                override.refuse("paths", "must name at least one pattern")
            paths = _patterns(folder, override, "paths")
            self.overrides.append(Override(paths, override.rule_choices(), override.llvm_version()))


def _patterns(folder: Path, options: Options, key: str) -> Patterns:
    try:
        return user_patterns(folder, options.strings(key))
    except ValueError as error:
        options.refuse(key, f"has a malformed pattern: {error}")


def _extensions(options: Options) -> list[str]:
    names = [name.removeprefix(".") for name in options.strings("extensions")]
    if not all(name and not set(name) & set("*/") for name in names):
        options.refuse("extensions", 'must list endings of file names, such as ".mhlo"')
    return [f".{name}" for name in names]


NO_PROJECT = Project(Path(), Options({}, ""))


def read_project(path: Path) -> Project | None:
    """None for a `pyproject.toml` that says nothing to us."""
    shared = path.name == "pyproject.toml"
    try:
        text = read_text(path)
        if shared and "mlir-lsp" not in text:
            return None
        import tomllib

        table: Any = tomllib.loads(text)
    except OSError as error:
        raise SettingsError(f"{path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise SettingsError(f"{path}: not valid TOML: {error}") from None
    options = Options(table, str(path))
    if shared:
        tools = table.get("tool")
        if not isinstance(tools, dict) or "mlir-lsp" not in tools:
            return None
        options = options.inner("tool.mlir-lsp", tools["mlir-lsp"])
    return Project(absolute(path).parent, options)


class Projects:
    """Finds each file's settings, and remembers what it has read."""

    def __init__(self, chosen: Path | None = None, isolated: bool = False) -> None:
        self._fixed = NO_PROJECT if isolated else None
        if chosen:
            self._fixed = read_project(chosen) or NO_PROJECT
        self._by_folder: dict[Path, Project] = {}
        self._stamps: dict[Path, object] = {}
        self._catalogs: dict[tuple[Path, ...], tuple[object, Catalog]] = {}

    def forget(self) -> None:
        """Read settings files anew. A catalog lives on until one of its packs changes."""
        self._by_folder.clear()
        self._stamps = {}

    def is_stale(self) -> bool:
        """Whether a file that was read, or looked for, has changed. Any thread may ask."""
        return any(stamp_of(path) != stamp for path, stamp in self._stamps.copy().items())

    def _noted(self, path: Path) -> object:
        if path not in self._stamps:
            self._stamps[path] = stamp_of(path)
        return self._stamps[path]

    def of_folder(self, folder: Path) -> Project:
        if self._fixed:
            return self._fixed
        for each in (folder, *folder.parents):
            files = (each / name for name in FILE_NAMES if self._noted(each / name))
            found = self._by_folder.get(each) or next(filter(None, map(read_project, files)), None)
            if found:
                self._by_folder[each] = found
                break
        return self._by_folder.setdefault(folder, found or NO_PROJECT)

    def catalog(self, packs: Sequence[Path], options: Options) -> Catalog:
        """`options` are those to blame for a bad pack."""
        key, stamp = tuple(packs), [self._noted(pack) for pack in packs]
        if key not in self._catalogs or self._catalogs[key][0] != stamp:
            try:
                self._catalogs[key] = stamp, catalog_with(packs)
            except PackError as error:
                options.refuse("dialects", f"cannot be loaded: {error}")
        return self._catalogs[key][1]

    def settings_for(
        self, path: Path, *overriding: RuleChoices, llvm_version: int | None = None
    ) -> Settings:
        path = absolute(path)
        project = self.of_folder(path.parent)
        matching = [each for each in project.overrides if each.paths.covers(path)]
        versions = (project.llvm_version, *(each.llvm_version for each in matching), llvm_version)
        version = next(filter(None, reversed(versions)), None)
        catalog = self.catalog(project.packs, project.options).at(version, project.unchecked)
        choices = (project.choices, *(each.choices for each in matching), *overriding)
        return Settings(catalog, choices, project.fail_on)


def stamp_of(path: Path) -> object:
    """None unless it is a regular file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_size) if S_ISREG(status.st_mode) else None

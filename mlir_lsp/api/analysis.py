"""`analyze` and `analyze_file`."""

import os
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TypedDict, Unpack

from mlir_lsp.analysis.document import Document
from mlir_lsp.api.diagnostics import Diagnostic, published
from mlir_lsp.api.ops import Op, walk
from mlir_lsp.api.snapshot import top_level_ops
from mlir_lsp.lint.fix_all import fix_all
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.settings import Level, Settings
from mlir_lsp.syntax.tree.nesting import deep_recursion
from mlir_lsp.workspace.options import Options
from mlir_lsp.workspace.projects import Projects, absolute
from mlir_lsp.workspace.sources import read_text, split_mark

# Shared by all calls, so that a pack is loaded again only when its file has changed.
_projects, _projects_lock = Projects(), Lock()


class Choices(TypedDict, total=False):
    """Settings, named as in a settings file. They apply after those of any file."""

    select: Collection[str]
    ignore: Collection[str]
    severity: Mapping[str, Level]
    dialects: Collection[str | os.PathLike[str]]
    llvm_version: int | str


@dataclass(frozen=True, eq=False)
class Analysis:
    """What is known of one text. `analyze` and `analyze_file` make it."""

    text: str = field(repr=False)
    diagnostics: tuple[Diagnostic, ...]
    """In the order of the text."""
    _document: Document = field(repr=False)
    _settings: Settings = field(repr=False)

    @cached_property
    @deep_recursion()
    def ops(self) -> tuple[Op, ...]:
        """The outermost ops, of all parts."""
        return top_level_ops(self._document)

    def walk(self) -> Iterator[Op]:
        """Every op, in the order of the text."""
        return walk(self.ops)

    @deep_recursion()
    def fixed(self, *, unsafe: bool = False) -> str:
        """The text after `--fix`, or with `unsafe` after `--fix --unsafe-fixes`."""
        mark, _ = split_mark(self.text)
        return mark + fix_all(self._document, self._settings, unsafe).document.store.text


@deep_recursion()
def analyze(
    text: str, *, path: str | os.PathLike[str] | None = None, **choices: Unpack[Choices]
) -> Analysis:
    """Check MLIR text. With a `path`, it obeys the settings that a file there would.

    Raises `SettingsError` for a bad setting. Errors in the text are diagnostics.
    """
    if not isinstance(text, str):
        raise TypeError(f"analyze takes a str, not {type(text).__name__}; see analyze_file")
    settings = _settings_for(None if path is None else absolute(Path(path)), choices)
    document = Document(split_mark(text)[1], settings.catalog)
    name = "-" if path is None else str(Path(path))
    diagnostics = tuple(published(document, found, name) for found in lint(document, settings))
    return Analysis(text, diagnostics, document, settings)


def analyze_file(path: str | os.PathLike[str], **choices: Unpack[Choices]) -> Analysis:
    """Check a file as `mlir-lsp check` does. It may raise `OSError` or `ValueError`."""
    return analyze(read_text(Path(path)), path=path, **choices)


def _settings_for(path: Path | None, choices: Choices) -> Settings:
    options = Options({key: _as_in_toml(value) for key, value in choices.items()}, "the arguments")
    options.allow_only(Choices.__annotations__)
    packs = [absolute(Path(name)) for name in options.strings("dialects")]
    with _projects_lock:
        _projects.forget()
        settings = _projects.settings_for(path) if path else Settings()
        packs[:0] = _projects.of_folder(path.parent).packs if path else []
        version = options.llvm_version("llvm_version") or settings.catalog.chosen_version
        catalog = _projects.catalog(packs, options).at(version, settings.catalog.unchecked)
    return replace(settings, catalog=catalog, choices=(*settings.choices, options.rule_choices()))


def _as_in_toml(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Collection) and not isinstance(value, str):
        return [os.fspath(item) if isinstance(item, os.PathLike) else item for item in value]
    return value

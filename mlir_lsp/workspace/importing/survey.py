"""What the text of a repository's `.td` files says, before TableGen is run on any."""

import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.catalog.ods.sources import read_source

_DEFINITIONS = frozenset({"Op", "TypeDef", "AttrDef", "EnumAttr"})

_prose = re.compile(
    r'//[^\n]*|/\*.*?\*/|\[\{.*?\}\]|(?:\binclude\s*)?"(?:[^"\\\n]|\\.)*"', re.DOTALL
)
_headers = re.compile(r"\b(class|multiclass|defm?)\b\s*(\w*)([^{;]*)").findall
_op_parents = re.compile(r":\s*(\w*Op)\b").findall
_words = re.compile(r"\w+").findall


class Outline(NamedTuple):
    includes: list[str]
    classes: dict[str, set[str]]
    """The words in each one's header, among which are its parents."""
    records: list[tuple[str, set[str]]]
    op_classes: set[str]
    """The parents that are named like a class of ops. The file that has one may be missing."""


class Root(NamedTuple):
    """A file with all that it includes."""

    path: Path
    folders: list[Path]
    """Where its includes are found."""
    files: list[Path]


def _outline(path: Path) -> Outline:
    try:
        text = read_source(path)
    except OSError:
        text = ""  # TableGen will say why.
    includes = [each.split('"')[1] for each in _prose.findall(text) if each.startswith("include")]
    outline = Outline(includes, {}, [], set())
    for keyword, name, header in _headers(_prose.sub(" ", text)):
        outline.op_classes.update(_op_parents(header))
        if keyword.endswith("class"):
            outline.classes[name] = set(_words(header))
        else:
            outline.records.append((name, set(_words(header))))
    return outline


class Survey:
    """All paths are absolute."""

    def __init__(
        self, files: Sequence[Path], common: Sequence[Path], built: Mapping[Path, Sequence[Path]]
    ) -> None:
        """`common` are include folders for all files, and `built` those that a build gives each."""
        self.files, self._common, self._built = frozenset(files), common, built
        self._outline, self._is_file = cache(_outline), cache(os.path.isfile)
        self._roots = {path: self._with_includes(path) for path in files}
        self._classes: dict[str, set[str]] = {}
        for path in {each for root in self._roots.values() for each in root.files}:
            for name, words in self._outline(path).classes.items():
                self._classes.setdefault(name, set()).update(words)
        marks = _DEFINITIONS.union(*(self._outline(path).op_classes for path in files))
        self.defining = {path for path in files if self._ancestry(path) & marks}
        """The files that seem to define an op, a type or an attribute."""

    def outermost(self, among: Collection[Path]) -> list[Root]:
        """Those that no other includes, as a fragment is. What a build names comes first."""
        roots = [self._roots[path] for path in sorted(among)]
        inner = {each for r in roots for each in r.files if self._is_inside(each, r.path)}
        outer = [root for root in roots if root.path not in inner]
        return sorted(outer, key=lambda root: root.path not in self._built)

    def dialects_in(self, path: Path, root: Root) -> set[str]:
        """The names of the dialect records that a file's definitions derive from."""
        records = (record for each in root.files for record in self._outline(each).records)
        return {name for name, words in records if "Dialect" in words} & self._ancestry(path)

    def _is_inside(self, path: Path, other: Path) -> bool:
        """Two files may include each other."""
        return path in self._roots and other not in self._roots[path].files

    def _ancestry(self, path: Path) -> set[str]:
        found = {word for _, words in self._outline(path).records for word in words}
        pending = list(found)
        while pending:
            new = self._classes.get(pending.pop(), set()) - found
            found |= new
            pending += new
        return found

    def _with_includes(self, path: Path) -> Root:
        root = Root(path, [*self._built.get(path, ()), *self._common], [path])
        for file in root.files:
            for name in self._outline(file).includes:
                folder = self._first_with(name, root.folders) or self._nearest_with(name, file)
                if folder is None:
                    continue
                if folder not in root.folders:
                    root.folders.append(folder)
                if (found := Path(os.path.normpath(folder / name))) not in root.files:
                    root.files.append(found)
        return root

    def _first_with(self, name: str, folders: Iterable[Path]) -> Path | None:
        return next((each for each in folders if self._is_file(f"{each}/{name}")), None)

    def _nearest_with(self, name: str, includer: Path) -> Path | None:
        parts = Path(name).parts
        matches = (path for path in self.files if path.parts[-len(parts) :] == parts)
        return self._first_with(name, includer.parents) or max(
            sorted(path.parents[len(parts) - 1] for path in matches),
            key=lambda folder: len(os.path.commonpath([folder, includer])),
            default=None,
        )

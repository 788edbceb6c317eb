"""How a pack was made. It is stored in the pack, with paths that count from the pack's folder."""

import json
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.catalog.pack import RECIPE_KEY


class Recipe(NamedTuple):
    roots: dict[str, list[str]]
    """The files that TableGen was run on, each with its include folders other than LLVM's."""
    digests: dict[str, str]
    """Of each of the repository's files that went into the pack."""
    llvm: dict[str, str]
    """Of the repository's checkout of LLVM, by include folder, if its dialects were imported."""

    def changed(self, folder: Path, names: Iterable[str]) -> list[str]:
        return sorted(name for name in names if digest(folder / name) != self.digests.get(name))


def digest(path: Path) -> str:
    """A checkout sets a file's time, and may change its line ends, so neither counts."""
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError:
        data = b""
    return format(zlib.crc32(data.replace(b"\r", b"")), "08x")


def joint_digest(paths: Iterable[Path]) -> str:
    digests = sorted(map(digest, paths))
    return format(zlib.crc32("".join(digests).encode()), "08x")


def recipe_of(pack: Path) -> Recipe | None:
    """None for a pack that has none, or that cannot be read."""
    try:
        stored = json.loads(pack.read_bytes())[RECIPE_KEY]
        roots = {name: list(map(str, folders)) for name, folders in stored["roots"].items()}
        return Recipe(roots, dict(stored["digests"].items()), dict(stored.get("llvm", {}).items()))
    except (OSError, ValueError, RecursionError, LookupError, TypeError, AttributeError):
        return None

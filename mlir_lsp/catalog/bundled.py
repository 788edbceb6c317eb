"""The packs that come with mlir-lsp: the reference's, and how each older LLVM differs from them.

Differences are laid out as a pack is, but hold only what is not the same, down to the fields of a
definition. A null stands for a dialect, a definition or a field that the version lacks.
"""

from functools import cache
from pathlib import Path

from mlir_lsp.catalog.pack import Json, read_pack
from mlir_lsp.catalog.versions import REFERENCE

BUNDLED = Path(__file__).with_name("packs")
FIELD_DEPTH = 3
"""Below a dialect are its sections, their definitions, and the fields of those."""


def differences_path(version: int, packs: Path = BUNDLED) -> Path:
    return packs / "older" / f"llvm-{version}.json"


@cache
def _differences(version: int) -> Json:
    return read_pack(differences_path(version), bundled=True) if version < REFERENCE else {}


@cache
def bundled_names(version: int = REFERENCE) -> frozenset[str]:
    changed = _differences(version)
    names = {path.stem for path in BUNDLED.glob("*.json")} | changed.keys()
    return frozenset(name for name in names if changed.get(name, {}) is not None)


@cache
def bundled_data(dialect: str, version: int = REFERENCE) -> Json:
    """Shared by all catalogs, so it must not be changed."""
    if version == REFERENCE:
        return read_pack(BUNDLED / f"{dialect}.json", bundled=True)[dialect]
    reference = bundled_data(dialect, REFERENCE) if dialect in bundled_names() else {}
    return _patched(reference, _differences(version).get(dialect, {}), FIELD_DEPTH)


def _patched(base: Json, differences: Json, depth: int) -> Json:
    patched = base | differences
    for key, change in differences.items():
        if change is None:
            del patched[key]
        elif depth > 1 and isinstance(base.get(key), dict):
            patched[key] = _patched(base[key], change, depth - 1)
    return patched

"""The packs that come with mlir-lsp."""

from functools import cache
from pathlib import Path

from mlir_lsp.catalog.pack import Json, read_pack

BUNDLED = Path(__file__).with_name("packs")


@cache
def bundled_names() -> frozenset[str]:
    return frozenset(path.stem for path in BUNDLED.glob("*.json"))


@cache
def bundled_data(dialect: str) -> Json:
    """Shared by all catalogs, so it must not be changed."""
    return read_pack(BUNDLED / f"{dialect}.json", bundled=True)[dialect]

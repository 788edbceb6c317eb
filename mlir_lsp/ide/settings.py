"""What a user has chosen for one file."""

from dataclasses import dataclass, field

from mlir_lsp.catalog.catalog import Catalog, bundled_catalog


@dataclass(frozen=True)
class Settings:
    catalog: Catalog = field(default_factory=bundled_catalog)

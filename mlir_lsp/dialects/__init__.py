"""One package a dialect, each with one `Dialect`, and the catalogs that are made of them."""

import os
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.dialect import Dialect
from mlir_lsp.syntax.declarative.item_parser import type_from_text

PACKAGES = (
    *(
        "acc",
        "affine",
        "amdgpu",
        "amx",
        "arith",
        "arm_neon",
        "arm_sme",
        "arm_sve",
        "async",
    ),
    *(
        "bufferization",
        "builtin",
        "cf",
        "complex",
        "dlti",
        "emitc",
        "func",
        "gpu",
        "index",
    ),
    *(
        "irdl",
        "linalg",
        "llvm",
        "math",
        "memref",
        "mesh",
        "ml_program",
        "mpi",
        "nvgpu",
        "nvvm",
        "omp",
    ),
    *(
        "pdl",
        "pdl_interp",
        "ptr",
        "quant",
        "rocdl",
        "scf",
        "shape",
        "shard",
        "smt",
    ),
    *(
        "sparse_tensor",
        "spirv",
        "tensor",
        "tosa",
        "transform",
        "tt",
        "ttg",
        "ttng",
        "ub",
        "vector",
    ),
    *(
        "wasmssa",
        "x86vector",
        "xegpu",
        "xevm",
    ),
    *("chlo", "sdy", "stablehlo"),
)
NO_SHORTCUTS_VARIABLE = "MLIR_LSP_NO_SHORTCUTS"
"""When this is set in the environment, catalogs take no shortcuts."""


def find_package(name: str) -> Dialect | None:
    dialect: Dialect | None = None
    if name in PACKAGES:
        dialect = import_module(f"{__name__}.{name}").DIALECT
    return dialect


def new_catalog(packs: Sequence[Path] = (), shortcuts: bool | None = None) -> Catalog:
    """The bundled dialects, replaced or extended by those of `packs`. May raise `PackError`."""
    if shortcuts is None:
        shortcuts = not os.environ.get(NO_SHORTCUTS_VARIABLE)
    return Catalog(find_package, type_from_text, packs, shortcuts)


@cache
def bundled_catalog() -> Catalog:
    """One that all files with no settings of their own share."""
    return new_catalog()


def catalog_with(packs: Sequence[Path]) -> Catalog:
    return new_catalog(packs) if packs else bundled_catalog()

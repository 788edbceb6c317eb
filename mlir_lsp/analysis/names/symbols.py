"""Finding the op that a symbol reference means."""

from typing import NamedTuple

from mlir_lsp.ir.attributes import SymbolRefAttr
from mlir_lsp.syntax.tree.ops import Op, Region


class Found(NamedTuple):
    path: list[Op]
    """The op for each name of the reference, as far as they were found."""
    certain: bool
    """Whether a name that was not found is certainly undefined."""


def is_table(region: Region) -> bool:
    return region.owner is None or region.owner.form.has_trait("SymbolTable")


def symbol_in(region: Region, name: str) -> Op | None:
    """The first op that defines `name`, preferring one that was fully read."""
    ops = (region.symbols or {}).get(name)
    return next((op for op in ops if op.form.parsed), ops[0]) if ops else None


def find_symbol(region: Region, reference: SymbolRefAttr) -> Found:
    """Look in the nearest symbol table that is, or holds, `region`."""
    certain, found = True, None
    while True:
        owner = region.owner
        unknown = owner is not None and owner.form.definition is None
        certain = certain and not unknown
        if is_table(region) or unknown:
            found = symbol_in(region, reference.path[0])
        if found or is_table(region) or owner is None:
            break
        region = owner.region
    path: list[Op] = []
    for name in reference.path[1:]:
        if found is None:
            break
        path.append(found)
        certain = certain and found.form.parsed and found.form.definition is not None
        found = next((op for inner in found.regions if (op := symbol_in(inner, name))), None)
    return Found([*path, found] if found else path, certain)

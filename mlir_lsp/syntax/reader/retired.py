"""What stands in for an op that LLVM has removed, alone or with its whole dialect."""

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.versions import OLDEST
from mlir_lsp.syntax.parser.hooks import HEIR, Heir

_STANDARD_NAMES = {
    "and": "andi",
    "or": "ori",
    "xor": "xori",
    "sexti": "extsi",
    "zexti": "extui",
    "fpext": "extf",
    "fptrunc": "truncf",
    "shift_left": "shli",
    "ceilf": "ceil",
    "divi_signed": "divsi",
    "divi_unsigned": "divui",
    "floorf": "floor",
    "remi_signed": "remsi",
    "remi_unsigned": "remui",
    "maxf": "maximumf",
    "minf": "minimumf",
    "shift_right_signed": "shrsi",
    "shift_right_unsigned": "shrui",
}
_STANDARD_HEIRS = ("arith", "func", "cf", "math", "memref")
"""The dialects into which `std` was split."""


def heir_of(written: str, catalog: Catalog) -> Heir | None:
    """What replaces an op, by its name as it is written."""
    dialect, _, mnemonic = written.partition(".")
    if dialect in catalog.unchecked:
        return None
    if dialect == "spv":
        mnemonic = mnemonic.replace("GLSL.", "GL.").replace("OCL.", "CL.")
        names = [f"spirv.{mnemonic}", f"spirv.{mnemonic[:1].upper()}{mnemonic[1:]}"]
    elif dialect == "std" or not mnemonic:
        mnemonic = mnemonic or dialect
        names = [f"{heir}.{_STANDARD_NAMES.get(mnemonic, mnemonic)}" for heir in _STANDARD_HEIRS]
    else:
        return next(iter(catalog.supplied(HEIR, dialect, written)), None)
    return next((Heir(name) for name in names if catalog.op(name)), None)


@per_catalog
def is_removed(catalog: Catalog, name: str) -> bool:
    """Whether an older LLVM had this op. Other projects keep a dialect that it gave up whole."""
    dialect = name.partition(".")[0]
    owner = catalog.dialect(dialect)
    if catalog.op(name) or dialect in catalog.unchecked or (owner and not owner.bundled):
        return False
    if catalog.supplied(HEIR, dialect, name):
        return True
    older = range(OLDEST, catalog.version) if owner and owner.upstream else ()
    return any(catalog.at(version).op(name) for version in older)

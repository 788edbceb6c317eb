"""Every group and every code, by name."""

from mlir_lsp.codes import (
    acc,
    affine,
    blocks,
    constraints,
    control_flow,
    emitc,
    filecheck,
    gpu,
    hardware,
    irdl,
    linalg,
    lit,
    llvm,
    ml_program,
    names,
    nvvm,
    omp,
    parsing,
    pdl,
    quant,
    shape,
    shaped_types,
    shard,
    sparse_tensor,
    spirv,
    stablehlo,
    symbols,
    tool,
    tosa,
    transform,
    triton,
    undefined_behaviour,
    vector,
)
from mlir_lsp.codes.model import Code, Group

_MODULES = (
    *(parsing, names, blocks, constraints, symbols, control_flow),
    *(shaped_types, undefined_behaviour, hardware, filecheck, lit, tool),
    *(acc, affine, emitc, gpu, irdl, linalg, llvm, ml_program, nvvm, omp),
    *(pdl, quant, shape, shard, sparse_tensor, spirv, tosa, transform, triton, vector),
    stablehlo,
)

GROUPS: dict[str, Group] = {module.GROUP.name: module.GROUP for module in _MODULES}
CODES: dict[str, Code] = {code.name: code for group in GROUPS.values() for code in group.codes}


def codes_named(name: str) -> frozenset[str]:
    """The names of the codes that a code's or a group's name stands for; none for any other."""
    if name in GROUPS:
        return frozenset(code.name for code in GROUPS[name].codes)
    return frozenset([name] if name in CODES else [])

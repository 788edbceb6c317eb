"""The indexing maps of structured ops, against their loops and their operands' shapes."""

from collections.abc import Iterator

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.linalg import LINALG_MAPS, LINALG_SHAPE
from mlir_lsp.dialects.linalg.bounds import Misfit, may_simplify, misfit, size_sources
from mlir_lsp.dialects.linalg.contraction_maps import MATMULS, contraction_fault
from mlir_lsp.dialects.linalg.loops import CONTAINER, Loops, loops_of, shape_of, written_maps
from mlir_lsp.dialects.linalg.named import NAMES, takes_maps
from mlir_lsp.ir.affine import Dim
from mlir_lsp.ir.types import OpaqueType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()

_CONTRACTIONS = (*MATMULS, "linalg.contract")


@rules.local(LINALG_MAPS, on=("linalg.generic", "linalg.contract", *NAMES), llvm=EVERY_VERSION)
def indexing_maps(form: Form) -> Iterator[Finding]:
    if form.name == "linalg.fill" and not isinstance(form.operands[0].type, CONTAINER):
        return
    is_bare = form.reading is Reading.GENERIC and "indexing_maps" not in form.attributes
    if is_bare and form.name == "linalg.elementwise":
        yield Finding(form.name_span, f"in generic form, '{form.name}' needs its 'indexing_maps'")
        return
    loops = loops_of(form)
    if loops is None and written_maps(form) == ():
        loops = Loops((), "")
    if loops is None or any(isinstance(use.type, OpaqueType) for use in form.operands):
        return
    if fault := _domain_fault(form, loops):
        yield Finding(form.attribute_span("indexing_maps"), f"'{form.name}' {fault}")
    elif finding := _shape_fault(form, loops):
        yield finding._replace(code=LINALG_SHAPE)


def _domain_fault(form: Form, loops: Loops) -> str | None:
    maps, count = loops.maps, len(loops.iterators)
    if len(maps) != len(form.operands):
        return f"has {counted(len(form.operands), 'operand')}, but {counted(len(maps), 'map')}"
    for map_ in maps:
        if map_.symbols:
            return f"takes no symbols in its maps, but has '{map_}'"
        if map_.dims != count:
            return f"has {counted(count, 'loop')}, but '{map_}' takes {map_.dims}"
    if may_simplify(maps):
        return None
    chooses_maps = form.name in _CONTRACTIONS and takes_maps(form.definition)
    if chooses_maps and (fault := contraction_fault(form.name, maps)):
        return fault
    sources = size_sources(maps)
    if None in sources:
        loop = f"d{sources.index(None)}"
        return f"cannot tell the size of the loop '{loop}': no map has it as a result by itself"
    return None


def _shape_fault(form: Form, loops: Loops) -> Finding | None:
    shapes = [shape_of(use.type) for use in form.operands]
    for use, map_, shape in zip(form.operands, loops.maps, shapes, strict=True):
        if len(map_.results) != len(shape):
            message = (
                f"'{form.name}' indexes this operand with '{map_}', which needs rank"
                f" {len(map_.results)}, but '{use.type}' has rank {len(shape)}"
            )
            return Finding(form.type_span(use), message)
    found = None if may_simplify(loops.maps) else misfit(loops.maps, shapes)
    return found and _misfit_finding(form, loops, found)


def _misfit_finding(form: Form, loops: Loops, found: Misfit) -> Finding:
    operand, dimension = found.place
    use, index = form.operands[operand], found.subscript
    start = f"'{form.name}' indexes dimension {dimension} of '{use.type}' with '{index}'"
    span = form.type_span(use)
    if isinstance(index, Dim) and (source := size_sources(loops.maps)[index.position]):
        giver = form.operands[source[0]]
        size = shape_of(giver.type)[source[1]]
        message = f"{start}, but dimension {source[1]} of '{giver.type}' makes that {size} long"
        return Finding(span, message, (Note(form.type_span(giver), "this gives the size"),))
    if found.lowest < 0:
        return Finding(span, f"{start}, which reaches {found.lowest}")
    return Finding(span, f"{start}, which needs a size of at least {found.needed}")

"""The clauses of OpenMP."""

from mlir_lsp.ir.attributes import UNIT, ArrayAttr, DenseArrayAttr, IntegerAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.types import I1, I64
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.phrases import bare_enum, enum_attribute, set_typed, typed_operand
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding, Operand

syntax = Syntax()

syntax.directive("ClauseAttr CaptureType")(bare_enum)

_CLAUSE_KEYWORDS = {"map": "map_entries"}
_HINTS = ("uncontended", "contended", "nonspeculative", "speculative")
_MAP_FLAGS = {"tofrom": ("to", "from"), "delete": ("del",), "private": ("priv",), "del": ()}


@syntax.directive("SynchronizationHint")
def hint(p: OpParser, slot: Slot) -> None:
    start = p.pos
    words = set() if p.accept_word("none") else set(p.separated(lambda: p.one_of(_HINTS)))
    slot.set(IntegerAttr(sum(1 << _HINTS.index(word) for word in words)), p.span_from(start))


@syntax.directive("MapClause")
def map_flags(p: OpParser, slot: Slot) -> None:
    """LLVM takes any word here, and ignores those that it does not know."""
    start = p.pos
    declared = p.form.definition and p.form.definition.attributes[slot.name]
    known = declared.enum.cases.keys() - {"none"} if declared and declared.enum else set()
    flags = {flag for word in p.separated(p.word) for flag in _MAP_FLAGS.get(word, (word,))}
    value = enum_attribute(p, "omp.clause_map_flags", frozenset(flags & known))
    slot.set(value, p.span_from(start))


@syntax.directive("MembersIndex")
def member_paths(p: OpParser, slot: Slot) -> None:
    slot.set(ArrayAttr(tuple(p.separated(lambda: ArrayAttr(tuple(p.listed("[", p.attribute)))))))


@syntax.directive("AllocateAndAllocator")
def allocate(p: OpParser, values: Slot, types: Slot, allocators: Slot, their_types: Slot) -> None:
    def entry() -> tuple[Operand, Operand]:
        allocator = typed_operand(p)
        p.expect("->")
        return allocator, typed_operand(p)

    entries = p.separated(entry)
    set_typed(allocators, their_types, [allocator for allocator, _ in entries])
    set_typed(values, types, [value for _, value in entries])


@syntax.directive("OrderClause")
def order(p: OpParser, kind: Slot, modifier: Slot) -> None:
    if p.peek_word() in ("reproducible", "unconstrained"):
        bare_enum(p, modifier)
        p.expect(":")
    bare_enum(p, kind)


@syntax.directive("AlignedClause")
def aligned(p: OpParser, values: Slot, types: Slot, alignments: Slot) -> None:
    def entry() -> tuple[Operand, Attribute]:
        value = typed_operand(p)
        p.expect("->")
        return value, p.attribute()

    entries = p.separated(entry)
    set_typed(values, types, [value for value, _ in entries])
    alignments.set(ArrayAttr(tuple(alignment for _, alignment in entries)))


@syntax.directive("LinearClause")
def linear(p: OpParser, values: Slot, types: Slot, steps: Slot) -> None:
    def entry() -> tuple[Operand, Operand]:
        value = p.operand()
        p.expect("=")
        step = p.operand()
        value.type = p.colon_type()
        return value, step

    entries = p.separated(entry)
    set_typed(values, types, [value for value, _ in entries])
    steps.set([step for _, step in entries])


@syntax.directive("Copyprivate")
def copy_private(p: OpParser, values: Slot, types: Slot, functions: Slot) -> None:
    def entry() -> tuple[Operand, Attribute]:
        value = p.operand()
        p.expect("->")
        function = p.symbol_ref()
        value.type = p.colon_type()
        return value, function

    entries = p.separated(entry)
    set_typed(values, types, [value for value, _ in entries])
    functions.set(ArrayAttr(tuple(function for _, function in entries)))


@syntax.directive("DependVarList")
def depend(p: OpParser, values: Slot, types: Slot, kinds: Slot) -> None:
    def entry() -> tuple[Attribute, Operand]:
        kind = enum_attribute(p, "omp.clause_task_depend", p.word("a kind of dependence"))
        p.expect("->")
        return kind, typed_operand(p)

    entries = p.separated(entry)
    set_typed(values, types, [value for _, value in entries])
    kinds.set(ArrayAttr(tuple(kind for kind, _ in entries)))


@syntax.directive("GrainsizeClause NumTasksClause")
def granularity(p: OpParser, modifier: Slot, value: Slot, type_: Slot) -> None:
    if p.peek_word():
        bare_enum(p, modifier)
        p.expect(",")
    set_typed(value, type_, [typed_operand(p)])


@syntax.directive("ScheduleClause")
def schedule(p: OpParser, kind: Slot, modifier: Slot, simd: Slot, chunk: Slot, type_: Slot) -> None:
    bare_enum(p, kind)
    if p.accept("="):
        set_typed(chunk, type_, [typed_operand(p)])
    while p.accept(","):
        if p.accept_word("simd"):
            simd.set(UNIT)
        else:
            bare_enum(p, modifier)


@syntax.directive("LoopTransformClis")
def transformed_loops(p: OpParser, generated: Slot, consumed: Slot) -> None:
    generated.set(p.optional_operands("("))
    p.expect("<")
    p.expect("-")
    consumed.set(p.operands("("))


REGION_DIRECTIVES = (
    "InReductionPrivateReductionRegion",
    "InReductionPrivateRegion",
    "PrivateReductionRegion",
    "PrivateRegion",
    "TargetOpRegion",
    "TaskReductionRegion",
    "UseDeviceAddrUseDevicePtrRegion",
)


@syntax.directive(REGION_DIRECTIVES)
def region_with_clauses(p: OpParser, region: Slot, *slots: Slot) -> None:
    """Clauses that each pass values into the region, in the order of the format; then the body."""
    named = {(slot.kind, slot.name): slot for slot in slots}
    arguments: list[Binding] = []
    for values in (slot for slot in slots if slot.kind == "operand"):
        clause = values.name.removesuffix("_vars")
        if p.accept_word(_CLAUSE_KEYWORDS.get(clause, clause)):
            arguments += _passed_values(p, values, named["type", values.name], named, clause)
            if clause == "private" and p.accept_word("private_barrier"):
                named["attr", "private_needs_barrier"].set(UNIT)
    region.set(p.region(arguments))


def _passed_values(
    p: OpParser, values: Slot, types: Slot, named: dict[tuple[str, str], Slot], clause: str
) -> list[Binding]:
    """`(mod: kind, byref @recipe %value -> %argument [map_idx=0], ... : types)`."""
    recipes = named.get(("attr", f"{clause}_syms"))
    by_reference, maps = (named.get(("attr", f"{clause}_{name}")) for name in ("byref", "maps"))
    symbols: list[Attribute] = []
    flags: list[int] = []
    indices: list[int] = []

    def entry() -> tuple[Operand, Binding]:
        if by_reference:
            flags.append(int(p.accept_word("byref")))
        if recipes:
            symbols.append(p.symbol_ref())
        value = p.operand()
        p.expect("->")
        argument = p.argument()
        p.optional_location()
        indices.append(-1)
        if p.accept("["):
            p.expect_word("map_idx")
            p.expect("=")
            indices[-1] = p.integer()
            p.expect("]")
        return value, argument

    p.expect("(")
    if (modifier := named.get(("attr", f"{clause}_mod"))) and p.accept_word("mod"):
        p.expect(":")
        bare_enum(p, modifier)
        p.expect(",")
    entries = p.separated(entry)
    values.set([value for value, _ in entries])
    types.set(p.colon_types())
    p.expect(")")
    if recipes:
        recipes.set(ArrayAttr(tuple(symbols)))
    if by_reference:
        by_reference.set(DenseArrayAttr(I1, tuple(flags)))
    if maps:
        maps.set(DenseArrayAttr(I64, tuple(indices)))
    for (_, argument), type_ in zip(entries, types.types, strict=False):
        argument.type = type_
    return [argument for _, argument in entries]

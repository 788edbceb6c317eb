"""The attributes of single transform ops, against each other and against their results."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mlir_lsp.codes.constraints import TYPE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.codes.transform import TRANSFORM_OPTIONS
from mlir_lsp.dialects.transform.handles import OP_HANDLE, kind_of, kinds_differ
from mlir_lsp.ir.attributes import DYNAMIC, TRUE, ArrayAttr, IntegerAttr, UnitAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import I64, DialectType, spell_list
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()


def _named(names: str) -> list[str]:
    return [f"transform.{name}" for name in names.split()]


_PERMUTATIONS = {
    "transform.structured.interchange": ("iterator_interchange",),
    "transform.structured.hoist_pad": ("transpose",),
    "transform.structured.hoist_pad.build_packing_loop_nest": ("transpose",),
    "transform.structured.pack_transpose": ("outer_perm", "inner_perm"),
    "transform.structured.pack_greedily": ("matmul_inner_dims_order",),
}
_SCALABLE_SIZES = {
    "transform.structured.vectorize": "static_vector_sizes",
    "transform.structured.tile_using_for": "static_sizes",
}
_EXCLUSIVE = {
    "transform.match.structured.body": (
        *("reduction_position", "passthrough", "elementwise", "contraction"),
    ),
    "transform.match.structured.dim": ("parallel", "reduction"),
    "transform.match.structured.init": ("permutation", "projected_permutation"),
    "transform.match.structured.input": ("permutation", "projected_permutation"),
    "transform.match.structured.result": ("any", "single"),
}
_CHOICES: dict[str, dict[str, tuple[str, ...]]] = {
    "transform.structured.pad": {
        "copy_back_op": ("bufferization.materialize_in_destination", "linalg.copy", "none")
    },
    "transform.structured.bufferize_to_allocation": {
        "memcpy_op": ("bufferization.materialize_in_destination", "memref.copy", "linalg.copy"),
        "alloc_op": ("memref.alloc", "memref.alloca"),
    },
    "transform.bufferization.one_shot_bufferize": {"memcpy_op": ("memref.copy", "linalg.copy")},
}


def _is_set(form: Form, name: str) -> bool:
    found = form.attributes.get(name)
    return found is TRUE or isinstance(found, UnitAttr)


def _check_permutation(form: Form, name: str, order: Sequence[int]) -> Iterator[Finding]:
    if sorted(order) != list(range(len(order))):
        message = f"'{name}' must be a permutation, which [{spell_list(order)}] is not"
        yield Finding(form.attribute_span(name), message)


@rules.local(TRANSFORM_OPTIONS, on=_named("structured.tile_using_for structured.fuse"))
def loop_count(form: Form) -> Iterator[Finding]:
    sizes = form.integers("static_sizes") or form.integers("static_tile_sizes") or ()
    wanted = 1 if _is_set(form, "use_forall") else len(sizes) - sizes.count(0)
    if (loops := len(form.result_types) - 1) != wanted:
        message = f"'{form.name}' makes {counted(wanted, 'loop')} here, but has results for {loops}"
        yield Finding(form.name_span, message)
    order = [n for n in form.integers("static_tile_interchange") or () if n != DYNAMIC]
    if len(set(order)) < len(order) or not all(0 <= n < len(sizes) for n in order):
        message = f"the interchange must name distinct loops among the {len(sizes)} tiled"
        yield Finding(form.attribute_span("static_tile_interchange"), message)


@rules.local(TRANSFORM_OPTIONS, on="transform.structured.tile_using_forall")
def forall_sizes(form: Form) -> Iterator[Finding]:
    ways = [
        bool(form.integers(f"static_{name}")) + bool(form.group(f"packed_{name}"))
        for name in ("num_threads", "tile_sizes")
    ]
    if max(ways) != 1:
        message = f"'{form.name}' needs 'num_threads' or 'tile_sizes', each given in one way"
        yield Finding(form.name_span, message)


@rules.local(TRANSFORM_OPTIONS, on=_PERMUTATIONS)
def permutations(form: Form) -> Iterator[Finding]:
    orders = {name: form.integers(name) or () for name in _PERMUTATIONS[form.name]}
    # Before LLVM 21, the packing ops refused only an entry that is repeated.
    is_lax = form.catalog.version < 21 and ".pack_" in form.name
    for name, order in orders.items():
        if not is_lax or len(set(order)) < len(order):
            yield from _check_permutation(form, name, order)
    if len(orders) > 1 and not any(orders.values()):
        yield Finding(form.name_span, f"'{form.name}' needs 'outer_perm' or 'inner_perm'")


@rules.local(TRANSFORM_OPTIONS, on="transform.structured.pack_greedily")
def greedy_sizes(form: Form) -> Iterator[Finding]:
    multiples = form.integers("matmul_padded_sizes_next_multiple_of") or ()
    sizes = form.integers("static_matmul_packed_sizes") or ()
    if any(size and multiple for size, multiple in zip(sizes, multiples, strict=False)):
        message = "a dimension has a packed size or a multiple to pad to, but not both"
        yield Finding(form.attribute_span("matmul_padded_sizes_next_multiple_of"), message)


@rules.local(TRANSFORM_OPTIONS, on="transform.structured.pad")
def padding(form: Form) -> Iterator[Finding]:
    dimensions = form.integers("padding_dimensions") or ()
    multiples = form.integers("static_pad_to_multiple_of")
    if not set(form.integers("nofold_flags") or ()) <= {0, 1}:
        yield Finding(form.attribute_span("nofold_flags"), "each of 'nofold_flags' is 0 or 1")
    elif min(dimensions, default=0) < 0:
        yield Finding(form.attribute_span("padding_dimensions"), "a dimension cannot be negative")
    elif multiples and len(multiples) != len(dimensions):
        has = f"{counted(len(multiples), 'multiple')} for {counted(len(dimensions), 'dimension')}"
        yield Finding(form.name_span, f"'{form.name}' has {has}")
    transposes = form.attributes.get("transpose_paddings")
    for order in transposes.items if isinstance(transposes, ArrayAttr) else ():
        if isinstance(order, ArrayAttr):
            numbers = [item.value for item in order.items if isinstance(item, IntegerAttr)]
            yield from _check_permutation(form, "transpose_paddings", numbers)


@rules.local(TRANSFORM_OPTIONS, on=_EXCLUSIVE)
def exclusive_options(form: Form) -> Iterator[Finding]:
    given = [name for name in _EXCLUSIVE[form.name] if name in form.attributes]
    if len(given) > 1:
        yield Finding(form.name_span, f"'{given[0]}' and '{given[1]}' exclude each other")
    elif given == ["contraction"]:
        names = form.attributes["contraction"]
        if isinstance(names, ArrayAttr) and len(names.items) != 2:
            yield Finding(form.attribute_span("contraction"), "a contraction names two ops")
    elif form.name.endswith(".result"):
        kind = kind_of(form.result_type)
        if kind and bool(given) != (kind == OP_HANDLE):
            message = (
                "the result is an op handle with 'any' or 'single', and a value handle without"
            )
            yield Finding(form.result_span(), message)


@rules.local(
    TRANSFORM_OPTIONS,
    on=_named(
        "get_operand get_result match.structured.dim match.structured.init match.structured.input"
    ),
)
def positions(form: Form) -> Iterator[Finding]:
    name = "raw_dim_list" if "raw_dim_list" in form.attributes else "raw_position_list"
    listed, span = form.integers(name) or (), form.attribute_span(name)
    if _is_set(form, "is_all") == bool(listed) or (not listed and _is_set(form, "is_inverted")):
        yield Finding(span, f"'{form.name}' needs either 'all' or a list of positions")
    elif any(a == b for a, b in pairwise(listed)):
        yield Finding(span, "a position is repeated in this list")
    elif listed[1:] and form.result_types and form.name.endswith((".init", ".input")):
        yield Finding(span, f"'{form.name}' can give a result for one position only")


@rules.local(TRANSFORM_OPTIONS, on=_CHOICES)
def named_choices(form: Form) -> Iterator[Finding]:
    for name, choices in _CHOICES[form.name].items():
        if form.string(name) not in (None, *choices):
            yield Finding(form.attribute_span(name), f"'{name}' is one of {spell_list(choices)}")
    for name in ("print_conflicts", "dump_alias_sets"):
        if _is_set(form, name) and not _is_set(form, "test_analysis_only"):
            yield Finding(form.attribute_span(name), f"'{name}' needs 'test_analysis_only'")


@rules.local(TRANSFORM_OPTIONS, on="transform.split_handle")
def split_handle(form: Form) -> Iterator[Finding]:
    handle, results = form.operands[0].type, form.result_types
    overflow = form.integer("overflow_result")
    if overflow is not None and not 0 <= overflow < len(results):
        message = f"'{form.name}' has {counted(len(results), 'result')}, so none is at {overflow}"
        yield Finding(form.attribute_span("overflow_result"), message)
    elif kinds_differ([handle] * len(results), results):
        message = f"each part of '{handle}' is of its kind, {kind_of(handle) or 'whatever that is'}"
        yield Finding(form.result_span(), message, code=TYPE_RELATION)


@rules.local(TYPE_CONSTRAINT, on="transform.num_associations")
def association_count(form: Form) -> Iterator[Finding]:
    result = form.result_type
    if not isinstance(result, DialectType) or result.name == "transform.any_param":
        return
    if result.name.startswith("transform.") and result.get("type") is not I64:
        yield Finding(form.result_span(), f"a count is a parameter of 'i64', not '{result}'")


@rules.local(TRANSFORM_OPTIONS, on="transform.affine.simplify_bounded_affine_ops")
def bounded_values(form: Form) -> Iterator[Finding]:
    values = len(form.group("bounded_values"))
    for name in ("lower_bounds", "upper_bounds"):
        if (bounds := len(form.integers(name) or ())) != values:
            message = f"'{name}' has {counted(bounds, 'bound')} for {counted(values, 'value')}"
            yield Finding(form.attribute_span(name), message)


@rules.local(TRANSFORM_OPTIONS, on="transform.gpu.map_forall_to_blocks")
def grid(form: Form) -> Iterator[Finding]:
    if len(form.integers("grid_dims") or ()) not in (0, 3):
        yield Finding(form.attribute_span("grid_dims"), "a grid has three sizes")


@rules.local(TRANSFORM_OPTIONS, on="transform.func.cast_and_call")
def called_function(form: Form) -> Iterator[Finding]:
    if bool(form.group("function")) == ("function_name" in form.attributes):
        yield Finding(form.name_span, f"'{form.name}' needs either a function's handle or its name")


@rules.local(TRANSFORM_OPTIONS, on="transform.structured.split")
def split_point(form: Form) -> Iterator[Finding]:
    if (form.integer("static_chunk_sizes") == DYNAMIC) != bool(form.group("dynamic_chunk_sizes")):
        yield Finding(form.name_span, f"'{form.name}' needs either a static or a dynamic size")


@rules.local(
    TYPE_RELATION, on=_named("structured.multitile_sizes structured.continuous_tile_sizes")
)
def size_types(form: Form) -> Iterator[Finding]:
    if any(differ(form.result_type, other) for other in form.result_types):
        yield Finding(form.name_span, f"all the results of '{form.name}' must have one type")


@rules.local(TRANSFORM_OPTIONS, on=_SCALABLE_SIZES)
def scalable_flags(form: Form) -> Iterator[Finding]:
    sizes, flags = (form.integers(n) or () for n in (_SCALABLE_SIZES[form.name], "scalable_sizes"))
    if len(sizes) != len(flags):
        has = f"{counted(len(flags), 'scalable flag')} for {counted(len(sizes), 'size')}"
        yield Finding(form.name_span, f"'{form.name}' has {has}")


@rules.local(TRANSFORM_OPTIONS, on="transform.tune.knob")
def selected_option(form: Form) -> Iterator[Finding]:
    options, selected = form.attributes["options"], form.attributes.get("selected")
    if selected is None or not isinstance(options, ArrayAttr):
        return
    if all(differ(selected, item) for item in options.items):
        yield Finding(form.attribute_span("selected"), f"{selected} is not among the options")

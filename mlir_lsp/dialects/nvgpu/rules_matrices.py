"""Matrix multiplication by a warp or a group of warps, and the reciprocal."""

from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.dialects.shared.gpu_memory import check_space
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F32, F64, IntegerType, RankedType, VectorType, bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import parameter
from mlir_lsp.verify.wording import needs

rules = Rules()

_WARP = 32
_WARPGROUP_ROWS = 64
_FP8 = ("f8E5M2", "f8E4M3FN")
_ACCUMULATORS = {
    **dict.fromkeys(("f16", "bf16", *_FP8), ("f32", "f16")),
    **dict.fromkeys(("i1", "i16"), ("i32",)),
    "tf32": ("f32",),
}
"""By the element type of the factors."""


def _kind(element: Type) -> str:
    """The instructions take integers of any sign."""
    return f"i{element.width}" if isinstance(element, IntegerType) else str(element)


@rules.local(
    HARDWARE_LIMIT, on="nvgpu.mma.sync nvgpu.mma.sp.sync", when=has_known_elements, stepwise=True
)
def warp_product(form: Form) -> Findings:
    # Each thread holds one row of a fragment for each tile of the instruction's matrices.
    element, sizes = element_of(form.operands[0].type), form.integers("mmaShape") or ()
    sparsity = 2 if form.name == "nvgpu.mma.sp.sync" else 1
    if form.integer("sparsitySelector") not in (None, 0, 1):
        yield needs(form, "a 'sparsitySelector' of 0 or 1")
    if _kind(element) not in ("i4", "i8", "f16", "bf16", "f32", "f64" * (sparsity == 1)):
        yield needs(
            form, f"factors of i4, i8, f16, bf16, f32 or, unless sparse, f64, but has '{element}'"
        )
    if "tf32Enabled" in form.attributes and element is not F32:
        yield needs(form, f"f32 factors for 'tf32Enabled', but has '{element}'")
    if len(sizes) < 3:
        yield needs(form, f"the three sizes m, n and k in 'mmaShape', but has {list(sizes)}")
    m, n, k = sizes[:3]
    row = 1 if element is F64 else 32 // (bit_width(element) or 32)
    rows, columns, depth = m // 8, n // 8, k // (4 * row)
    fragments = (
        ("A", m * k // sparsity, (rows * depth // sparsity, row)),
        ("B", k * n, (depth * columns, row)),
        ("C", m * n, (rows * columns, 2)),
    )
    for (name, total, shape), operand in zip(fragments, form.operands, strict=False):
        if shape[0] * shape[1] * _WARP != total or min(shape) < 1:
            yield needs(
                form, f"an 'mmaShape' made of whole 8x8x{4 * row} tiles, but has {list(sizes)}"
            )
        if isinstance(operand.type, VectorType) and operand.type.shape != shape:
            wanted = VectorType(shape, operand.type.element)
            yield needs(
                form, f"'{wanted}' as matrix {name} of {m}x{n}x{k}, but has '{operand.type}'"
            )


@rules.local(HARDWARE_LIMIT, on="nvgpu.ldmatrix", when=has_known_elements, stepwise=True)
def load_matrix(form: Form) -> Findings:
    result, tiles = form.result_type, form.integer("numTiles")
    yield from check_space(form, form.operands[0].type, ["workgroup"])
    width = bit_width(element_of(result))
    if not isinstance(result, VectorType) or not width:
        return
    if width > 32:
        yield needs(form, f"elements of 32 bits at most, but has '{result}'")
    if form.integer("transpose") and width != 16:
        yield needs(form, f"elements of 16 bits to transpose, but has '{result}'")
    if result.shape != (tiles, 32 // width):
        yield needs(
            form, f"the shape {tiles}x{32 // width}, 32 bits for each tile, but has '{result}'"
        )


def _matrix(type_: Type) -> RankedType | None:
    found = parameter(type_, "tensor") or parameter(type_, "fragmented")
    return found if isinstance(found, RankedType) else None


def _column_needs(form: Form, columns: int | None, element: Type) -> Findings:
    is_integer = _kind(element) in ("i8", "i1")
    if not is_integer and _kind(element) not in ("f32", "tf32", "f16", "bf16", *_FP8):
        yield needs(form, f"another element type than '{element}'")
    step = 16 if is_integer and (columns or 0) > 32 else 8
    if columns not in range(step, 257, step):
        yield needs(form, f"a multiple of {step} columns, 256 at most, but has {columns}")


@rules.local(HARDWARE_LIMIT, on="nvgpu.warpgroup.mma", when=has_known_elements, stepwise=True)
def warpgroup_product(form: Form) -> Findings:
    a, b, c, d = map(_matrix, (*form.operand_types, form.result_type))
    if not (a and b and c and d):
        return
    if "transposeA" in form.attributes and "transposeB" not in form.attributes:
        yield needs(form, "'transposeB' to go with 'transposeA'")
    if c is not d:
        yield needs(form, f"the same accumulator in and out, but has '{c}' and '{d}'")
    if {a.rank, b.rank, c.rank} != {2} or (*a.shape, b.shape[1]) != (
        c.shape[0],
        b.shape[0],
        c.shape[1],
    ):
        yield needs(form, f"matrices of MxK, KxN and MxN, but has '{a}', '{b}' and '{c}'")
    factors = _kind(a.element), _kind(b.element)
    alike = factors[0] == factors[1] or set(factors) <= set(_FP8)
    if not alike or _kind(c.element) not in _ACCUMULATORS.get(factors[0], ()):
        yield needs(
            form, f"other element types than '{c.element}' += '{a.element}' * '{b.element}'"
        )
    yield from _column_needs(form, b.shape[1], a.element)
    if c.element is not F32 and factors[0] not in ("f16", "bf16"):
        yield needs(form, f"an f32 accumulator for factors of '{a.element}', but has '{c}'")


@rules.local(
    HARDWARE_LIMIT,
    on="nvgpu.warpgroup.mma.init.accumulator",
    when=has_known_elements,
    stepwise=True,
)
def new_accumulator(form: Form) -> Findings:
    if matrix := _matrix(form.result_type):
        if matrix.rank < 2 or (matrix.shape[0] or 0) % _WARPGROUP_ROWS:
            yield needs(
                form, f"a matrix with a multiple of {_WARPGROUP_ROWS} rows, but has '{matrix}'"
            )
        yield from _column_needs(form, matrix.shape[1], matrix.element)


@rules.local(HARDWARE_LIMIT, on="nvgpu.warpgroup.mma.store", when=has_known_elements, stepwise=True)
def stored_accumulator(form: Form) -> Findings:
    matrix, target = _matrix(form.operands[0].type), form.operands[1].type
    if matrix and isinstance(target, RankedType):
        if matrix.element is not F32:
            yield needs(form, f"an f32 accumulator, but has '{matrix}'")
        if matrix.rank < 2 or matrix.shape[:2] != target.shape[:2]:
            yield needs(form, f"the same shape in '{matrix}' and '{target}'")


@rules.local(HARDWARE_LIMIT, on="nvgpu.rcp", when=has_known_elements, stepwise=True)
def reciprocal(form: Form) -> Findings:
    if form.keyword("rounding") not in (None, "approx") or "ftz" not in form.attributes:
        yield needs(form, "'rounding = approx' and 'ftz'")

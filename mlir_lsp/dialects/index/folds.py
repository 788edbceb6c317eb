"""What the index dialect's ops compute."""

from collections.abc import Sequence

from mlir_lsp.analysis.values import cast_ops, integer_ops
from mlir_lsp.analysis.values.constants import ConstantOp, read_value, spell_literal
from mlir_lsp.analysis.values.elementwise import by_keyword, differs_on_narrow_index
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Known
from mlir_lsp.analysis.values.shaped_ops import index_constant
from mlir_lsp.ir.elements import INDEX_WIDTH
from mlir_lsp.ir.types import I1, INDEX
from mlir_lsp.syntax.tree.form import Form

folds = Folds()


@folds.constant("index.constant index.bool.constant")
def constant(form: Form, operands: Sequence[Known]) -> Folded:
    return read_value(form.attributes.get("value"), form.result_type)


folds.writes("index", ConstantOp("index.bool.constant", lambda type_: type_ is I1))
folds.writes(
    "index",
    ConstantOp(
        "index.constant", lambda type_: type_ is INDEX, lambda value, _: spell_literal(value)
    ),
)


@folds.op("index.sizeof")
def size_of(form: Form, operands: Sequence[Known]) -> Folded:
    if form.index_width:
        return index_constant(form.index_width)
    return differs_on_narrow_index(form, index_constant(INDEX_WIDTH), "is 32")


folds.each(
    "index.",
    {
        "add": integer_ops.ADD,
        "sub": integer_ops.SUBTRACT,
        "mul": integer_ops.MULTIPLY,
        "divs": integer_ops.DIVIDE_SIGNED,
        "divu": integer_ops.DIVIDE_UNSIGNED,
        "ceildivs": integer_ops.CEIL_DIVIDE_SIGNED,
        "ceildivu": integer_ops.CEIL_DIVIDE_UNSIGNED,
        "floordivs": integer_ops.FLOOR_DIVIDE_SIGNED,
        "rems": integer_ops.REMAINDER_SIGNED,
        "remu": integer_ops.REMAINDER_UNSIGNED,
        "maxs": integer_ops.MAX_SIGNED,
        "maxu": integer_ops.MAX_UNSIGNED,
        "mins": integer_ops.MIN_SIGNED,
        "minu": integer_ops.MIN_UNSIGNED,
        "shl": integer_ops.SHIFT_LEFT,
        "shrs": integer_ops.SHIFT_RIGHT_SIGNED,
        "shru": integer_ops.SHIFT_RIGHT_UNSIGNED,
        "and": integer_ops.AND,
        "or": integer_ops.OR,
        "xor": integer_ops.XOR,
        "cmp": by_keyword("pred", integer_ops.COMPARISONS),
        "casts": cast_ops.RESIZE_SIGNED,
        "castu": cast_ops.RESIZE_UNSIGNED,
    },
)

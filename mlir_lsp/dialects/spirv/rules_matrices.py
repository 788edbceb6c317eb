"""Matrices and cooperative matrices."""

from collections.abc import Iterator

from mlir_lsp.codes.spirv import SPIRV_MATRIX
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import DialectType, IntegerType, VectorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import result_of, value_of
from mlir_lsp.verify.wording import must

rules = Rules()


def _shape(matrix: Type) -> tuple[int, int]:
    """Rows and columns."""
    assert isinstance(matrix, DialectType)
    rows, columns = matrix.get("shape")
    return rows, columns


def _layout(type_: Type) -> object:
    sizes = _shape(type_) if isinstance(type_, DialectType) else types.lanes(type_)
    return sizes, types.component_of(type_)


def _is_understood(form: Form) -> bool:
    return all(type_.understood for type_ in (*form.operand_types, *form.result_types))


@rules.local(SPIRV_MATRIX, on="spirv.Transpose")
def transpose(form: Form) -> Iterator[Finding]:
    if not _is_understood(form):
        return
    matrix = form.operands[0].type
    rows, columns = _shape(matrix)
    wanted = types.matrix_of(rows, VectorType((columns,), types.component_of(matrix)))
    if _layout(wanted) != _layout(form.result_type):
        yield must(result_of(form), f"be '{wanted}'")


@rules.local(SPIRV_MATRIX, on="spirv.MatrixTimesScalar")
def matrix_times_scalar(form: Form) -> Iterator[Finding]:
    matrix, scalar = form.operands
    if _is_understood(form):
        yield from has_type(value_of(form, scalar, "scalar"), types.component_of(matrix.type))


@rules.local(SPIRV_MATRIX, on=ops("MatrixTimesVector VectorTimesMatrix MatrixTimesMatrix"))
def product(form: Form) -> Iterator[Finding]:
    if not _is_understood(form):
        return
    left, right = form.operand_types
    element, blamed = types.component_of(left), form.operands[1]
    rows, inner = (1, types.lanes(left)) if isinstance(left, VectorType) else _shape(left)
    depth, columns = (types.lanes(right), 1) if isinstance(right, VectorType) else _shape(right)
    wanted: Type = VectorType((rows * columns,), element)
    if rows > 1 and columns > 1:
        wanted = types.matrix_of(columns, VectorType((rows,), element))
    if types.component_of(right) is not element:
        yield must(value_of(form, blamed, "right side"), f"be made of '{element}'")
    elif inner != depth:
        sides = f"'{left}', with {inner} columns, by '{right}', with {depth} rows"
        yield Finding(form.type_span(blamed), f"'{form.name}' multiplies {sides}")
    elif _layout(wanted) != _layout(form.result_type):
        yield must(result_of(form), f"be '{wanted}'")


@rules.local(SPIRV_MATRIX, on="spirv.KHR.CooperativeMatrixMulAdd")
def cooperative_multiply(form: Form) -> Iterator[Finding]:
    if not _is_understood(form):
        return
    a, b = map(_shape, form.operand_types[:2])
    uses, shapes = ("MatrixA", "MatrixB", "MatrixAcc"), (a, (a[1], b[1]), (a[0], b[1]))
    scopes = []
    for operand, role, use, shape in zip(form.operands, "ABC", uses, shapes, strict=True):
        matrix = operand.type
        assert isinstance(matrix, DialectType)
        scopes.append(matrix.get("scope"))
        if matrix.get("use") != use:
            wanted = f"of the use '{use}'"
        elif scopes[-1] != scopes[0]:
            wanted = f"of the scope '{scopes[0]}'"
        elif _shape(matrix) != shape:
            wanted = f"{shape[0]}x{shape[1]}"
        elif "matrix_operands" in form.attributes and not isinstance(
            matrix.get("element"), IntegerType
        ):
            wanted = "made of integers, as matrix operands are given"
        else:
            continue
        yield must(value_of(form, operand, f"matrix {role}"), f"be {wanted}")
        return

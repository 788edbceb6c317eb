"""The value of a `linalg.fill`."""

from collections.abc import Iterator

from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.analysis.rules import rule
from mlir_lsp.dialects.linalg.meaning.implicit_casts import converts
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import BaseMemRefType, TensorType, element_of
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form


@rule("fill-not-scalar", on="linalg.fill")
def fill_not_scalar(form: Form) -> Iterator[Finding]:
    """The value of a `linalg.fill` is a tensor or a memref.

    Even one of rank 0 is no scalar: extract its element, or use `linalg.broadcast`.

    Wrong:
        func.func @f(%v: tensor<f32>, %m: tensor<4xf32>) {
          %r = linalg.fill ins(%v : tensor<f32>) outs(%m : tensor<4xf32>) -> tensor<4xf32>
          return
        }

    Right:
        func.func @f(%v: f32, %m: tensor<4xf32>) {
          %r = linalg.fill ins(%v : f32) outs(%m : tensor<4xf32>) -> tensor<4xf32>
          return
        }
    """
    for value in form.group("inputs"):
        if isinstance(value.type, TensorType | BaseMemRefType):
            message = f"'linalg.fill' needs a scalar value, but found '{value.type}'"
            yield Finding(value.span, message)
            return


@rule("fill-type-mismatch", on="linalg.fill")
def fill_type_mismatch(form: Form) -> Iterator[Finding]:
    """The value of a `linalg.fill` is not of the output's element type.

    LLVM 21 and older cast the value silently, as a signed number, so that `true` became -1.
    The preferred fix writes that cast out.

    Wrong:
        func.func @f(%v: f64, %m: memref<4xf32>) {
          linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)
          return
        }

    Right:
        func.func @f(%v: f64, %m: memref<4xf32>) {
          %c = arith.truncf %v : f64 to f32
          linalg.fill ins(%c : f32) outs(%m : memref<4xf32>)
          return
        }
    """
    if len(form.operands) != 2 or len(form.group("inputs")) != 1:
        return
    value, output = form.operands
    element = element_of(output.type)
    if not differ(value.type, element):
        return
    had_meaning = converts(value.type, element)
    history = "cast it silently" if had_meaning else "cast some types silently, but not these"
    message = (
        f"'linalg.fill' expected fill value type ('{value.type}') to match output element type"
        f" ('{element}'); LLVM 21 and older {history}"
    )
    note = Note(form.type_span(output), f"the output holds '{element}'")
    yield Finding(value.span, message, (note,), Cast(value, element, had_meaning))

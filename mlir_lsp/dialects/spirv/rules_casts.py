"""Bitcasts, numeric conversions and pointer casts."""

from collections.abc import Iterator

from mlir_lsp.analysis.rules import rule
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.remedies import RemoveCast
from mlir_lsp.syntax.finding import Finding, Note
from mlir_lsp.syntax.form import Form


def cast_fault(form: Form, reason: str, remedy: object = None) -> Finding:
    source = form.operands[0]
    message = f"'{form.name}' from '{source.type}' to '{form.result_type}': {reason}"
    note = Note(form.type_span(source), "the operand's type")
    return Finding(form.result_span(), message, (note,), remedy)


@rule("spirv-bitcast-same-type", on="spirv.Bitcast")
def bitcast_changes_type(form: Form) -> Iterator[Finding]:
    """A `spirv.Bitcast` has the same type on both sides.

    `arith.bitcast` allows this, but SPIR-V does not. The fix removes the cast.

    Wrong:
        func.func @f(%x: i32) -> i32 {
          %r = spirv.Bitcast %x : i32 to i32
          return %r : i32
        }

    Right:
        func.func @f(%x: i32) -> i32 {
          return %x : i32
        }
    """
    if form.operands[0].type is form.result_type and getattr(form.result_type, "name", True):
        yield cast_fault(form, "result type must be different from operand type", RemoveCast())


@rule("spirv-bitcast-mismatch", on="spirv.Bitcast")
def bitcast_keeps_bits(form: Form) -> Iterator[Finding]:
    """A `spirv.Bitcast` changes the total number of bits, or has a pointer on one side only.

    Wrong:
        func.func @f(%x: vector<3xf32>) -> i64 {
          %r = spirv.Bitcast %x : vector<3xf32> to i64
          return %r : i64
        }

    Right:
        func.func @f(%x: vector<2xf32>) -> i64 {
          %r = spirv.Bitcast %x : vector<2xf32> to i64
          return %r : i64
        }
    """
    source, target = form.operands[0].type, form.result_type
    have, want = types.total_bits(source), types.total_bits(target)
    if have and want and have != want:
        yield cast_fault(form, f"the total width must stay, but {have} bits would become {want}")
    elif types.pointee_of(source) and want:
        yield cast_fault(form, "a pointer can only become a pointer; see 'spirv.ConvertPtrToU'")
    elif have and types.pointee_of(target):
        yield cast_fault(form, "only a pointer can become a pointer; see 'spirv.ConvertUToPtr'")

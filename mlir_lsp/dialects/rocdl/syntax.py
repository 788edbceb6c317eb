"""The buffer ops that take a raw resource descriptor, and the scheduling barriers."""

from mlir_lsp.codes.constraints import WRONG_COUNT
from mlir_lsp.ir.types import I32, VectorType
from mlir_lsp.syntax.declarative.ops import declared_syntax
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

syntax = Syntax()

_ADDRESS = {"rsrc": VectorType((4,), I32), "offset": I32, "soffset": I32, "aux": I32}
_ACCESSES = ("load", "store", "atomic.fadd", "atomic.fmax", "atomic.smax", "atomic.umin")


@syntax.op(f"rocdl.raw.buffer.{name}" for name in _ACCESSES)
def raw_buffer_access(p: OpParser) -> None:
    operands, data = p.operands(), p.colon_type()
    is_load = p.form.name.endswith("load")
    wanted = _ADDRESS if is_load else {"vdata": data, **_ADDRESS}
    if len(operands) != len(wanted):
        message = f"'{p.form.name}' takes {len(wanted)} operands, but has {len(operands)}"
        p.fail(message, p.form.name_span, WRONG_COUNT)
    for operand, (name, type_) in zip(operands, wanted.items(), strict=True):
        p.add_operands(name, operand, type_)
    if is_load:
        p.add_results(data)


@syntax.op("rocdl.sched.barrier rocdl.sched.group.barrier")
def scheduling_barrier(p: OpParser) -> None:
    """Newer LLVM writes the mask as keywords."""
    parse = p.form.definition and declared_syntax(p.catalog, p.form.definition)
    if p.peek_word() and p.catalog.admits_newer:
        p.note_newer(p.token_span())
        raise Unreadable
    if not parse:
        raise Unreadable
    parse(p)

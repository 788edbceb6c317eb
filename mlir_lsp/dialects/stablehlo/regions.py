"""What goes into the regions of ops, and what comes out."""

from collections.abc import Sequence

from mlir_lsp.codes.control_flow import REGION_ARGUMENTS, YIELD_MISMATCH
from mlir_lsp.dialects.stablehlo.compatibility import clash
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I1, RankedTensorType
from mlir_lsp.syntax.tree.ops import Op, Region
from mlir_lsp.verify.flow import certain_entry, check_arguments, check_passed
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.wording import coded

PREDICATE: Type = RankedTensorType((), I1)


def argument_types(region: Region) -> list[Type] | None:
    block = certain_entry(region)
    return block.argument_types if block else None


def terminator_of(region: Region) -> Op | None:
    block = certain_entry(region)
    return block.terminator if block else None


def _tolerated(found: Sequence[Type], wanted: Sequence[Type]) -> Sequence[Type]:
    """`wanted`, but with each type of `found` that will do instead."""
    if len(found) != len(wanted):
        return wanted
    return [b if clash(a, b) else a for a, b in zip(found, wanted, strict=True)]


def takes(op: Op, region: Region, wanted: Sequence[Type]) -> Findings:
    wanted = _tolerated(argument_types(region) or (), wanted)
    return coded(REGION_ARGUMENTS, check_arguments(op, region, wanted))


def returns(op: Op, region: Region, wanted: Sequence[Type]) -> Findings:
    if last := terminator_of(region):
        wanted = _tolerated(last.form.operand_types, wanted)
        wants = f"this region of '{op.name}' must give"
        for finding in check_passed(last.form, last.form.operands, wanted, wants):
            yield finding._replace(code=YIELD_MISMATCH, op=last)

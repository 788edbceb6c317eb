"""The custom syntax of structured control flow."""

from collections.abc import Sequence

from mlir_lsp.codes.control_flow import LOOP_BOUNDS
from mlir_lsp.dialects.shared.loop_syntax import (
    carry,
    conditional_regions,
    counted_range,
    induction_variable,
    while_header,
)
from mlir_lsp.ir.attributes import DYNAMIC, UNIT, DenseArrayAttr
from mlir_lsp.ir.types import I1, I64, INDEX
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.index_lists import int64
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding, Operand
from mlir_lsp.text.plurals import counted

syntax = Syntax()


@syntax.op("scf.for")
def for_loop(p: OpParser) -> None:
    if p.accept_word("unsigned"):
        p.set_attribute("unsignedCmp", UNIT)
    counter, bounds = counted_range(p)
    carried = carry(p, "iter_args", "initArgs")
    counter.type = p.type() if p.accept(":") else INDEX
    for group, bound in bounds.items():
        p.add_operands(group, bound, counter.type)
    p.region([counter, *carried])
    p.attr_dict()


@syntax.op("scf.if")
def conditional(p: OpParser) -> None:
    p.add_operands("condition", p.operand(), I1)
    conditional_regions(p)


@syntax.op("scf.while")
def while_loop(p: OpParser) -> None:
    arguments = while_header(p, "inits")
    p.region(arguments)
    p.expect_word("do")
    p.region()
    p.attr_dict_with_keyword()


@syntax.op("scf.execute_region")
def execute_region(p: OpParser) -> None:
    p.add_results(p.optional_arrow_types())
    if p.catalog.version >= 22 and p.accept_word("no_inline"):
        p.set_attribute("no_inline", UNIT)
    p.region()
    p.attr_dict()


def _one_each(p: OpParser, start: int, count: int, counters: Sequence[Binding]) -> None:
    if count != len(counters):
        variables = counted(len(counters), "induction variable")
        message = f"'{p.form.name}' has {variables}, but this list has {counted(count, 'item')}"
        p.fail(message, p.span_from(start), LOOP_BOUNDS)


@syntax.op("scf.parallel")
def parallel(p: OpParser) -> None:
    counters = p.listed("(", lambda: induction_variable(p))

    def bounds(group: str) -> None:
        start = p.pos
        operands = p.operands("(")
        _one_each(p, start, len(operands), counters)
        p.add_operands(group, operands, INDEX)

    p.expect("=")
    bounds("lowerBound")
    p.expect_word("to")
    bounds("upperBound")
    p.expect_word("step")
    bounds("step")
    inits = p.operands("(") if p.accept_word("init") else []
    results = p.optional_arrow_types()
    p.add_operands("initVals", inits, results)
    p.add_results(results)
    p.region(counters)
    p.attr_dict()


@syntax.op("scf.forall")
def forall(p: OpParser) -> None:
    counters = p.listed("(", lambda: induction_variable(p))

    def bounds(name: str) -> None:
        start = p.pos
        items = p.listed("(", lambda: p.operand() if p.at_operand() else int64(p))
        _one_each(p, start, len(items), counters)
        static = tuple(item if isinstance(item, int) else DYNAMIC for item in items)
        p.set_attribute(f"static{name}", DenseArrayAttr(I64, static), p.span_from(start))
        p.add_operands(f"dynamic{name}", [i for i in items if isinstance(i, Operand)], INDEX)

    if p.accept_word("in"):
        bounds("UpperBound")
        p.set_attribute("staticLowerBound", DenseArrayAttr(I64, (0,) * len(counters)))
        p.set_attribute("staticStep", DenseArrayAttr(I64, (1,) * len(counters)))
    else:
        p.expect("=")
        bounds("LowerBound")
        p.expect_word("to")
        bounds("UpperBound")
        p.expect_word("step")
        bounds("Step")
    p.region([*counters, *carry(p, "shared_outs", "outputs")])
    p.attr_dict()


@syntax.op("scf.forall.in_parallel")
def in_parallel(p: OpParser) -> None:
    p.region().implicit_terminator = True
    p.attr_dict()


@syntax.directive("SwitchCases")
def switch_cases(p: OpParser, cases: Slot, regions: Slot) -> None:
    values, bodies = [], []
    while p.accept_word("case"):
        values.append(int64(p))
        bodies.append(p.region())
        bodies[-1].implicit_terminator = False
    cases.set(DenseArrayAttr(I64, tuple(values)))
    regions.set(bodies)

"""The loops over iteration spaces."""

from mlir_lsp.dialects.sparse_tensor.encoding import levels_type
from mlir_lsp.ir.attributes import ArrayAttr, integer_attr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I64, INDEX, UNKNOWN_TYPE, DialectType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding, Operand
from mlir_lsp.text.plurals import counted

syntax = Syntax()


def _optional_argument(p: OpParser) -> Binding | None:
    return None if p.accept_word("_") else p.argument()


def _mask(arguments: list[Binding | None]) -> int:
    return sum(1 << position for position, argument in enumerate(arguments) if argument)


def _iterator_of(space: Operand) -> Type:
    type_ = space.type
    if isinstance(type_, DialectType) and type_.name == "sparse_tensor.iter_space":
        return levels_type("sparse_tensor.iterator", *(value for _, value in type_.params))
    return UNKNOWN_TYPE


def _header(p: OpParser, spaces: list[Operand], group: str, bracketed: bool) -> list[Binding]:
    """What follows the spaces. Returns the carried values and coordinates that regions take."""
    used = p.listed("(", lambda: _optional_argument(p)) if p.accept_word("at") else []
    p.set_attribute("crdUsedLvls", integer_attr(_mask(used), I64))
    carries = p.accept_word("iter_args")
    carried, initial = p.assignments() if carries else ([], [])
    p.expect(":")
    p.add_operands(group, spaces, p.listed("(", p.type) if bracketed else p.types())
    if carries:
        p.expect("->")
        results = p.result_types()
        p.add_operands("initArgs", initial, results)
        p.add_results(results)
        for argument, type_ in zip(carried, results, strict=True):
            argument.type = type_
    coordinates = list(filter(None, used))
    for coordinate in coordinates:
        coordinate.type = INDEX
    return carried + coordinates


@syntax.op("sparse_tensor.iterate")
def iterate(p: OpParser) -> None:
    iterator = p.argument()
    p.expect_word("in")
    space = p.operand()
    arguments = _header(p, [space], "iterSpace", bracketed=False)
    iterator.type = _iterator_of(space)
    p.region([*arguments, iterator])
    p.attr_dict()


@syntax.op("sparse_tensor.coiterate")
def coiterate(p: OpParser) -> None:
    spaces = p.operands("(")
    shared = _header(p, spaces, "iterSpaces", bracketed=True)
    cases: list[int] = []
    while p.accept_word("case"):
        start = p.pos
        iterators = p.separated(lambda: _optional_argument(p))
        span = p.span_from(start)
        if len(iterators) > len(spaces):
            p.fail(f"this case has more iterators than the {counted(len(spaces), 'space')}", span)
        cases.append(_mask(iterators))
        for iterator, space in zip(iterators, spaces, strict=False):
            if iterator:
                iterator.type = _iterator_of(space)
        p.region([*shared, *filter(None, iterators)])
    p.set_attribute("cases", ArrayAttr(tuple(integer_attr(case, I64) for case in cases)))
    p.attr_dict()

"""Gives an op what its format read: operands with their types, results, regions and successors."""

from collections.abc import Sequence
from typing import Any

from mlir_lsp.catalog.model import ALL_OPERANDS, ALL_RESULTS, OpDef, walk
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.declarative.directives import Found, segment_sizes, type_key
from mlir_lsp.syntax.parser.hooks import ResultInference
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import RegionForm
from mlir_lsp.syntax.tree.segments import split_groups

_OPERAND_TYPES, _RESULT_TYPES = type_key(ALL_OPERANDS), type_key(ALL_RESULTS)


def _typed_groups(definition: OpDef) -> set[str]:
    """The groups whose types the format has a place for."""
    groups: set[str] = set()
    for element in walk(definition.format or ()):
        if element[0] in ("type", "functional-type"):
            groups.update(element[1 : 2 if element[0] == "type" else 3])
    return groups


class Assembler:
    def __init__(self, definition: OpDef, infer_results: ResultInference | None) -> None:
        self.definition = definition
        typed = _typed_groups(definition)
        self.all_operand_types = ALL_OPERANDS in typed
        self.all_result_types = ALL_RESULTS in typed
        self.operands = [(value.name, type_key(value.name)) for value in definition.operands]
        self.results = [
            (value, type_key(value.name), value.name in typed) for value in definition.results
        ]
        self.values = {value.name: value for value in definition.operands + definition.results}
        self.inferences = [
            (target, type_key(target), source, transform)
            for target, source, transform in definition.inferences
        ]
        self.result_names = {value.name for value in definition.results}
        self.infer_results = infer_results
        self.sized_operands = "AttrSizedOperandSegments" in definition.traits
        self.sized_results = "AttrSizedResultSegments" in definition.traits

    def assemble(self, p: OpParser, found: Found) -> None:
        definition = self.definition
        if ALL_OPERANDS in found:
            operands = split_groups(p.form, found[ALL_OPERANDS], definition.operands, "operand")
            if operands is None:
                self._add_misfits(p, found)
                return
            found |= operands
        if self.all_operand_types:
            self._spread_operand_types(p, found)
        if definition.inferences:
            if self.all_result_types:
                groups = split_groups(
                    p.form, found.get(_RESULT_TYPES, ()), definition.results, "result"
                )
                found |= {type_key(name): types for name, types in (groups or {}).items()}
            self._infer(p, found)
        for name, key in self.operands:
            p.add_operands(name, found.get(name, ()), found.get(key, UNKNOWN_TYPE))
        if self.sized_operands:
            sizes = segment_sizes([found.get(name, ()) for name, _ in self.operands])
            p.set_attribute("operandSegmentSizes", sizes)
        p.add_results(self._result_types(p, found))
        if definition.regions:
            self._order_regions(p, found)
        if len(definition.successors) > 1 and "successors" not in found:
            ordered = [
                each for group in definition.successors for each in found.get(group.name, ())
            ]
            if len(ordered) == len(p.form.successors):
                p.form.successors = ordered

    def _add_misfits(self, p: OpParser, found: Found) -> None:
        """Operands that fit no grouping are added as in the generic form, for the verifier."""
        p.add_operands("", found[ALL_OPERANDS], found.get(_OPERAND_TYPES, UNKNOWN_TYPE))
        p.add_results(self._result_types(p, found))
        self._order_regions(p, found)

    def _spread_operand_types(self, p: OpParser, found: Found) -> None:
        types = found.get(_OPERAND_TYPES, ())
        operands = [operand for name, _ in self.operands for operand in found.get(name, ())]
        if len(operands) != len(types):
            p.add_operands(ALL_OPERANDS, sorted(operands, key=lambda each: each.span), types)
        start = 0
        for name, key in self.operands:
            end = start + len(found.get(name, ()))
            found[key] = types[start:end]
            start = end

    def _infer(self, p: OpParser, found: Found) -> None:
        """An inferred entry is a list of types, or one type for every value of its group."""
        for target, key, source, transform in self.inferences:
            if found.get(key, UNKNOWN_TYPE) is not UNKNOWN_TYPE:
                continue
            given = self._source(p, found, source) if source else None
            if source and not given:
                continue
            if transform is not None:
                given = transform(given)
            elif isinstance(given, tuple) and not self._pairs_up(found, target, given):
                given = given[0]
            if given is not None:
                found[key] = given

    def _source(self, p: OpParser, found: Found, name: str) -> Any:
        """A type, or a tuple of them for a variadic group; None where it is not known."""
        if name not in self.values:
            return type_of(p.form.attributes.get(name))
        types = found.get(type_key(name))
        if isinstance(types, Type) or not types:
            return types
        return tuple(types) if self.values[name].arity in ("variadic", "nested") else types[0]

    def _pairs_up(self, found: Found, target: str, types: tuple[Type, ...]) -> bool:
        """Whether the target takes the types one for one."""
        if self.values[target].arity in ("single", "optional"):
            return False
        return target in self.result_names or len(found.get(target, ())) == len(types)

    def _result_types(self, p: OpParser, found: Found) -> Sequence[Type]:
        if self.all_result_types:
            types: Sequence[Type] = found.get(_RESULT_TYPES, ())
            return types
        groups: list[Sequence[Type]] = []
        is_guess = False
        for value, key, written in self.results:
            group = found.get(key, () if written and value.arity != "single" else UNKNOWN_TYPE)
            if isinstance(group, Type):
                is_guess |= group is UNKNOWN_TYPE
                others = len(self.results) - 1
                group = (group,) * (1 if value.arity == "single" else p.named_results - others)
            groups.append(group)
        if is_guess and self.infer_results and "" not in p.groups:
            inferred = self.infer_results(p)
            if inferred is not None:
                return inferred
        if self.sized_results:
            p.set_attribute("resultSegmentSizes", segment_sizes(groups))
        return groups[0] if len(groups) == 1 else [type_ for group in groups for type_ in group]

    def _order_regions(self, p: OpParser, found: Found) -> None:
        """Regions go in the order of the definition, those that the text leaves out among them."""
        if "regions" in found:
            return
        ordered: list[RegionForm] = []
        for declared in self.definition.regions:
            ordered += found.get(declared.name) or ([] if declared.variadic else [RegionForm(None)])
        if all(region in ordered for region in p.form.regions):
            p.form.regions = ordered

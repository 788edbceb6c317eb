"""Gives an op what its format read: operands with their types, results, regions and successors."""

from collections.abc import Mapping, Sequence

from mlir_lsp.catalog.constraints.transforms import Types
from mlir_lsp.catalog.elements import ALL_OPERANDS, ALL_RESULTS, typed_groups
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.declarative.directives import Found, segment_sizes
from mlir_lsp.syntax.parser.hooks import ResultInference
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import RegionForm
from mlir_lsp.syntax.tree.segments import split_groups

ALL = "*"
"""Stands for every region, or every successor, where a format does not name them."""

_Known = Mapping[str, Type | Sequence[Type]]
"""For each group a list of types, or one type for all its values."""


class Assembler:
    def __init__(self, definition: OpDef, infer_results: ResultInference | None) -> None:
        self.definition = definition
        typed = typed_groups(definition.format or ())
        self.all_operand_types = ALL_OPERANDS in typed
        self.all_result_types = ALL_RESULTS in typed
        self.operands = definition.operand_names
        self.results = [(value, value.name in typed) for value in definition.results]
        self.values = {value.name: value for value in definition.operands + definition.results}
        self.result_names = {value.name for value in definition.results}
        self.infer_results = infer_results
        self.sized_operands = "AttrSizedOperandSegments" in definition.traits
        self.sized_results = "AttrSizedResultSegments" in definition.traits

    def assemble(self, p: OpParser, found: Found) -> None:
        definition, operands = self.definition, found.operands
        if ALL_OPERANDS in operands:
            groups = split_groups(p.form, operands[ALL_OPERANDS], definition.operands, "operand")
            if groups is None:
                self._add_misfits(p, found)
                return
            operands |= groups
        if self.all_operand_types:
            self._spread_operand_types(p, found)
        types = self.known_types(p, found) if definition.inferences else found.types
        for name in self.operands:
            p.add_operands(name, operands.get(name, ()), types.get(name, UNKNOWN_TYPE))
        if self.sized_operands:
            sizes = segment_sizes([operands.get(name, ()) for name in self.operands])
            p.set_attribute("operandSegmentSizes", sizes)
        p.add_results(self._result_types(p, found, types))
        if definition.regions:
            self._order_regions(p, found)
        if len(definition.successors) > 1 and ALL not in found.successors:
            groups_read = (found.successors.get(group.name, ()) for group in definition.successors)
            ordered = [each for group in groups_read for each in group]
            if len(ordered) == len(p.form.successors):
                p.form.successors = ordered

    def _add_misfits(self, p: OpParser, found: Found) -> None:
        """Operands that fit no grouping are added as in the generic form, for the verifier."""
        types = found.types.get(ALL_OPERANDS, UNKNOWN_TYPE)
        p.add_operands("", found.operands[ALL_OPERANDS], types)
        p.add_results(self._result_types(p, found, found.types))
        self._order_regions(p, found)

    def _spread_operand_types(self, p: OpParser, found: Found) -> None:
        types = found.types.get(ALL_OPERANDS, ())
        operands = [operand for name in self.operands for operand in found.operands.get(name, ())]
        if len(operands) != len(types):
            p.add_operands(ALL_OPERANDS, sorted(operands, key=lambda each: each.span), types)
        start = 0
        for name in self.operands:
            end = start + len(found.operands.get(name, ()))
            found.types[name] = types[start:end]
            start = end

    def known_types(self, p: OpParser, found: Found) -> _Known:
        """The types that were read, with those that follow from them."""
        known: dict[str, Type | Sequence[Type]] = {**found.types}
        if self.all_result_types:
            results = found.types.get(ALL_RESULTS, ())
            known |= split_groups(p.form, results, self.definition.results, "result") or {}
        for target, source, transform in self.definition.inferences:
            if known.get(target, UNKNOWN_TYPE) is not UNKNOWN_TYPE:
                continue
            given = self._source(p, known, source) if source else None
            if source and not given:
                continue
            if transform is not None:
                given = transform(given)
            elif isinstance(given, tuple) and not self._pairs_up(found, target, given):
                given = given[0]
            if given is not None:
                known[target] = given
        return known

    def _source(self, p: OpParser, known: _Known, name: str) -> Types:
        """A type, or a tuple of them for a variadic group; None where it is not known."""
        if name not in self.values:
            return type_of(p.form.attributes.get(name))
        types = known.get(name)
        if isinstance(types, Type):
            return types
        if not types:
            return None
        return tuple(types) if self.values[name].arity in ("variadic", "nested") else types[0]

    def _pairs_up(self, found: Found, target: str, types: tuple[Type, ...]) -> bool:
        """Whether the target takes the types one for one."""
        if self.values[target].arity in ("single", "optional"):
            return False
        return target in self.result_names or len(found.operands.get(target, ())) == len(types)

    def _result_types(self, p: OpParser, found: Found, known: _Known) -> Sequence[Type]:
        if self.all_result_types:
            return found.types.get(ALL_RESULTS, ())
        groups: list[Sequence[Type]] = []
        is_guess = False
        for value, written in self.results:
            group = known.get(
                value.name, () if written and value.arity != "single" else UNKNOWN_TYPE
            )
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
        if ALL in found.regions:
            return
        ordered: list[RegionForm] = []
        for declared in self.definition.regions:
            read = found.regions.get(declared.name)
            ordered += read or ([] if declared.variadic else [RegionForm(None)])
        if all(region in ordered for region in p.form.regions):
            p.form.regions = ordered

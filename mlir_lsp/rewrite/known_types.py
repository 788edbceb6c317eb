"""The types that an unfinished op must write next, as far as its values and surroundings tell."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from mlir_lsp.analysis.incremental.definitions import group_of
from mlir_lsp.analysis.names.scopes import look_up
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import OpDef, ValueDef
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.ir.types import I1, UNKNOWN_TYPE
from mlir_lsp.rewrite.actions import AWAITED
from mlir_lsp.rewrite.snippets import without_optional_parts
from mlir_lsp.rewrite.template_matching import Progress, is_type_hole, progress_in
from mlir_lsp.rewrite.templates import template_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Region, Value
from mlir_lsp.verify.signatures import signature_of

Reach = Literal["all", "one hole", "one type"]

_GENERIC = "(%$operands)⟦$rest⟧ : ($operand_types) -> $result_types"
_LONGEST_TYPE = 1_000
_SAME = ("type", ["self"])

_next_hole = re.compile(r"((?:\s|[:,()]|->|\b(?:to|into|from)\b)*)\$(\w+)").match
_optional_type = re.compile(r"⟦([, ]*\$(\w+)_type[, ]*)⟧").sub
_uses = re.compile(r"%(?:#([0-9]+))?").finditer


def spelled(type_: Type, sources: Iterable[Form]) -> str:
    """With the aliases that one of these ops writes it with. Raises `Unspellable`."""
    for form in sources:
        for start, end in form.spans_of(type_) if form.aliases else ():
            text = " ".join(form.text[start:end].split())
            if any(name in text for name, _ in form.aliases) and text[0] != "<" and '"' not in text:
                return text
    if len(type_.exact_text) > _LONGEST_TYPE:
        raise Unspellable("it is too long to offer")
    return type_.exact_text


def spelled_results(texts: Sequence[str]) -> str:
    """As they follow the arrow of a function type."""
    is_bare = len(texts) == 1 and not texts[0].startswith("(")
    return texts[0] if is_bare else f"({', '.join(texts)})"


def awaited_types(definition: OpDef, region: Region, catalog: Catalog) -> Sequence[Type] | None:
    """What a terminator must hand on at the end of a region; None where that is not known."""
    parent = region.owner
    if parent is None or not parent.form.parsed or "IsTerminator" not in definition.traits:
        return None
    if awaited := catalog.supplied_for(AWAITED, definition):
        return awaited(parent, region)
    returns = "ReturnLike" in definition.traits or parent.name in definition.parents
    signature = signature_of(parent.form) if returns else None
    return signature.results if signature else None


@dataclass
class Unfinished:
    """An op's text up to some place."""

    op: Op
    text: str
    """Masked, from the end of the op's name."""
    names: Sequence[str]
    """Of each `%` in `text`."""
    callee: Op | None = None

    @cached_property
    def values(self) -> list[Value | None]:
        found = []
        for name, use in zip(self.names, _uses(self.text), strict=True):
            first, number = look_up(self.op, name), int((use[1] or "0")[:9])
            group = group_of(first[0]) if first else ()
            found.append(group[number] if number < len(group) else None)
        return found

    @cached_property
    def _template(self) -> str:
        form = self.op.form
        if form.text.startswith('"', form.name_span[0]):
            return _GENERIC
        return (form.definition and template_of(form.definition, form.catalog)) or ""

    @cached_property
    def progress(self) -> Progress | None:
        return progress_in(self._template, self.text) if self._template else None

    def continuation(self, has_results: bool, reach: Reach = "all") -> str:
        """The punctuation and types that come next, up to the first that is not known."""
        return self._continued(self.progress.rest, has_results, reach) if self.progress else ""

    def _continued(self, rest: str, has_results: bool, reach: Reach) -> str:
        assert self.progress
        rest = _optional_type(lambda part: part[1] * self._needs_its_type(part[2]), rest)
        rest = re.sub("[⟧⟪⟫]", "", without_optional_parts(rest, has_results))
        if re.search(r"->\s*\(\$\w+\)\Z", self.text + rest):
            rest = re.sub(r"\((\$\w+)\)\Z", r"\1", rest)  # `spelled_results` decides on these.
        text, whole, listed = "", "", self.progress.listed
        while hole := _next_hole(rest):
            after_arrow = (self.text + text + hole[1]).rstrip().endswith("->")
            types = self._spelled(hole[2], after_arrow)
            if types is None or (text + hole[1]).count("(") < (text + hole[1]).count(")"):
                break
            text += hole[1] + (spelled_results if after_arrow else ", ".join)(
                types[listed:][: 1 if reach == "one type" else None]
            )
            rest, listed = rest[hole.end() :], 0
            if text.count("(") > text.count(")") and rest.startswith(")"):
                text, rest = f"{text})", rest[1:]
            if text.count("(") == text.count(")") and (types or text.endswith(")")):
                whole = text
                if reach != "all":
                    break
        return whole.strip()

    def _needs_its_type(self, group: str) -> bool:
        """Of a group whose type may be left out, as that of `arith.select`'s `i1` condition is."""
        return any(each is not I1 for each in self._written.get(group, ()))

    def arrow(self) -> str:
        """The `-> types` that may come next, even if the op can do without."""
        if self.progress is None or "->" not in self.progress.rest:
            return ""
        # A function's results are in an optional part that repeats nothing.
        rest = re.sub(r"\A⟦( -> [^⟦⟧]*)⟧", r"\1", self.progress.rest)
        text = self._continued(rest, has_results=True, reach="one hole")
        return text if text.startswith("->") else ""

    def _spelled(self, hole: str, are_results: bool) -> list[str] | None:
        """None where the hole is not for types, or one of them is not known."""
        named = is_type_hole(hole)
        types = self._types_of(self._group(named[1])) if named else None
        sources = [value.op for value in self.values if value] + [self.callee or self.op]
        with suppress(Unspellable):
            if types is not None and not (are_results and self._refuses_as_results(types)):
                return [spelled(each, (op.form for op in sources)) for each in types]
        return None

    def _refuses_as_results(self, types: Sequence[Type]) -> bool:
        """A structured op, for one, has no result for a memref."""
        match self.op.form.definition and self.op.form.definition.results:
            case [ValueDef(arity="variadic", constraint=wanted)] if wanted:
                return any(wanted.holds(each) is False for each in types)
        return False

    def _group(self, hole: str) -> str:
        definition = self.op.form.definition
        groups = (*definition.operands, *definition.results) if definition else ()
        return next((each.name for each in groups if each.name.replace("#", "") == hole), hole)

    def _types_of(self, name: str) -> Sequence[Type] | None:
        definition, known = self.op.form.definition, self._by_group
        if name in known:
            return known[name]
        if name == "operand":
            return self._operand_types()
        if f"%${name})" in self._template:
            return ()  # The brackets were left empty.
        results = [each.name for each in definition.results] if definition else []
        if name == "result" and results and all(each in known for each in results):
            return [type_ for each in results for type_ in known[each]]
        if name == "result" or [name] == results:
            return self._results()
        return None

    def _operand_types(self) -> Sequence[Type]:
        """In the order of the definition, which need not be that of the text."""
        definition, written = self.op.form.definition, self._written
        order = [each.name for each in definition.operands] if definition else []
        names = sorted(written, key=order.index) if set(written) <= set(order) else written
        return [type_ for name in names for type_ in written[name]]

    def _results(self) -> Sequence[Type] | None:
        if self.callee and (signature := signature_of(self.callee.form)):
            return signature.results
        last = self.op.regions[0].last if self.op.regions else None
        if last and last.form.parsed and last.form.has_trait("ReturnLike"):
            return None if "{\0" in self.text else last.form.operand_types
        return None

    @cached_property
    def _written(self) -> dict[str, list[Type]]:
        """The types of the values in each hole."""
        assert self.progress
        written = {
            self._group(hole): [v.type if (v := self.values[n]) else UNKNOWN_TYPE for n in numbers]
            for hole, numbers in self.progress.values.items()
        }
        groups = self.op.form.definition.operands if self.op.form.definition else ()
        listed = written.get("operands", [])
        if listed and [each.arity for each in groups] == ["single"] * len(listed):
            return {each.name: [type_] for each, type_ in zip(groups, listed, strict=True)}
        return written

    @cached_property
    def _by_group(self) -> dict[str, Sequence[Type]]:
        known: dict[str, Sequence[Type]] = dict(self._written)
        if definition := self.op.form.definition:
            while new := {k: v for k, v in _implied(definition, known) if k not in known}:
                known |= new
        return known


def _implied(
    definition: OpDef, known: dict[str, Sequence[Type]]
) -> Iterator[tuple[str, Sequence[Type]]]:
    """What the definition says of single operands and results, given the types of some."""
    single = [g.name for g in (*definition.operands, *definition.results) if g.arity == "single"]
    alike = [r.names for r in definition.relations if r.kind == "same" and tuple(r.tree) == _SAME]
    if "SameOperandsAndResultType" in definition.traits:
        alike.append([each.name for each in (*definition.operands, *definition.results)])
    for target, source, transform in definition.inferences:
        given = known.get(source, ())
        if transform is None:
            alike.append([target, source])
        elif target in single and (not source or (given and given[0] is not UNKNOWN_TYPE)):
            made = transform(given[0] if given else None)
            if isinstance(made, Type):
                yield target, [made]
    for names in alike:
        if first := next((known[name][:1] for name in names if known.get(name)), None):
            yield from ((name, first) for name in names if name in single)

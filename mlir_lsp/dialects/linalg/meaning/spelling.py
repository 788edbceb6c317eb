"""Writing linalg ops, in the user's own words for operands, types and attributes."""

from collections.abc import Callable, Iterable, Sequence

from mlir_lsp.analysis.document import Document
from mlir_lsp.dialects.linalg.loops import MEMOIZED_MAPS, Loops
from mlir_lsp.dialects.linalg.meaning.terms import ARGUMENT, CONSTANT, LOOP_INDEX, Term
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import UNIT, spell_name
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import exact_list
from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span

_BOOKKEEPING = (MEMOIZED_MAPS, "operandSegmentSizes", "operand_segment_sizes")


class Speller:
    def __init__(self, document: Document, op: Op) -> None:
        self.document, self.op, self.form = document, op, op.form

    def text(self, span: Span) -> str:
        return self.document.text_of(self.op, span)

    def type(self, type_: Type) -> str:
        spans = self.form.spans_of(type_)
        return self.text(spans[0]) if spans else type_.exact_text

    def operands(self, keyword: str, uses: Sequence[Operand]) -> str:
        names = ", ".join(self.text(use.span) for use in uses)
        types = ", ".join(self.type(use.type) for use in uses)
        return f"{keyword}({names} : {types})" if uses else ""

    def results(self) -> str:
        types = ", ".join(map(self.type, self.form.result_types))
        return types and (f" -> ({types})" if len(self.form.result_types) > 1 else f" -> {types}")

    def value_span(self, name: str) -> Span | None:
        """Where an attribute's value is written, unless it comes from an alias of them all."""
        span = self.form.attribute_spans.get(name)
        return span if span and self.form.text[: span[0]].rstrip().endswith("=") else None

    def attribute(self, name: str) -> str:
        value, span = self.form.attributes[name], self.value_span(name)
        if value is UNIT:
            return spell_name(name)
        return f"{spell_name(name)} = {self.text(span) if span else value.exact_text}"

    def custom_attributes(self) -> list[str]:
        """Those that are no part of the op's definition, and that a rewrite carries over."""
        assert self.form.definition
        own = (*self.form.definition.attributes, *_BOOKKEEPING)
        return [self.attribute(name) for name in self.form.attributes if name not in own]

    def generic_header(
        self, maps: str, loops: Loops, ins: Sequence[Operand], outs: Sequence[Operand]
    ) -> str:
        """That of a `linalg.generic` in the op's place, up to the brace of its region."""
        words = ", ".join(
            '"parallel"' if kind == "p" else '"reduction"' for kind in loops.iterators
        )
        described = [
            self.attribute(n) for n in ("doc", "library_call") if n in self.form.attributes
        ]
        described *= self.form.name == "linalg.generic"
        entries = ",\n    ".join([maps, f"iterator_types = [{words}]", *described])
        custom = ", ".join(self.custom_attributes())
        parts = (self.operands("ins", ins), self.operands("outs", outs))
        rest = joined(*parts, custom and f"attrs = {{{custom}}}", "{")
        return f"linalg.generic {{\n    {entries}}}\n    {rest}"

    def replace_around_region(self, rewrite: Rewrite, header: str) -> None:
        """`header` takes the place of all up to and with the region's opening brace."""
        brace = self.form.regions[0].offset
        assert brace is not None
        head, tail = (self.form.name_span[0], brace + 1), (brace + len(REGION), self._end())
        rewrite.replace(self.op, head, header.replace("\n", "\n" + rewrite.indentation(self.op)))
        rewrite.replace(self.op, tail, self.results())

    def _end(self) -> int:
        form = self.form
        return len(form.text[: form.location[0]].rstrip()) if form.location else form.end


def awakened(form: Form, name: str) -> str | None:
    """Why the op cannot become another, where an attribute that it carries would gain a meaning."""
    other = form.catalog.op(name)
    assert form.definition
    for attribute in other.attributes if other else ():
        if attribute in form.attributes and attribute not in form.definition.attributes:
            return f"'{attribute}' means nothing here, but {name} would obey it"
    return None


def joined(*parts: str) -> str:
    return " ".join(filter(None, parts))


def spell_maps(maps: Iterable[AffineMap]) -> str:
    return f"indexing_maps = [{exact_list(maps)}]"


def _custom(term: Term, operands: list[str]) -> str:
    if term.op == CONSTANT:
        return f"{term.op} {term.detail.exact_text}"
    if term.op == LOOP_INDEX:
        return f"{term.op} {term.detail} : index"
    source = term.operands[0].type
    if len(operands) > 1 or source is term.type:
        return f"{term.op} {', '.join(operands)} : {term.type.exact_text}"
    target = "" if term.op.startswith("complex.") else f" to {term.type.exact_text}"
    return f"{term.op} {operands[0]} : {source.exact_text}{target}"


def spell_body(
    value: Term,
    arguments: Sequence[str],
    fresh: Callable[[str], str],
    spell: Callable[[Term, list[str]], str] = _custom,
) -> list[str]:
    """The ops that compute and yield a value."""
    names: dict[Term, str] = {}
    lines = []
    for term in dict.fromkeys(value.walk()):
        if term.op == ARGUMENT:
            names[term] = arguments[term.detail]
        else:
            names[term] = fresh(term.op.partition(".")[2])
            lines.append(f"{names[term]} = {spell(term, [names[t] for t in term.operands])}")
    return [*lines, spell(Term("linalg.yield", value.type, (value,)), [names[value]])]

"""The snippets of an op: its templates, fitted to a number of results, in LSP's syntax."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.rewrite.actions import VARIANTS
from mlir_lsp.rewrite.templates import GUESS, generic_template, spaced, template_of

_optional = re.compile(r"⟦([^⟦⟧]*)⟧")
_repeated = re.compile(r"⟪([^⟪⟫]*)⟫")
_hole = re.compile(r"(%!?)?\$(\w+)")
_hole_or_body = re.compile(rf"(?<=\t)\$\w+(?=\n)|{_hole.pattern}")


class Variant(NamedTuple):
    note: str
    template: str
    """It has no optional and no repeated parts."""


def templates_of(definition: OpDef, catalog: Catalog) -> Mapping[str, str]:
    """By the note that tells them apart. Empty where we could not promise a valid op."""
    if definition.generic_only:
        return {"": generic_template(definition, catalog)}
    if written := catalog.supplied_for(VARIANTS, definition):
        return {note: spaced(template) for note, template in written.items()}
    template = template_of(definition, catalog)
    return {} if template is None else {"": template}


@per_catalog
def variants_of(catalog: Catalog, definition: OpDef, count: int) -> list[Variant]:
    """Those for `count` results, or values handed on, come first."""
    hands_on = "IsTerminator" in definition.traits
    what, groups = ("values", definition.operands) if hands_on else ("results", definition.results)
    if fixed_results(definition):
        what = "optional results"
    arities = {group.arity for group in groups}
    if "variadic" not in arities or "optional" in arities:
        count = min(count, 1)
    fitting, others = [], []
    for note, template in templates_of(definition, catalog).items():
        best, other = (with_count(template, each) for each in (count, 0 if count else 1))
        if best == other:
            fitting.append(Variant(note, best))
            continue
        notes = [", ".join(filter(None, [note, f"{word} {what}"])) for word in ("with", "no")]
        fitting.append(Variant(notes[not count], best))
        others.append(Variant(notes[bool(count)], other))
    first = {each.template: each for each in reversed(fitting + others)}
    return [e for e in fitting + others if first[e.template] is e and GUESS not in e.template]


def fixed_results(definition: OpDef) -> int:
    """How many results the op always has. A variant's count leaves these out."""
    arities = [group.arity for group in definition.results]
    # Beside an optional result, a variadic one is taken to be there once.
    return arities.count("single") + arities.count("variadic") * ("optional" in arities)


def with_count(template: str, count: int) -> str:
    """Repeats each repeated part, and keeps an optional part only if it then holds one."""

    def repeats(part: re.Match[str]) -> str:
        text = part[1].removeprefix("+")
        numbered = (_hole.sub(rf"\g<0>{n}", text) for n in range(2, count + 1))
        return ", ".join([text, *numbered]) if count or text != part[1] else ""

    template = without_optional_parts(template, keep_repeated=count > 0)
    if count == 1:
        template = re.sub(r"(?<=-> )\((⟪[^⟫]*⟫)\)\Z", r"\1", template)  # As MLIR prints it.
    return _repeated.sub(repeats, template)


def without_optional_parts(template: str, keep_repeated: bool = False) -> str:
    while _optional.search(template):
        template = _optional.sub(lambda m: m[1] if keep_repeated and "⟪" in m[1] else "", template)
    return template


def escaped(text: str) -> str:
    """Text that stays as it is in a snippet."""
    return re.sub(r"[\\$}]", r"\\\g<0>", text)


def snippet_of(definition: OpDef, template: str, known: Mapping[str, str] | None = None) -> str:
    """Holes of one name are filled together. `known` has texts for holes, by their names: a
    value's can be typed over, and any other is final."""
    numbers: dict[str, int] = {}

    def placeholder(hole: re.Match[str]) -> str:
        sigil, name = "%" * bool(hole[1]), hole[2]
        if name is None:
            is_last = "$" not in template[hole.end() :]
            return "$0" if is_last else f"${{{numbers.setdefault(hole[0], len(numbers) + 1)}}}"
        text = escaped((known or {}).get(name, ""))
        if text and not sigil:
            return text
        number = numbers.setdefault(name, len(numbers) + 1)
        if cases := _cases(definition, name):
            return f"${{{number}|{','.join(cases)}|}}"
        return f"${{{number}:{text or sigil + name}}}"

    return _hole_or_body.sub(placeholder, template)


def _cases(definition: OpDef, name: str) -> list[str]:
    attribute = definition.attributes.get(name)
    cases = [*attribute.enum.cases] if attribute and attribute.enum else []
    return cases if all(re.fullmatch(r"[A-Za-z_][\w.]*", case) for case in cases) else []

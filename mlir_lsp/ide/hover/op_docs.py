"""What is shown of an op's definition, in hovers, completion and signature help."""

from collections.abc import Iterator
from urllib.parse import quote, urlsplit

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.dialect import Dialect
from mlir_lsp.catalog.model import AttributeDef, OpDef, ValueDef
from mlir_lsp.ide.markdown import code, fenced, prose
from mlir_lsp.rewrite.templates import syntax_line

_MOST_CASES = 12
_ARITIES = {"single": "", "optional": "optional", "variadic": "any number", "nested": "lists"}


def describe_op(definition: OpDef, catalog: Catalog) -> str:
    sections = [
        fenced(syntax_line(definition, catalog) or definition.name),
        prose(definition.summary),
    ]
    members: dict[str, list[ValueDef] | list[AttributeDef]] = {
        "Operands": list(definition.operands),
        "Results": list(definition.results),
        "Attributes": list(definition.attributes.values()),
    }
    for title, group in members.items():
        if group:
            sections.append(
                "\n".join([f"**{title}**", *(f"- {describe_member(m)}" for m in group)])
            )
    sections.append(prose(definition.description))
    if (package := catalog.package(definition.dialect)) and package.manual:
        sections.append(_link(definition.name, package))
    return "\n\n".join(filter(None, sections))


def _link(name: str, package: Dialect) -> str:
    page, (dialect, _, own_name) = package.manual, name.partition(".")
    heading = f"{package.name_in_manual or dialect}.{own_name} ("
    # Where anchors hold C++ class names, the browser is asked to find the heading's text.
    anchor = own_name if page.endswith("#") else f"#:~:text={quote(heading)}"
    return f"[{name} on {urlsplit(page).netloc}]({page}{anchor})"


def describe_member(member: ValueDef | AttributeDef) -> str:
    if isinstance(member, ValueDef):
        note = _ARITIES[member.arity]
    else:
        note = "" if member.required else "optional"
    head = code(member.name or "_") + (f" ({note})" if note else "")
    details = "; ".join(filter(None, _details(member)))
    return f"{head}: {details}" if details else head


def _details(member: ValueDef | AttributeDef) -> Iterator[str]:
    if isinstance(member, AttributeDef) and member.enum:
        cases = list(member.enum.cases)
        yield ", ".join([*map(code, cases[:_MOST_CASES]), *["…"] * (len(cases) > _MOST_CASES)])
    elif member.constraint and member.constraint.tree not in (True, None):
        yield prose(member.constraint.describe())
    yield prose(member.summary)

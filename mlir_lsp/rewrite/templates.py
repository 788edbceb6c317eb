"""An op's syntax as a template, from which come its snippet and the line that hovers show.

In a template, `$name` is a hole, and what lies between `⟦` and `⟧` may be left out.
"""

import re
from collections.abc import Iterator

from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog import spellings as sp
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import AttributeDef, OpDef
from mlir_lsp.rewrite.actions import TEMPLATE

BODY = "{\n\t$body\n}"
INS_OUTS = "ins(%$inputs : $input_types) outs(%$outputs : $output_types)"
_FUNCTION = f"@$sym_name($arguments)⟦ -> $result_types⟧ {BODY}"
_SYMBOLS = ("FlatSymbolRefAttr", "SymbolRefAttr")

_hole = re.compile(r"(%?)\$(\w+)")
_optional = re.compile(r"⟦[^⟦⟧]*⟧")


def template_of(definition: OpDef, catalog: Catalog) -> str | None:
    """What follows the op's name, with the space between. None where we do not know."""
    if written := catalog.supplied_for(TEMPLATE, definition):
        return " " + written
    if definition.format is not None:
        return _render(definition, catalog, definition.format)
    if "FunctionOpInterface" in definition.traits:
        return " " + _FUNCTION
    if "LinalgOp" in definition.traits:
        return f" {INS_OUTS}⟦ -> $output_types⟧"
    return None


def syntax_line(definition: OpDef, catalog: Catalog) -> str | None:
    """The op on one line, with `<holes>` and `[optional parts]`."""
    template = template_of(definition, catalog)
    if template is None:
        return None
    text = re.sub(r"\{\n.*?\n\}", "{...}", template, flags=re.DOTALL)
    text = re.sub(r"([%@^<])?\$(\w+)", lambda m: m[1] + m[2] if m[1] else f"<{m[2]}>", text)
    return definition.name + re.sub("⟦( ?)", r"\1[", text).replace(" ⟧", "] ").replace("⟧", "]")


def snippet_of(definition: OpDef, catalog: Catalog) -> str:
    """What follows the op's name, as an LSP snippet. Holes of one name are filled together."""
    template = template_of(definition, catalog) or ""
    if definition.generic_only:
        template = _generic(definition, catalog)
    while _optional.search(template):
        template = _optional.sub("", template)
    numbers: dict[str, int] = {}

    def placeholder(hole: re.Match[str]) -> str:
        sigil, name = hole.groups()
        if name == "body":
            return "$0"
        number = numbers.setdefault(name, len(numbers) + 1)
        attribute = definition.attributes.get(name)
        if attribute and definition.generic_only and isinstance(attribute.spelling, sp.Keywords):
            attribute = None  # The generic form holds a number.
        if attribute and attribute.enum and all(map(str.isidentifier, attribute.enum.cases)):
            return f"${{{number}|{','.join(attribute.enum.cases)}|}}"
        return f"${{{number}:{sigil}{name}}}"

    return _hole.sub(placeholder, template)


def _generic(definition: OpDef, catalog: Catalog) -> str:
    """From the quote that closes the name."""
    operands = ", ".join(f"%${group.name.replace('#', '')}" for group in definition.operands)
    properties = ", ".join(
        f"{each.name} = {_in_full(each, catalog)}"
        for each in definition.attributes.values()
        if each.required
    )
    regions = ", ".join(
        BODY.replace("body", each.name.replace("#", "")) for each in definition.regions
    )
    middle = (properties and f" <{{{properties}}}>") + (regions and f" ({regions})")
    return f'"({operands}){middle} : ({operands and "$operand_types"}) -> ($result_types)'


def _in_full(attribute: AttributeDef, catalog: Catalog) -> str:
    hole = f"${attribute.name}"
    match attribute.spelling:
        case sp.AnyAttribute("IntegerAttr", type_) if type_ not in ("", "i64"):
            return f"{hole} : {type_}"
        case sp.DenseArray(element):
            return f"array<{element}: {hole}>"
        case sp.Stripped("attribute", name):
            node = catalog.attribute(name)
            is_bare = node is not None and len(node.format or ()) == 1
            return f"#{name.replace('.', '<', 1)} {hole}>" if is_bare else f"#{name}<{hole}>"
    return hole


def _render(definition: OpDef, catalog: Catalog, elements: el.Format) -> str:
    text = ""
    for element in elements:
        for word in _words(definition, catalog, element):
            glued = word[0] in ",)]>⟦" or text.endswith(("(", "[", "<"))
            calls = word[0] in ("([<" if text else "([") and not text.endswith(
                (",", ":", "=", "->")
            )
            text += word if glued or calls else f" {word}"
    return text


def _words(definition: OpDef, catalog: Catalog, element: el.Element) -> Iterator[str]:
    match element:
        case el.Token(token):
            yield token
        case el.Variable("operand", name):
            yield f"%${name}"
        case el.Word.OPERANDS:
            yield (
                ", ".join(f"%${group.name or 'operands'}" for group in definition.operands)
                or "%$operands"
            )
        case el.Variable("attr", name, qualified):
            if text := _attribute(definition.attributes[name], catalog, qualified):
                yield text
        case el.TypeOf(group):
            yield _type_hole(group)
        case el.FunctionalType(inputs, results):
            yield f"({_type_hole(inputs)}) -> {_type_hole(results)}"
        case el.Variable("successor", name):
            yield f"^${name}"
        case el.Word.SUCCESSORS:
            yield "^$successors"
        case el.Variable("region", name):
            yield BODY.replace("body", name)
        case el.Word.ATTR_DICT if entries := _unplaced(definition, catalog):
            yield f"{{{entries}}}"
        case el.Word.REGIONS:
            yield BODY
        case el.OptionalGroup(then, otherwise, _, anchor_is_in_else):
            if otherwise:
                yield from _render(
                    definition, catalog, then if anchor_is_in_else else otherwise
                ).split()
            elif group := _render(definition, catalog, then):
                yield f"⟦{group}⟧"
        case el.Clauses(clauses):
            yield from (f"⟦{_render(definition, catalog, clause)}⟧" for clause in clauses)
        case el.Custom("DynamicIndexList", [el.Variable("operand", name), *_]):
            yield f"[${name}]"
        case el.Custom() if element.outputs:
            # A directive's own punctuation is in C++, so the first thing it reads stands for all.
            yield from _words(definition, catalog, element.outputs[0])


def _unplaced(definition: OpDef, catalog: Catalog) -> str:
    """The required attributes that only the dictionary can hold."""
    elements = list(el.walk(definition.format or ()))
    if el.Word.PROP_DICT in elements:
        return ""
    placed = {each.name for each in elements if isinstance(each, el.Variable)}
    placed |= {group.segments for group in definition.operands}
    return ", ".join(
        f"{name} = {_in_full(each, catalog)}"
        for name, each in definition.attributes.items()
        if each.required and name not in placed and not isinstance(each.spelling, sp.Keywords)
    )


def _type_hole(group: str) -> str:
    return f"${group.strip('*s')}_types" if group.startswith("*") else f"${group}_type"


def _attribute(attribute: AttributeDef, catalog: Catalog, qualified: bool) -> str:
    hole = f"${attribute.name}"
    if attribute.is_unit:
        return ""
    match attribute.spelling:
        case sp.Plain.SYMBOL:
            text = f"@{hole}"
        case sp.AnyAttribute(kind) if kind in _SYMBOLS:
            text = f"@{hole}"
        case sp.DenseArray():
            text = f"[{hole}]"
        case sp.Stripped("attribute", name) if attribute.enum:
            node = catalog.attribute(name)
            is_bare = node is not None and len(node.format or ()) == 1
            text = f"#{name}<{hole}>" if qualified else hole if is_bare else f"<{hole}>"
        case _:
            text = hole
    return text

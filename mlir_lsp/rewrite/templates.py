"""An op's syntax as a template, from which come its snippets and the line that hovers show.

| In a template | Is |
|---|---|
| `$name` | a hole; `$name_type` holds the types of the values or the declared group `name` |
| `%$name`, `%!$name` | values that the op uses, and one that it defines |
| `⟦...⟧` | a part that may be left out |
| `⟪...⟫` | written once for each result, or each value that a terminator hands on |
| `⟪+...⟫` | the same, but at least once; only in a variant |
"""

import re
from collections.abc import Iterator

from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog import spellings as sp
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import AttributeDef, OpDef
from mlir_lsp.rewrite.actions import DIRECTIVE_TEMPLATE, TEMPLATE

BODY = "{\n\t$body\n}"
GUESS = "⁇"
"""Marks a template that leaves out some punctuation, which only C++ knows."""

_FUNCTION = f"@$sym_name(%!$argument: $argument_type)⟦ -> $result_types⟧ {BODY}"
_unnamed = re.compile(r"(?<=\w)#(?=[0-9])").sub
"""Matches the mark in `operand#1`, the name of a group that has none."""
_BEFORE_A_LIST = (" to", " into", " by", " in", " output_shape")
_SYMBOLS = ("FlatSymbolRefAttr", "SymbolRefAttr")


def template_of(definition: OpDef, catalog: Catalog) -> str | None:
    """What follows the op's name, with the space between. None where we do not know."""
    if written := catalog.supplied_for(TEMPLATE, definition):
        return spaced(written)
    if definition.format is not None:
        rendered = _render(definition, catalog, definition.format)
        return _with_repeats(definition, _unnamed("", rendered))
    if "FunctionOpInterface" in definition.traits:
        return " " + _FUNCTION
    if "LinalgOp" in definition.traits:
        return " " + ins_outs()
    return None


def spaced(written: str) -> str:
    """A written template, as it follows the op's name."""
    return written if written.startswith(("(", " ", "⟦ ", "⟦(")) else f" {written}"


def ins_outs(inputs: str = "%$inputs") -> str:
    """The operands and results of a structured op, which has a result only on tensors."""
    operands = f"ins({inputs} : $inputs_type) outs(%$outputs : $outputs_type)"
    return f"{operands}⟦ -> (⟪$outputs_type⟫)⟧"


def yielding(terminator: str, types: str = "result_type", body: str = "body") -> str:
    """A region whose terminator is written only where the op has results."""
    return f"{{\n\t${body}⟦\n\t{terminator} ⟪%${body}_value⟫ : ⟪${types}⟫⟧\n}}"


def function_variants(terminator: str) -> dict[str, str]:
    """With and without a result."""
    header, body = "@$name(%!$argument: $argument_type)", f"{{\n\t$body\n\t{terminator}"
    return {
        "with a result": f"{header} -> $result_type {body} %$result : $result_type\n}}",
        "no result": f"{header} {body}\n}}",
    }


def syntax_line(definition: OpDef, catalog: Catalog) -> str | None:
    """The op on one line, with `<holes>` and `[optional parts]`."""
    template = template_of(definition, catalog)
    if template is None:
        return None
    text = re.sub(r"\{\n.*?\n\}", "{...}", template, flags=re.DOTALL)
    text = re.sub(f"[⟪⟫{GUESS}]|(?<=%)!", "", text)
    text = re.sub(r"([%@^<])?\$(\w+)", lambda m: m[1] + m[2] if m[1] else f"<{m[2]}>", text)
    return definition.name + re.sub("⟦( ?)", r"\1[", text).replace(" ⟧", "] ").replace("⟧", "]")


def generic_template(definition: OpDef, catalog: Catalog) -> str:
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
    results = "$result_types" if definition.results else ""
    middle = (properties and f" <{{{properties}}}>") + (regions and f" ({regions})")
    return f'"({operands}){middle} : ({operands and "$operand_types"}) -> ({results})'


def _in_full(attribute: AttributeDef, catalog: Catalog) -> str:
    hole = f"${attribute.name}"
    match attribute.spelling:
        case sp.AnyAttribute("IntegerAttr", type_) if type_ not in ("", "i64"):
            return f"{hole} : {type_}"
        case sp.AnyAttribute("StringAttr"):
            return f'"{hole}"'
        case sp.AnyAttribute("ArrayAttr"):
            return f"[{hole}]"
        case sp.Keywords(type_):
            return f"{hole}_number : {type_}"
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
            calls = word[0] in ("([<" if text else "([") and not word.startswith("<{")
            calls = calls and not text.endswith((",", ":", "=", "->", "*", *_BEFORE_A_LIST))
            text += word if glued or calls else f" {word}"
    return text


def _words(definition: OpDef, catalog: Catalog, element: el.Element) -> Iterator[str]:
    match element:
        case el.Token(token):
            yield token
        case el.Variable("operand", name):
            yield f"%${name}"
        case el.Word.OPERANDS if definition.operands:
            yield ", ".join(f"%${group.name or 'operands'}" for group in definition.operands)
        case el.Variable("attr", name, qualified):
            if text := _attribute(definition.attributes[name], catalog, qualified):
                yield text
        case el.TypeOf(group):
            hole = _type_hole(group)
            yield f"{hole}s" if hole[1:] in definition.attributes else hole
        case el.FunctionalType(inputs, results):
            yield _functional_type(definition, inputs, results)
        case el.Variable("successor", name):
            yield f"^${name}"
        case el.Word.SUCCESSORS:
            yield "^$successors"
        case el.Variable("region", name):
            yield BODY.replace("body", name)
        case el.Word.PROP_DICT if entries := _unplaced(definition, catalog):
            yield f"<{{{entries}}}>"
        case el.Word.ATTR_DICT | el.Word.ATTR_DICT_WITH_KEYWORD:
            has_properties = el.Word.PROP_DICT in (definition.format or ())
            if not has_properties and (entries := _unplaced(definition, catalog)):
                yield "attributes " * (element is not el.Word.ATTR_DICT) + f"{{{entries}}}"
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
        case el.Custom():
            if text := _directive(definition, catalog, element):
                yield text


def _functional_type(definition: OpDef, inputs: str, results: str) -> str:
    taken = _type_hole(inputs) if definition.operands else ""
    groups = [each for each in definition.results if results in (el.ALL_RESULTS, each.name)]
    if [each.arity for each in groups] == ["single"]:
        return f"({taken}) -> {_type_hole(results)}"
    is_nothing = results == el.ALL_RESULTS and not groups
    return f"({taken}) -> ({'' if is_nothing else _type_hole(results)})"


def _with_repeats(definition: OpDef, template: str) -> str:
    """Marks the optional holes that are there for results, or for what a terminator hands on."""
    hands_on = "IsTerminator" in definition.traits and not definition.successors
    for group in definition.operands if hands_on else definition.results:
        if group.arity != "single" and re.search(rf"⟦[^⟦⟧]*\${group.name}_type\b", template):
            template = re.sub(rf"%?\${group.name}(?:_type)?\b", r"⟪\g<0>⟫", template)
    return re.sub(r"\A ⟪[^⟫]*⟫", r"⟦\g<0>⟧", template)


def _directive(definition: OpDef, catalog: Catalog, directive: el.Custom) -> str:
    def argument(number: re.Match[str]) -> str:
        element = directive.arguments[int(number[1])]
        assert not isinstance(element, el.Ref | str)
        return " ".join(_words(definition, catalog, element))

    if written := catalog.supplied_on(DIRECTIVE_TEMPLATE, definition, directive.name):
        return re.sub(r"\$(\d+)", argument, written[-1])
    match directive:
        case el.Custom("DynamicIndexList", [el.Variable("operand", name), *options]):
            return f"(${name})" if "Paren" in options else f"[${name}]"
    # The first thing that it reads stands for all.
    first = (word for each in directive.outputs[:1] for word in _words(definition, catalog, each))
    return " ".join(first) + GUESS


def _unplaced(definition: OpDef, catalog: Catalog) -> str:
    """The required attributes that only a dictionary can hold."""
    elements = list(el.walk(definition.format or ()))
    placed = {each.name for each in elements if isinstance(each, el.Variable)}
    placed |= {group.segments for group in definition.operands}
    return ", ".join(
        f"{name} = {_in_full(each, catalog)}"
        for name, each in definition.attributes.items()
        if each.required and name not in placed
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
        case sp.Plain.STRING | sp.AnyAttribute("StringAttr") if not attribute.enum:
            text = f'"{hole}"'
        case sp.DenseArray() | sp.AnyAttribute("ArrayAttr"):
            text = f"[{hole}]"
        case sp.Stripped("attribute", name) if attribute.enum:
            node = catalog.attribute(name)
            parts = (node and node.format) or (el.Token("<"), el.Word.PARAMS, el.Token(">"))
            words = (part.text if isinstance(part, el.Token) else hole for part in parts)
            text = re.sub(r"(?<=[<({]) | (?=[>)}])", "", " ".join(words))
            text = f"#{name}<{hole}>" if qualified else text
        case _:
            text = hole
    return text

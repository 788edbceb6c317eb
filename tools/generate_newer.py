"""Asks the LLVM inside IREE's Python package what it has that the reference lacks.

That package has no `.td` files. So each name in its library is a candidate, and its parser and
verifier say which of them are ops, types, attributes, keywords and properties.
"""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog.model import NodeDef, OpDef, Section
from mlir_lsp.catalog.newer import GAINS_PATH
from mlir_lsp.catalog.pack import Json, pack_text
from mlir_lsp.catalog.versions import REFERENCE
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.syntax.parser.unknown_nodes import node_names

IREE = Path(__file__).parents[1] / ".tools" / "iree"
CATALOG = bundled_catalog().at(REFERENCE)

_PROPERTY = r"(?:Invalid attribute `|inherent attribute '|required attribute: |key entry for )(\w+)"
_PARAMETER = r"failed to parse \w+ parameter '(\w+)'"
_COUNT = r"op (?:expected|requires) (\d+|one) (?:or more )?(operand|result)"
_SIZES = {"operandSegmentSizes", "resultSegmentSizes"}


class Build:
    def __init__(self, packages: Path) -> None:
        sys.path.append(str(packages))
        self.ir: Any = import_module("iree.compiler.ir")
        self.context = self.ir.Context()
        self.context.load_all_available_dialects()
        library = next(packages.rglob("libIREECompiler.so")).read_bytes()
        text = b"\n".join(re.findall(rb"[ -~]{5,}+(?=\0)", library)).decode()
        self.names = set(re.findall(r"(?m)^[a-z_]+\.[\w.]+$", text))
        self.properties = set(re.findall(_PROPERTY, text)) - _SIZES
        self.parameters = set(re.findall(_PARAMETER, text))

    def has_op(self, name: str) -> bool:
        return bool(self.context.is_registered_operation(name))

    def refusal(self, text: str) -> str:
        """Why it does not read a type, an attribute or an op; empty if it does."""
        kind = {"!": self.ir.Type, "#": self.ir.Attribute}.get(text[0], self.ir.Module)
        try:
            kind.parse(text)
        except self.ir.MLIRError as error:
            return str(error)
        return ""

    def own_parts(self, name: str) -> tuple[set[str], int]:
        """An op's properties, and its groups of operands if it gives their sizes.

        An op that is given every candidate as an attribute keeps only those that are not its own.
        """
        given = dict.fromkeys(self.properties, self.ir.UnitAttr.get())
        op = self.ir.Operation.create(name, attributes=given)
        text = op.get_asm(print_generic_op_form=True, assume_verified=True)
        sizes = re.search(r"operandSegmentSizes = array<i32: ([^>]*)", text)
        kept = re.findall(r"\w+", text[text.rindex("{") :])
        return self.properties.difference(kept), sizes[1].count("0") if sizes else 0

    def wanted(self, op: OpDef) -> tuple[str, int] | None:
        """How many "results" it wants, if not as many as before; otherwise, how many "operands"."""
        results = ", ".join("i32" for each in op.results if each.arity == "single")
        found = re.search(_COUNT, self.refusal(f'"{op.name}"() : () -> ({results})'))
        return (f"{found[2]}s", int(found[1].replace("one", "1"))) if found else None


def new_nodes(build: Build, dialect: str, section: Section) -> Iterator[str]:
    sigil = "!" if section == "types" else "#"
    for name in build.names - node_names(CATALOG, section, dialect):
        is_candidate = name.startswith(f"{dialect}.") and not build.has_op(name)
        if is_candidate and not re.search(
            "unknown|provides no", build.refusal(f"{sigil}{name}<_>")
        ):
            yield name


def new_parameters(build: Build, node: NodeDef, sigil: str) -> list[str]:
    def lacks(key: str) -> bool:
        return "parameter name" in build.refusal(f"{sigil}{node.name}<{key} = _>")

    has_keys = any(isinstance(each, el.Struct) for each in el.walk(node.format or ()))
    candidates = build.parameters - node.parameters.keys() if has_keys and lacks("_") else ()
    return sorted(key for key in candidates if not lacks(key))


def new_keywords(build: Build, node: NodeDef, sigil: str) -> Iterator[str]:
    if len(node.parameters) == 1 and (enum := next(iter(node.parameters.values())).enum):
        refusal = build.refusal(f"{sigil}{node.name}<_>")
        if cases := re.search(r"one of:? \[?((?:[\w.-]+, )*[\w.-]+)", refusal):
            yield from set(cases[1].split(", ")) - enum.cases.keys()


def op_changes(build: Build, ops: list[OpDef]) -> Json:
    changes: Json = {"properties": {}, "segments": {}, "operands": {}, "results": {}, "custom": []}
    for op in ops:
        properties, segments = build.own_parts(op.name)
        if gained := properties - op.attributes.keys():
            changes["properties"][op.name] = sorted(gained)
        least = sum(each.arity == "single" for each in op.operands)
        if segments != len(op.operands) * ("AttrSizedOperandSegments" in op.traits):
            changes["segments"][op.name] = segments
        elif least and (wanted := build.wanted(op)) and wanted != ("operands", least):
            changes[wanted[0]][op.name] = wanted[1]
        if op.generic_only and "no custom assembly form" not in build.refusal(f"{op.name} ?"):
            changes["custom"].append(op.name)
    return changes


def gains(build: Build, dialect: str) -> Json:
    known = CATALOG.op_names(dialect)
    names = {name for name in build.names if name.startswith(f"{dialect}.")}
    found: Json = {
        "ops": sorted(filter(build.has_op, names.difference(known))),
        "dropped": [name for name in known if not build.has_op(name)],
        "types": sorted(new_nodes(build, dialect, "types")),
        "attributes": sorted(new_nodes(build, dialect, "attributes")),
    }
    if (definition := CATALOG.dialect(dialect)) and definition.extensible:
        found = {}  # IREE adds ops of its own to it, and leaves out those of other dialects.
    nodes = [(CATALOG.type(name), "!") for name in CATALOG.type_names(dialect)]
    nodes += [(CATALOG.attribute(name), "#") for name in CATALOG.attribute_names(dialect)]
    keywords = {word for node, sigil in nodes if node for word in new_keywords(build, node, sigil)}
    ops = [op for name in known if build.has_op(name) and (op := CATALOG.op(name))]
    parameters = {node.name: new_parameters(build, node, sigil) for node, sigil in nodes if node}
    found["parameters"] = {name: keys for name, keys in parameters.items() if keys}
    every = {**found, "keywords": sorted(keywords), **op_changes(build, ops)}
    return {field: value for field, value in every.items() if value}


def generate() -> str:
    build = Build(next(IREE.glob("lib/*/site-packages")))
    tried = [
        name
        for name in CATALOG.dialect_names()
        if (definition := CATALOG.dialect(name)) and definition.upstream
        if any(map(build.has_op, CATALOG.op_names(name)))
    ]
    with build.context, build.ir.Location.unknown():
        return pack_text({dialect: gains(build, dialect) for dialect in tried})


if __name__ == "__main__":
    GAINS_PATH.write_text(generate(), "utf-8")

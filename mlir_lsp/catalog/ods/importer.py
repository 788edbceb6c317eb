"""Compiles the records of TableGen into the dialects of a pack. `catalog.pack` reads them back."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from inspect import cleandoc
from typing import Any

from mlir_lsp.catalog.constraints.compile import compile_constraint, compile_relations
from mlir_lsp.catalog.elements import ALL_OPERANDS, ALL_RESULTS, typed_groups
from mlir_lsp.catalog.encoded import Encoded, decode_format
from mlir_lsp.catalog.ods import spellings, traits
from mlir_lsp.catalog.ods.classes import ClassIndex, dialect_of, full_name, namespace_of
from mlir_lsp.catalog.ods.formats import FormatError, compile_format
from mlir_lsp.catalog.ods.tablegen import Record, Records, follow, follow_all, instances, is_a, text

Json = dict[str, Any]

_ARITIES = {"VariadicOfVariadic": "nested", "Variadic": "variadic", "Optional": "optional"}
_DEFAULT_DIALECT = re.compile(r'getDefaultDialect\(\)\s*\{\s*return\s*"(\w*)"')
_EMPTY_VALUE = re.compile(r"nullptr|std::nullopt|\{\}|[\w:<> ]+(\(\)|\{\})")


def import_dialects(
    dumps: Sequence[Records], keep_prose: bool, like: Mapping[str, Json] | None = None
) -> dict[str, Json]:
    """Every dialect that the dumps define something of, by name.

    A value that a dialect shares with its namesake in `like` gets the same key.
    """
    index = ClassIndex(dumps)
    builders: dict[str, _DialectBuilder] = {}
    for records in dumps:
        for kind, section in (("Op", "ops"), ("TypeDef", "types"), ("AttrDef", "attributes")):
            for record in instances(records, kind):
                dialect, _, name = full_name(records, record).partition(".")
                if not name:
                    continue
                if dialect not in builders:
                    shared = like[dialect]["shared"] if like and dialect in like else {}
                    builders[dialect] = _DialectBuilder(index, keep_prose, shared)
                builders[dialect].add(section, name, records, record)
    return {name: builder.json for name, builder in sorted(builders.items())}


def _filled(**fields: Any) -> Json:
    """A pack leaves out what is empty."""
    return {key: value for key, value in fields.items() if value}


class _DialectBuilder:
    def __init__(self, index: ClassIndex, keep_prose: bool, shared: Json) -> None:
        self.index = index
        self.keep_prose = keep_prose
        self.json: Json = {"ops": {}, "types": {}, "attributes": {}, "shared": {}}
        self._keys = {json.dumps(value): key for key, value in shared.items()}
        self._constraints: dict[str, str | None] = {}
        self.records: Records = {}
        self.scope = ""

    def add(self, section: str, name: str, records: Records, record: Record) -> None:
        if name in self.json[section]:
            return
        if records is not self.records:
            self._constraints.clear()
        self.records, self.scope = records, namespace_of(records, record)
        made = self._op(record) if section == "ops" else self._node(record)
        if self.keep_prose:
            made |= _filled(
                summary=cleandoc(text(record, "summary")),
                description=cleandoc(text(record, "description")),
                source=record.get("!source"),
            )
            self.json |= _filled(summary=cleandoc(text(dialect_of(records, record), "summary")))
        if dialect_of(records, record).get("isExtensible"):
            self.json["extensible"] = True
        self.json[section][name] = made

    def _share(self, value: Any) -> str | None:
        """The key under which the dialect holds one copy of `value`."""
        if not value:
            return None
        key = self._keys.setdefault(json.dumps(value), str(len(self._keys)))
        self.json["shared"][key] = value
        return key

    def _constraint(self, record: Record) -> str | None:
        name = record["!name"]
        if name not in self._constraints:
            compiled = compile_constraint(name, self.records, self.keep_prose)
            self._constraints[name] = self._share(compiled)
        return self._constraints[name]

    def _variables(self, op: Record, field: str) -> Iterator[tuple[str, Record, str]]:
        """The name, constraint and summary of each entry in one of the op's lists."""
        for position, (reference, name) in enumerate(op[field]["args"]):
            record, summary = follow(self.records, reference), ""
            if record and is_a(record, "OpVariable"):
                summary = cleandoc(text(record, "summary")) if self.keep_prose else ""
                record = follow(self.records, record["constraint"])
            if record and not is_a(record, "DerivedAttr"):
                yield name or f"{_UNNAMED[field]}#{position}", record, summary

    def _op(self, op: Record) -> Json:
        made: Json = {field: [] for field in _SECTIONS.values()}
        kinds: dict[str, str] = {}
        types: dict[str, dict[str, Record]] = {"operand": {}, "result": {}}
        for field, kind in _UNNAMED.items():
            for name, record, summary in self._variables(op, field):
                if is_a(record, "Attr") or is_a(record, "Property"):
                    kinds[name], entry = "attr", self._attribute(record)
                elif kind in types:
                    types[kind][name] = self._each_type(record)
                    kinds[name], entry = kind, self._value(record)
                else:
                    kinds[name], entry = kind, self._region(record)
                made[_SECTIONS[kinds[name]]].append(_filled(name=name, summary=summary) | entry)
        own = traits.flatten(self.records, op)
        elements = self._format(op, kinds)
        inferences = traits.inferences(self.records, own, types["operand"], types["result"])
        return _filled(
            **made,
            **self._structure(op, own),
            pure=traits.is_pure(self.records, op, own),
            verifier=bool(op.get("hasVerifier") or op.get("hasRegionVerifier")),
            relations=self._share(compile_relations(op["!name"], self.records, self.keep_prose)),
            generic_only=op.get("assemblyFormat") is None and not op.get("hasCustomAssemblyFormat"),
            format=self._share(elements),
            inferences=elements and self._share(_needed(inferences, elements, kinds)),
        )

    def _structure(self, op: Record, own: list[Record]) -> Json:
        names = {traits.name_of(trait) for trait in own} - {""}
        parents = traits.named_ops(own, "HasParent", self.index.ops, self.scope)
        ends = traits.named_ops(own, "SingleBlockImplicitTerminator", self.index.ops, self.scope)
        if ends is None:
            names.add("NoTerminator")  # We cannot tell which op the syntax leaves out.
        return {
            "traits": self._share(sorted(names)),
            "parents": parents,
            "terminator": ends and ends[0],
            "default_dialect": self._default_dialect(op, own),
        }

    def _default_dialect(self, op: Record, own: list[Record]) -> str:
        code = text(op, "extraClassDeclaration") + text(op, "extraClassDefinition")
        if found := _DEFAULT_DIALECT.search(code):
            return found[1]
        overridden = [name for trait in own for name in trait.get("alwaysOverriddenMethods", ())]
        if "getDefaultDialect" in code or "getDefaultDialect" in overridden:
            return text(dialect_of(self.records, op), "name")
        return ""

    def _format(self, record: Record, kinds: dict[str, str]) -> list[Encoded] | None:
        source = record.get("assemblyFormat")
        try:
            return compile_format(source, kinds) if isinstance(source, str) else None
        except FormatError:
            return None

    def _each_type(self, record: Record) -> Record:
        while any(is_a(record, name) for name in _ARITIES):
            record = self.records[record["baseType"]["def"]]
        return record

    def _value(self, record: Record) -> Json:
        each = self._each_type(record)
        cpp = text(each, "cppType") or text(each, "cppClassName")
        made = _filled(
            arity=next((arity for name, arity in _ARITIES.items() if is_a(record, name)), None),
            constraint=self._constraint(each),
            segments=text(record, "segmentAttrName"),
            dialect_type=self.index.types.find(cpp, self.scope),
        )
        if self.keep_prose and "arity" not in made and "dialect_type" not in made:
            made["own_syntax"] = spellings.may_parse_itself(cpp, self.index, self.scope)
        return made

    def _attribute(self, record: Record) -> Json:
        is_property = is_a(record, "Property")
        spell = spellings.of_property if is_property else spellings.of_attribute
        spelling, enum = spell(self.records, record, self.index, self.scope)
        return _filled(
            spelling=spelling,
            enum=self._share(enum),
            constraint=None if is_property else self._constraint(record),
            optional=bool(record.get("isOptional")),
            has_default=bool(text(record, "defaultValue")),
            property=is_property,
        )

    def _region(self, record: Record) -> Json:
        return _filled(
            variadic=is_a(record, "VariadicRegion") or is_a(record, "VariadicSuccessor"),
            constraint=self._constraint(record) if is_a(record, "Region") else None,
        )

    def _node(self, node: Record) -> Json:
        parameters = []
        for reference, name in node["parameters"]["args"]:
            record = follow(self.records, reference) or {"!superclasses": [], "cppType": reference}
            if not is_a(record, "AttributeSelfTypeParameter"):
                parameters.append({"name": name or "", **self._parameter(record)})
        elements = self._format(node, {entry["name"]: "param" for entry in parameters})
        if not parameters and not node.get("hasCustomAssemblyFormat"):
            elements = elements or []
        return _filled(parameters=parameters) | ({} if elements is None else {"format": elements})

    def _parameter(self, record: Record) -> Json:
        spelling, enum = spellings.of_parameter(self.records, record, self.index, self.scope)
        made = _filled(spelling=spelling, enum=self._share(enum))
        if cpp := text(record, "defaultValue").strip():
            made["optional"] = True
            made |= self._default(cpp, str(spelling[0]), text(record, "cppType"))
        return made

    def _default(self, cpp: str, kind: str, cpp_type: str) -> Json:
        """Holds no "default" where we cannot tell what the C++ gives."""
        is_empty = _EMPTY_VALUE.fullmatch(cpp) and (cpp[-1] != ")" or cpp_type in cpp)
        if is_empty or (kind == "list" and cpp.endswith(">()")):
            zeros = {"integer": 0, "bool": False, "string": "", "enum": 0, "float": 0.0}
            return {"default": zeros.get(kind)}
        if kind == "enum" and (found := self.index.enums.find(cpp_type, self.scope)):
            cases = follow_all(found[1], found[0]["enumerants"])
            symbol = cpp.rpartition("::")[2]
            return next(({"default": c["value"]} for c in cases if c["symbol"] == symbol), {})
        try:
            return {"default": json.loads(cpp)} if kind in ("integer", "bool", "string") else {}
        except ValueError:
            return {}


_UNNAMED = {
    "arguments": "operand",
    "results": "result",
    "regions": "region",
    "successors": "successor",
}
_SECTIONS = {
    "operand": "operands",
    "result": "results",
    "attr": "attributes",
    "region": "regions",
    "successor": "successors",
}


def _needed(
    inferences: list[list[Any]], elements: list[Encoded], kinds: dict[str, str]
) -> list[Any]:
    """The inferences for the types that the format leaves out, each after those that it needs."""
    known = {""} | {name for name, kind in kinds.items() if kind == "attr"}
    known |= typed_groups(decode_format(elements))
    for group, group_kind in ((ALL_OPERANDS, "operand"), (ALL_RESULTS, "result")):
        if group in known:
            known.update(name for name, kind in kinds.items() if kind == group_kind)
    ordered: list[Any] = []
    while step := [rule for rule in inferences if rule[0] not in known and rule[1] in known]:
        ordered += step
        known.update(rule[0] for rule in step)
    return ordered

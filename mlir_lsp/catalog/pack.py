"""The file format of a dialect pack.

A pack is one JSON object, with the format's version under "mlir-lsp-pack", "dialects" by name, and
their "checksum". A dialect holds "ops", "types" and "attributes" by their names within it, and
under "shared" one copy of each constraint, enum, format and trait list, which the others name by
key. Empty fields are left out. A user's pack also has prose, each definition's "source", and what
C++ may add to it: "complete" and "own_syntax". Packs of the first release lack these three.

A bundled dialect that is no part of LLVM is marked "downstream". An imported pack only adds to it,
because our code for it suits our definitions and no others.
"""

import json
import os
import zlib
from functools import cached_property
from pathlib import Path
from typing import Any

from mlir_lsp.catalog.constraints.evaluate import TypeReader
from mlir_lsp.catalog.constraints.model import Constraint, load_relations
from mlir_lsp.catalog.constraints.transforms import transform
from mlir_lsp.catalog.constraints.tree import on_types
from mlir_lsp.catalog.encoded import decode_format, decode_spelling
from mlir_lsp.catalog.model import (
    AttributeDef,
    DialectDef,
    EnumDef,
    Inference,
    NodeDef,
    OpDef,
    ParameterDef,
    RegionDef,
    ValueDef,
)

FORMAT_VERSION = 1
_VERSION_KEY = "mlir-lsp-pack"
RECIPE_KEY = "recipe"
"""Under it, a pack from `mlir-lsp init` says how it was made."""
_ENTRY_DEPTH = 4

Json = dict[str, Any]


class PackError(Exception):
    """A pack cannot be read. The message names the file and says what to do."""


def pack_text(dialects: dict[str, Json], recipe: Json | None = None) -> str:
    """The text of a pack, with one definition a line so that changes show well in a diff."""
    pack = {_VERSION_KEY: FORMAT_VERSION, "checksum": _checksum(dialects), "dialects": dialects}
    return _spell(pack | ({RECIPE_KEY: recipe} if recipe else {}), 0) + "\n"


def _checksum(dialects: object) -> str:
    """Definitions are decoded late, so this is what finds damage early. Layout does not count."""
    return f"{zlib.crc32(json.dumps(dialects, sort_keys=True).encode()):08x}"


def _spell(value: Any, depth: int) -> str:
    if depth == _ENTRY_DEPTH or not isinstance(value, dict) or not value:
        return json.dumps(value, separators=(",", ":"))
    entries = (f"{json.dumps(key)}:{_spell(item, depth + 1)}" for key, item in value.items())
    return "{\n" + ",\n".join(entries) + "\n}"


def _damaged(path: Path, reason: str) -> PackError:
    return PackError(
        f"{path}: the dialect pack is damaged ({reason}); "
        "make it again with `mlir-lsp dialects import`"
    )


def read_pack(path: Path, bundled: bool) -> dict[str, Json]:
    """Each dialect's data, by its name."""
    try:
        pack = json.loads(path.read_bytes())
    except OSError as error:
        raise PackError(f"{path}: cannot read the dialect pack: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise _damaged(path, f"not JSON: {error}") from error
    version = pack.get(_VERSION_KEY) if isinstance(pack, dict) else None
    if type(version) is not int or version < 1:
        raise PackError(f"{path}: not a dialect pack; make one with `mlir-lsp dialects import`")
    if version > FORMAT_VERSION:
        raise PackError(
            f"{path}: the dialect pack has format {version}, and this mlir-lsp reads up to "
            f"{FORMAT_VERSION}; upgrade mlir-lsp, or import the dialect again with this version"
        )
    dialects = pack.get("dialects")
    if not isinstance(dialects, dict) or not (
        bundled or pack.get("checksum") == _checksum(dialects)
    ):
        raise _damaged(path, "its contents do not match its checksum")
    return dialects


class DialectPack:
    """One dialect of a pack. A definition is decoded only when it is asked for."""

    def __init__(self, name: str, data: Json, folder: Path | None, read_type: TypeReader) -> None:
        """`folder` is the one that holds an imported pack."""
        self.name = name
        self.data = data
        self.bundled = folder is None
        self._folder = folder
        self._read_type = read_type
        self._constraints: dict[str, Constraint] = {}

    @cached_property
    def definition(self) -> DialectDef:
        extensible = bool(self.data.get("extensible"))
        is_open = extensible or bool(self.data.get("allows_unknown_ops"))
        complete = self.data.get("complete", {})
        if self.bundled and not extensible and not complete:
            complete = {"types": "certain", "attributes": "certain"}
        summary = self.data.get("summary", "")
        upstream = self.bundled and not self.data.get("downstream")
        return DialectDef(self.name, is_open, extensible, self.bundled, summary, complete, upstream)

    def source(self, section: str, name: str) -> tuple[Path, int] | None:
        source = self.data[section].get(name, {}).get("source")
        if not source or self._folder is None:
            return None
        return Path(os.path.abspath(self._folder / source[0])), source[1]

    def names(self, section: str) -> list[str]:
        return [f"{self.name}.{name}" for name in self.data[section]]

    def op(self, name: str) -> OpDef | None:
        entry = self.data["ops"].get(name)
        if entry is None:
            return None
        attributes = map(self._attribute, entry.get("attributes", ()))
        relations = self._shared(entry, "relations")
        return OpDef(
            name=f"{self.name}.{name}",
            operands=tuple(map(self._value, entry.get("operands", ()))),
            results=tuple(map(self._value, entry.get("results", ()))),
            attributes={attribute.name: attribute for attribute in attributes},
            regions=tuple(map(self._region, entry.get("regions", ()))),
            successors=tuple(map(self._region, entry.get("successors", ()))),
            traits=frozenset(self._shared(entry, "traits") or ()),
            parents=tuple(entry.get("parents", ())),
            implicit_terminator=entry.get("terminator"),
            default_dialect=entry.get("default_dialect", ""),
            is_pure=entry.get("pure", False),
            has_verifier=entry.get("verifier", False),
            summary=entry.get("summary", ""),
            description=entry.get("description", ""),
            relations=load_relations(relations, self._read_type) if relations else (),
            format=decode_format(self._shared(entry, "format")) if "format" in entry else None,
            generic_only=entry.get("generic_only", False),
            inferences=tuple(map(self._inference, self._shared(entry, "inferences") or ())),
        )

    def node(self, section: str, mnemonic: str) -> NodeDef | None:
        entry = self.data[section].get(mnemonic)
        if entry is None:
            return None
        parameters = map(self._parameter, entry.get("parameters", ()))
        return NodeDef(
            f"{self.name}.{mnemonic}",
            {parameter.name: parameter for parameter in parameters},
            decode_format(entry["format"]) if "format" in entry else None,
            entry.get("summary", ""),
            entry.get("description", ""),
        )

    def _shared(self, entry: Json, field: str) -> Any:
        return self.data["shared"][entry[field]] if field in entry else None

    def _constraint(self, entry: Json) -> Constraint | None:
        key = entry.get("constraint")
        if key is not None and key not in self._constraints:
            self._constraints[key] = Constraint.load(self.data["shared"][key], self._read_type)
        return None if key is None else self._constraints[key]

    def _inference(self, rule: list[Any]) -> Inference:
        target, source, tree = rule
        return Inference(
            target, source, transform(on_types(tree), self._read_type) if tree else None
        )

    def _enum(self, entry: Json) -> EnumDef | None:
        enum = self._shared(entry, "enum")
        if enum is None:
            return None
        return EnumDef(dict(enum["cases"]), "separator" in enum, enum.get("separator", "|"))

    def _value(self, entry: Json) -> ValueDef:
        constraint = self._constraint(entry)
        own_syntax = entry.get("own_syntax", False)
        if constraint and not self.bundled and "own_syntax" not in entry:
            own_syntax = constraint.excludes_builtins and constraint.has_gaps
        return ValueDef(
            entry["name"],
            entry.get("arity", "single"),
            constraint,
            entry.get("segments", ""),
            entry.get("dialect_type", ""),
            entry.get("summary", ""),
            own_syntax,
        )

    def _attribute(self, entry: Json) -> AttributeDef:
        optional, is_property = entry.get("optional", False), entry.get("property", False)
        return AttributeDef(
            entry["name"],
            required=not (optional or is_property or entry.get("has_default")),
            enum=self._enum(entry),
            constraint=self._constraint(entry),
            spelling=decode_spelling(entry["spelling"]),
            optional=optional,
            is_property=is_property,
            summary=entry.get("summary", ""),
        )

    def _region(self, entry: Json) -> RegionDef:
        return RegionDef(entry["name"], entry.get("variadic", False), self._constraint(entry))

    def _parameter(self, entry: Json) -> ParameterDef:
        optional = entry.get("optional", False)
        return ParameterDef(
            entry["name"],
            decode_spelling(entry["spelling"]),
            self._enum(entry),
            optional,
            entry.get("default"),
            default_is_known="default" in entry or not optional,
        )

"""Makes the packs of StableHLO, CHLO and part of Shardy from the tables beside this file.

A table is blocks with blank lines between. A block names ops, each with its summary, and then says
what they all have, on indented lines. A line that starts with none of these words continues one:

    takes    operands as `name:kind`, and attributes as `name=kind`. See `kinds`.
    gives    results. After a name, `*` means any number, and `?` that it may be left out.
    regions  their names. Each holds one block, unless its name ends in `?`.
    traits   as in ODS. `Effects` means that the op is not pure, and `Returns` that
             `stablehlo.return` ends its regions.
    syntax   as in ODS, but a literal needs no quotes unless it is a parenthesis or a brace, and
             `...` is the attributes and the function type. `by hand` leaves it to the dialect's
             package, and an op with no syntax has only the generic form.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from mlir_lsp.catalog.bundled import BUNDLED
from mlir_lsp.catalog.ods.formats import compile_format
from mlir_lsp.catalog.pack import Json, pack_text
from mlir_lsp.workspace.writing import write_file
from tools.hlo import kinds

_SUMMARIES = {
    "stablehlo": "The portable set of tensor operations that JAX, PyTorch and TensorFlow export",
    "chlo": "Operations with implicit broadcasting, and special functions, above StableHLO",
    "sdy": "Shardy's annotations of how tensors are laid out over devices",
}
_SECTION = re.compile(r"^ +(takes|gives|regions|traits|syntax) ", re.MULTILINE)
_MEMBER = re.compile(r"(\w+)([*?]*)(?:([:=])(\S+))?")
_BARE_LITERAL = re.compile(r"(?<!\S)(?!operands\b)([a-z_]+|[][,:=]|->)(?!\S)")
_TAIL = "attr-dict : functional-type(operands,results)"
_COMPLETE = {"types": "likely", "attributes": "likely"}
"""A later release may add one, so only a near miss is an error."""
_ONE_BLOCK = kinds.Kind("1", ["==", ["self"], 1])


class _Builder:
    def __init__(self, dialect: str) -> None:
        self.dialect = dialect
        self.keys: dict[str, str] = {}

    def share(self, value: object) -> str:
        return self.keys.setdefault(json.dumps(value), str(len(self.keys)))

    def constraint(self, kind: kinds.Kind) -> str:
        return self.share({"test": kind.test, "summary": kind.noun})

    def members(self, sections: dict[str, str]) -> Iterator[tuple[str, Json]]:
        """Each operand, attribute, result and region, with the field of the op that lists it."""
        for section in ("takes", "gives", "regions"):
            for name, marks, sign, kind in _MEMBER.findall(sections.get(section, "")):
                entry: Json = {"name": name}
                if sign == "=":
                    yield "attributes", entry | self.attribute(kind, optional="?" in marks)
                elif sign == ":":
                    entry["constraint"] = self.constraint(kinds.value_kind(kind))
                    entry |= {"arity": "variadic"} if marks else {}
                    yield "operands" if section == "takes" else "results", entry
                else:
                    entry |= {} if "?" in marks else {"constraint": self.constraint(_ONE_BLOCK)}
                    yield "regions", entry | ({"variadic": True} if "*" in marks else {})

    def attribute(self, name: str, optional: bool) -> Json:
        kind, spelling, enum = kinds.attribute_kind(self.dialect, name)
        entry: Json = {"spelling": spelling, "constraint": self.constraint(kind)}
        entry |= {"enum": self.share(enum)} if enum else {}
        return entry | ({"optional": True} if optional else {})

    def op(self, sections: dict[str, str]) -> Json:
        op: Json = {"verifier": True}
        variables = {}
        for field, entry in self.members(sections):
            op.setdefault(field, []).append(entry)
            variables[entry["name"]] = "attr" if field == "attributes" else field[:-1]
        traits = {"AnyHlo", *sections.get("traits", "").split()}
        if "Effects" not in traits and "regions" not in op:
            op["pure"] = True
        if "Returns" in traits:
            op["terminator"] = "stablehlo.return"
        if "Elementwise" in traits:
            traits.add("SameOperandsAndResultShape")
        op["traits"] = self.share(sorted(traits - {"Effects", "Returns"}))
        syntax = sections.get("syntax", "").strip()
        if not syntax:
            op["generic_only"] = True
        elif syntax != "by hand":
            quoted = _BARE_LITERAL.sub(r"`\1`", syntax.replace("...", _TAIL))
            op["format"] = self.share(compile_format(quoted, variables))
        return op

    def ops(self) -> Iterator[tuple[str, Json]]:
        table = Path(__file__).with_name(f"{self.dialect}.txt").read_text(encoding="utf-8")
        for block in table.split("\n\n"):
            heads, *rest = _SECTION.split(block)
            op = self.op(dict(zip(rest[::2], rest[1::2], strict=True)))
            for name, summary in (head.split(": ", 1) for head in heads.splitlines()):
                yield name, op | {"summary": summary}

    def enum(self, name: str, enum: Json) -> Json:
        """`#stablehlo<precision HIGH>`, but for the one that has brackets of its own."""
        format_ = "`<` $value `>`" if name == "result_accuracy_mode" else "$value"
        value = {"name": "value", "spelling": ["enum", ""], "enum": self.share(enum)}
        return {"parameters": [value], "format": compile_format(format_, {"value": "param"})}

    def pack(self) -> str:
        name = self.dialect
        enums = {key: self.enum(key, enum) for key, enum in kinds.ENUMS.get(name, {}).items()}
        dialect = {
            "summary": _SUMMARIES[name],
            "downstream": True,
            **({"extensible": True} if name == "sdy" else {"complete": _COMPLETE}),
            "ops": dict(sorted(self.ops())),
            "types": kinds.TYPES.get(name, {}),
            "attributes": kinds.ATTRIBUTES.get(name, {}) | enums,
            "shared": {key: json.loads(text) for text, key in self.keys.items()},
        }
        return pack_text({name: dialect})


def packs() -> dict[Path, str]:
    return {BUNDLED / f"{name}.json": _Builder(name).pack() for name in _SUMMARIES}


if __name__ == "__main__":
    for path, text in packs().items():
        write_file(path, text.encode())

"""The manuals of the codes that the parser and the checks of names and structure report."""

from mlir_lsp.analysis.rules import Severity, describe

SPINE_CODES: set[str] = set()
"""The codes below. Each is about the very token that it points at."""


def _manual(code: str, text: str, wrong: str, right: str, severity: Severity = "error") -> None:
    def indented(example: str) -> str:
        return "\n".join(f"    {line}" for line in example.split("\n"))

    examples = f"\n\nWrong:\n{indented(wrong)}\nRight:\n{indented(right)}" if wrong else ""
    SPINE_CODES.add(code)
    describe(code, f"{text}{examples}", severity)


def _function(*lines: str, header: str = "@f(%x: i32)") -> str:
    body = "".join(f"{'' if line[0] == '^' else '  '}{line}\n" for line in lines)
    return f"func.func {header} {{\n{body}}}"


_ADD = "%y = arith.addi %x, %x : i32"
_SOUND = _function(_ADD, "return")
_BRANCH = _function("cf.br ^next", "^next:", "return")

_manual(
    "syntax",
    "The text is not MLIR.\n\nThe op ends where the next one begins, and the rest is checked.",
    _function("%y = arith.addi %x %x : i32", "return"),
    _SOUND,
)
_manual(
    "invalid-type",
    "A builtin type breaks one of its own rules.",
    "!row = memref<4xf32, strided<[4, 1]>>",
    "!row = memref<4xf32, strided<[1]>>",
)
_manual(
    "invalid-attribute",
    "A builtin attribute breaks one of its own rules.",
    "#options = {size = 1, size = 2}",
    "#options = {size = 1}",
)
_manual(
    "invalid-literal",
    "A literal does not fit its type, in kind, range or shape.",
    "%k = arith.constant 12 : f32",
    "%k = arith.constant 12.0 : f32",
)
_manual(
    "invalid-affine",
    "An affine map or set uses an undeclared name, or is not affine.",
    "#area = affine_map<(i, j) -> (i * j)>",
    "#area = affine_map<(i)[n] -> (i * n)>",
)
_manual(
    "type-count-mismatch",
    "A list of values and its list of types differ in length.",
    _function("return %x, %x : i32", header="@f(%x: i32) -> (i32, i32)"),
    _function("return %x, %x : i32, i32", header="@f(%x: i32) -> (i32, i32)"),
)
_manual(
    "result-count-mismatch",
    "The names before `=` do not stand for as many results as the op has.",
    _function("%sum = arith.addui_extended %x, %x : i32, i1", "return"),
    _function("%sum:2 = arith.addui_extended %x, %x : i32, i1", "return"),
)
_manual(
    "unknown-op",
    "A known dialect has no op of this name.\n\nOps of unknown dialects are never reported.",
    _function("%y = arith.add %x, %x : i32", "return"),
    _SOUND,
)
_manual(
    "undefined-value",
    "A value is used but not defined.\n\nOnly the first three uses in a function are reported.",
    _function("%y = arith.addi %x, %z : i32", "return"),
    _SOUND,
)
_manual(
    "redefined-value",
    "A name is defined where an earlier definition of it is still visible.",
    _function("%x = arith.constant 1 : i32", "return"),
    _function("%one = arith.constant 1 : i32", "return"),
)
_manual(
    "type-mismatch",
    "A value is used as a type other than the one it was defined with.\n\n"
    "Only the first three such uses of a value are reported.",
    _function("%y = arith.addi %x, %x : i64", "return"),
    _SOUND,
)
_manual(
    "dominance",
    "A value is used where control can arrive without passing its definition.",
    _function("%z = arith.muli %y, %y : i32", _ADD, "return"),
    _function(_ADD, "%z = arith.muli %y, %y : i32", "return"),
)
_manual(
    "isolated-from-above",
    "A value is used inside an op, such as a function, that cannot see outer values.",
    "%x = arith.constant 1 : i32\n" + _function(_ADD, "return", header="@f()"),
    _SOUND,
)
_manual(
    "undefined-block",
    "A branch names a block that its region lacks.",
    _function("cf.br ^exit", "^next:", "return"),
    _BRANCH,
)
_manual(
    "redefined-block",
    "Two blocks of one region have the same name.",
    _function("cf.br ^next", "^next:", "return", "^next:", "return"),
    _BRANCH,
)
_manual(
    "invalid-block",
    "A block stands where its region allows none, or a branch targets the entry block.",
    _function("^entry:", "cf.br ^entry", header="@f()"),
    _function("cf.br ^loop", "^loop:", "cf.br ^loop", header="@f()"),
)
_manual(
    "missing-terminator", "A block does not end with the op that it must.", _function(_ADD), _SOUND
)
_manual(
    "misplaced-terminator",
    "An op that ends a block is not the last in it.",
    _function("return", _ADD, "return"),
    _SOUND,
)
_manual(
    "wrong-parent",
    "An op stands directly in an op that it does not belong in.",
    _function("scf.yield"),
    _function("return"),
)
_manual(
    "undefined-symbol",
    "A reference names no symbol of the nearest symbol table.",
    _function("call @g(%x) : (i32) -> ()", "return"),
    _function("call @f(%x) : (i32) -> ()", "return"),
)
_manual(
    "redefined-symbol",
    "Two ops of one symbol table have the same name.",
    "func.func private @f()\nfunc.func private @f(i32)",
    "func.func private @f()\nfunc.func private @g(i32)",
)
_manual(
    "undefined-alias",
    "An alias is used but not defined above. Only a location's may be defined below.",
    "func.func private @f(!real)\n!real = f32",
    "!real = f32\nfunc.func private @f(!real)",
)
_manual("redefined-alias", "An alias is defined twice.", "!real = f32\n!real = f64", "!real = f32")
_manual(
    "unchecked-dialect",
    "The file uses dialects that no pack defines, so their ops are not checked.\n\n"
    "Values still flow through them, and known ops inside them are checked. "
    "`mlir-lsp dialects import` makes a pack from a dialect's TableGen files.",
    '"toy.print"() : () -> ()',
    "%c = arith.constant true",
    "hint",
)
_manual("bytecode", "The file is MLIR bytecode. `mlir-opt` turns it into text.", "", "")
_manual("file-size-limit", "The file is larger than mlir-lsp reads.", "", "")
_manual("nesting-limit", "Regions or brackets are nested deeper than mlir-lsp reads.", "", "")
_manual(
    "internal-error",
    "A part of mlir-lsp failed. Everything else was still checked, and the log has the details.",
    "",
    "",
    "warning",
)

"""Seeded programs must print the same bits under mlir-runner before and after each fold."""

import random
import re

import pytest

from mlir_lsp.analysis.values.model import NoValue
from mlir_lsp.numeric.formats import FORMATS
from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.rewrite.folding_actions import fold_function, fold_op
from tests.support.checks import document_of
from tests.support.llvm import execute, opt

INTEGERS = {"i1": 1, "i8": 8, "i19": 19, "i32": 32, "i64": 64}
FLOATS = {"f16": 16, "f32": 32, "f64": 64}
WIDTHS = INTEGERS | FLOATS | {"index": 64}
WORDS = ["i8", "i32", "i64"]
ORDERS = "eq ne slt sle sgt sge ult ule ugt uge"
LOWER = "--convert-spirv-to-llvm --lower-affine --arith-expand --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts"


class Program:
    """One function of a few random ops, whose operands are arguments, constants and earlier results."""

    def __init__(self, rng):
        self.rng, self.lines, self.values = rng, [], []
        self.integer, self.float, self.word = (
            rng.choice(list(INTEGERS)),
            rng.choice(list(FLOATS)),
            rng.choice(WORDS),
        )
        self.arguments = [
            (f"%arg{n}", type_)
            for n, type_ in enumerate([self.integer, self.float, self.word, "index"])
        ]
        self.inputs = [self.literal(type_) for _, type_ in self.arguments]
        for _ in range(4):
            rng.choice(
                [
                    self.integer_op,
                    self.float_op,
                    self.cast,
                    self.index_op,
                    self.spirv_op,
                    self.vector_op,
                ]
            )()

    def pick(self, words):
        return self.rng.choice(words.split())

    def literal(self, type_):
        rng, width = self.rng, WIDTHS[type_]
        if type_ in FLOATS:
            return rng.choice(
                [
                    hex(rng.getrandbits(width)),
                    f"{rng.uniform(-99, 99):.3f}",
                    self.pick("0.0 -0.0 1.0 2.5 -1.5 1.0e999"),
                ]
            )
        low = -(1 << width - 1)
        return str(rng.choice([low + rng.getrandbits(width), low, ~low, 0, -1, min(1, ~low)]))

    def emit(self, text, type_):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"  {name} = {text}\n")
        if "constant" not in text and type_ in WIDTHS:
            self.values.append((name, type_))
        return name

    def constant(self, type_, literal=None):
        literal = self.literal(type_) if literal is None else literal
        return self.emit(f"arith.constant {literal} : {type_}", type_)

    def leaf(self, type_):
        """Never a computed NaN, whose bits are open."""
        known = [name for name, other in self.arguments if other == type_]
        return self.rng.choice(known) if known and self.rng.random() < 0.3 else self.constant(type_)

    def operand(self, type_):
        known = [name for name, other in self.values if other == type_]
        return self.rng.choice(known) if known and self.rng.random() < 0.5 else self.leaf(type_)

    def binary(self, op, type_, result=None, form="{op} {a}, {b} : {type_}"):
        a = self.operand(type_)
        if re.search(r"(?i)(div|rem|mod)(?!f)", op) and type_ not in FLOATS:
            b = self.constant(type_, self.pick("1 2 3 7 -2 -5 100"))
        elif re.search(r"(?i)\.sh", op):
            b = self.constant(type_, self.rng.randrange(WIDTHS[type_]))
        else:
            b = self.operand(type_)
        return self.emit(form.format(op=op, a=a, b=b, type_=type_), result or type_)

    def integer_op(self):
        type_, word = self.integer, self.word
        match self.rng.randrange(6):
            case 0:
                self.binary(f"arith.cmpi {self.pick(ORDERS)},", type_, "i1")
            case 1:
                self.emit(
                    f"arith.select {self.operand('i1')}, {self.operand(type_)}, {self.operand(type_)} : {type_}",
                    type_,
                )
            case 2:
                self.emit(
                    f"math.{self.pick('absi ctlz cttz ctpop')} {self.operand(word)} : {word}", word
                )
            case 3:
                self.binary(
                    "arith."
                    + self.pick(
                        "divsi divui remsi remui floordivsi ceildivsi ceildivui shli shrsi shrui"
                    ),
                    word,
                )
            case _:
                self.binary(
                    "arith." + self.pick("addi subi muli andi ori xori maxsi maxui minsi minui"),
                    type_,
                )

    def float_op(self):
        type_ = self.float
        match self.rng.randrange(5):
            case 0:
                self.binary(
                    f"arith.cmpf {self.pick('oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno')},",
                    type_,
                    "i1",
                )
            case 1:
                op = self.pick(
                    "arith.negf math.absf math.ceil math.floor math.trunc math.round math.roundeven math.sqrt"
                )
                self.emit(f"{op} {self.operand(type_)} : {type_}", type_)
            case 2:
                a, b, c = self.operand("f64"), self.leaf("f64"), self.operand("f64")
                self.emit(
                    self.rng.choice(
                        [f"math.fma {a}, {b}, {c} : f64", f"math.copysign {a}, {b} : f64"]
                    ),
                    "f64",
                )
            case _:
                self.binary(
                    "arith." + self.pick("addf subf mulf divf remf maximumf minimumf"), type_
                )

    def cast(self):
        type_ = self.rng.choice([self.integer, self.float, self.word])
        value = self.leaf(type_)
        for _ in range(self.rng.randint(1, 3)):
            target = self.rng.choice([other for other in WIDTHS if other != type_])
            wider, kinds = WIDTHS[target] > WIDTHS[type_], (type_ in FLOATS, target in FLOATS)
            if "index" in (type_, target):
                op = None if any(kinds) else self.pick("index_cast index_castui")
            elif WIDTHS[target] == WIDTHS[type_]:
                op = None if (value, type_) in self.values and kinds[0] else "bitcast"
            elif kinds == (True, False):
                value, op = (
                    self.constant(type_, f"{self.rng.uniform(-2, 130):.2f}"),
                    self.pick("fptosi fptoui"),
                )
            else:
                op = (
                    ("extf" if wider else "truncf")
                    if kinds[0]
                    else self.pick(
                        "sitofp uitofp" if kinds[1] else "extsi extui" if wider else "trunci"
                    )
                )
            if op:
                value, type_ = (
                    self.emit(f"arith.{op} {value} : {type_} to {target}", target),
                    target,
                )

    def index_op(self):
        match self.rng.randrange(4):
            case 0:
                self.binary(f"index.cmp {self.pick(ORDERS)}", "index", "i1", "{op}({a}, {b})")
            case 1:
                a, b = (self.constant("index", self.rng.randint(-99, 99)) for _ in range(2))
                expression = (
                    f"(d * 3 - s) {self.pick('floordiv ceildiv mod')} {self.rng.randint(1, 9)}"
                )
                op, more = self.rng.choice([("apply", ""), ("min", ", s"), ("max", ", d")])
                self.emit(
                    f"affine.{op} affine_map<(d)[s] -> ({expression}{more})>({a})[{b}]", "index"
                )
            case _:
                op = self.pick(
                    "add sub mul divs divu ceildivu floordivs rems remu maxs maxu mins minu shl shrs shru and or xor"
                )
                self.binary(f"index.{op}", "index", form="{op} {a}, {b}")

    def spirv_op(self):
        match self.rng.randrange(4):
            case 0:
                self.binary(
                    "spirv."
                    + self.pick(
                        "IAdd ISub IMul SDiv UDiv SRem UMod BitwiseAnd BitwiseOr BitwiseXor"
                    ),
                    self.word,
                )
            case 1:
                self.binary("spirv." + self.pick("FAdd FSub FMul FDiv FRem"), self.float)
            case 2:
                order = self.pick("LessThan LessThanEqual GreaterThan GreaterThanEqual")
                kind = self.pick("S U FOrd FUnord")
                self.binary(
                    f"spirv.{kind}{order}", self.float if kind[0] == "F" else self.word, "i1"
                )
            case _:
                lanes = self.pick("vector<2xi32> vector<4xi16> vector<8xi8>")
                middle = self.emit(f"spirv.Bitcast {self.operand('i64')} : i64 to {lanes}", lanes)
                target = self.pick("i64 f64")
                self.emit(f"spirv.Bitcast {middle} : {lanes} to {target}", target)
                self.emit(f"vector.extract {middle}[1] : {lanes[9:-1]} from {lanes}", lanes[9:-1])

    def vector_op(self):
        type_ = self.word
        row, grid = f"vector<2x{type_}>", f"vector<3x2x{type_}>"
        pair = self.emit(
            f"vector.from_elements {self.operand(type_)}, {self.operand(type_)} : {row}", row
        )
        if self.rng.random() < 0.7:
            pair = self.emit(f"arith.{self.pick('addi muli xori')} {pair}, {pair} : {row}", row)
        rows = self.emit(f"vector.broadcast {pair} : {row} to {grid}", grid)
        self.emit(
            f"vector.extract {rows}[{self.rng.randrange(3)}, {self.rng.randrange(2)}] : {type_} from {grid}",
            type_,
        )

    def text(self):
        arguments = ", ".join(f"{name}: {type_}" for name, type_ in self.arguments)
        prints = "".join(
            f"  func.call @show_{type_}({name}) : ({type_}) -> ()\n" for name, type_ in self.values
        )
        return f"func.func @f({arguments}) {{\n{''.join(self.lines)}{prints}  return\n}}\n"

    def call(self, name):
        inputs = "".join(
            f"  %{name}_{n} = arith.constant {text} : {type_}\n"
            for n, (text, (_, type_)) in enumerate(zip(self.inputs, self.arguments, strict=True))
        )
        names, types = (
            ", ".join(f"%{name}_{n}" for n in range(4)),
            ", ".join(type_ for _, type_ in self.arguments),
        )
        return (
            f'{inputs}  func.call @{name}({names}) : ({types}) -> ()\n  vector.print str "end\\n"\n'
        )


def helpers(type_):
    """Functions that print a value, with every NaN alike, and that hide one from the lowering's folds."""
    body = f"vector.print %x : {type_}"
    if type_ in FLOATS:
        bits = f"i{FLOATS[type_]}"
        body = (
            f"%bits = arith.bitcast %x : {type_} to {bits}\n%nan = arith.cmpf uno, %x, %x : {type_}\n"
            f"%ones = arith.constant -1 : {bits}\n%shown = arith.select %nan, %ones, %bits : {bits}\nvector.print %shown : {bits}"
        )
    return (
        f"func.func @show_{type_}(%x: {type_}) {{\n{body}\nreturn\n}}\n"
        f"func.func @hide_{type_}(%x: {type_}) -> {type_} {{\nreturn %x : {type_}\n}}\n"
    )


def hide_constants(text):
    return re.sub(
        r"(%\w+) = (arith.constant \S+ : (\w+))\n",
        r"\1.c = \2\n  \1 = func.call @hide_\3(\1.c) : (\3) -> \3\n",
        text,
    )


def run(functions):
    """What each pair of a program and a text of its function prints."""
    definitions = "".join(text.replace("@f(", f"@f{n}(") for n, (_, text) in enumerate(functions))
    calls = "".join(program.call(f"f{n}") for n, (program, _) in enumerate(functions))
    text = f"{''.join(map(helpers, WIDTHS))}{definitions}func.func @main() {{\n{calls}return\n}}"
    return execute(text, *LOWER.split()).split("end\n")[:-1]


@pytest.mark.parametrize("seed", range(3))
def test_every_fold_keeps_what_the_program_prints(seed):
    rng, originals, folded = random.Random(seed), [], []
    for _ in range(150):
        program = Program(rng)
        text = program.text()
        document = document_of(text)
        function = document.parts[0].root.first
        evaluate = document.evaluator_of(function).evaluate
        if any(
            isinstance(evaluate(value), NoValue) for op in function.walk() for value in op.results
        ):
            continue
        actions = [
            fold_function(document, function),
            *(fold_op(document, op) for op in function.walk()),
        ]
        for action in filter(None, actions):
            folded.append((len(originals), program, apply_edits(text, action.build())))
            if action is actions[0]:
                again = document_of(folded[-1][2])
                assert fold_function(again, again.parts[0].root.first) is None
        originals.append((program, hide_constants(text)))
    assert len(originals) > 100 and len(folded) > 400
    before, after = run(originals), run([(program, text) for _, program, text in folded])
    for (number, program, text), printed in zip(folded, after, strict=True):
        assert printed == before[number], f"{program.inputs}\n{program.text()}became\n{text}"


@pytest.mark.parametrize("fmt", FORMATS.values(), ids=str)
def test_float_folds_agree_with_the_canonicalizer_in_every_format(fmt):
    rng, texts = random.Random(4), []
    leading_bit = fmt.stores_leading_bit << fmt.fraction_bits
    for _ in range(60):
        a = rng.getrandbits(fmt.width) | leading_bit
        b = a ^ rng.getrandbits(rng.choice([fmt.width, fmt.precision + 1])) | leading_bit
        op = rng.choice(["addf", "subf", "mulf", "divf", "remf", "maximumf", "minnumf"])
        body = f"%a = arith.constant {a:#x} : {fmt}\n%b = arith.constant {b:#x} : {fmt}\n%r = arith.{op} %a, %b : {fmt}"
        text = f"func.func @f() -> {fmt} {{\n{body}\nreturn %r : {fmt}\n}}\n"
        document = document_of(text)
        op = document.op_at(text.index("%r ="))
        if (action := fold_op(document, op)) and not document.evaluator_of(op).evaluate(
            op.results[0]
        ).notes:
            texts.append((text, apply_edits(text, action.build())))
    theirs, ours = (
        opt("// -----\n".join(side), "--split-input-file", "--canonicalize").stdout.split(
            "// -----"
        )
        for side in zip(*texts, strict=True)
    )
    assert len(texts) > 25
    assert [(pair, a) for pair, a, b in zip(texts, theirs, ours, strict=True) if a != b] == []

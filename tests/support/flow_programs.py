"""Seeded integer programs with loops, branches and calls, and what they compute under mlir-runner.

Each program ends and has no undefined behaviour. Every value in it has a name of its own.

    programs = [FlowProgram(random.Random(seed)) for seed in range(50)]
    for program, computed in zip(programs, trace(programs)):
        for value in values_of(document_of(program.text)):
            computed.get(value.name)  # the bit patterns that it held; None if it never ran
"""

import re
from contextlib import contextmanager

from tests.support.llvm import execute

WIDTHS = {"i1": 1, "i8": 8, "i32": 32, "i64": 64, "index": 64}
WORDS = ["i8", "i32", "i64", "index"]
PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge"
_LOWER = (
    "--lower-affine --convert-scf-to-cf --arith-expand --convert-vector-to-llvm"
    " --convert-to-llvm --reconcile-unrealized-casts"
)


class FlowProgram:
    """`text` has a function `@p_main`, which is called with each of `inputs`, and its callees."""

    def __init__(self, rng):
        self.rng = rng
        self.types = {}
        """Of each value, by its name without the `%`."""
        self._plain, self._traced = [], []
        self._visible, self._affine, self._callees = [], [], []
        self._depth = self._labels = 0
        table = [rng.randint(-99, 99) for _ in range(4)]
        self._line(f'memref.global "private" constant @p_table : memref<4xi32> = dense<{table}>')
        for number in range(rng.randrange(3)):
            self._callees.append(self._function(f"p_callee{number}", rng.choices(WORDS, k=2), 1))
        if rng.random() < 0.3:
            self._recursive_function()
        _, self.argument_types, self.result_types = self._function("p_main", WORDS, 4)
        self.inputs = [[self._literal(type_) for type_ in WORDS] for _ in range(6)]
        self.text, self.traced_text = "".join(self._plain), "".join(self._traced)

    def _pick(self, words):
        return self.rng.choice(words.split())

    def _literal(self, type_):
        rng, low = self.rng, -(1 << WIDTHS[type_] - 1)
        if type_ == "i1":
            return rng.randrange(2)
        edge = rng.choice([low, ~low, low + rng.getrandbits(WIDTHS[type_])])
        return rng.choice([edge, rng.randint(-100, 100), rng.randint(0, 9), rng.randint(-1, 2)])

    def _line(self, text, traced=None):
        self._plain.append(f"{'  ' * self._depth}{text}\n")
        self._traced.append(f"{traced or text}\n")

    def _fresh(self, type_):
        name = f"v{len(self.types)}"
        self.types[name] = type_
        return f"%{name}"

    def _type(self, value):
        return self.types[value[1:]]

    def _list_types(self, values):
        return ", ".join(map(self._type, values))

    def _typed(self, values):
        return f"{', '.join(values)} : {self._list_types(values)}"

    def _declared(self, values):
        return ", ".join(f"{value}: {self._type(value)}" for value in values)

    def _tracing(self, value, source):
        type_ = self._type(value)
        number = f"{value}.number = arith.constant {value[2:]} : i64\n"
        return (
            number,
            f"func.call @trace_{type_}({value}.number, {source}) : (i64, {type_}) -> {type_}",
        )

    def _show(self, values):
        """Bring block arguments, or the results of an op with regions, into scope."""
        for value in values:
            self._traced.append("".join(self._tracing(value, value)) + "\n")
        self._visible += values

    def _emit(self, text, type_):
        """The traced value comes out of a call, so that no lowering can fold it."""
        value = self._fresh(type_)
        number, call = self._tracing(value, f"{value}.raw")
        self._line(f"{value} = {text}", f"{value}.raw = {text}\n{number}{value} = {call}")
        self._visible.append(value)
        return value

    @contextmanager
    def _region(self, header, arguments=(), closing="}"):
        visible, affine = len(self._visible), len(self._affine)
        self._line(header)
        self._depth += 1
        self._show(arguments)
        yield
        self._depth -= 1
        del self._visible[visible:], self._affine[affine:]
        if closing:
            self._line(closing)

    def _constant(self, type_, number=None):
        number = self._literal(type_) if number is None else number
        return self._emit(f"arith.constant {number} : {type_}", type_)

    def _operand(self, type_):
        known = [value for value in self._visible if self._type(value) == type_]
        if not known or self.rng.random() < 0.15:
            return self._constant(type_)
        return self.rng.choice(known[-3:] if self.rng.random() < 0.85 else known)

    def _operands(self, types):
        return [self._operand(type_) for type_ in types]

    def _binary(self, op, left, right):
        type_ = self._type(left)
        return self._emit(f"arith.{op} {left}, {right} : {type_}", type_)

    def _compare(self, predicate, left, right):
        return self._emit(f"arith.cmpi {predicate}, {left}, {right} : {self._type(left)}", "i1")

    def _condition(self):
        return self._compare(self._pick(PREDICATES), *self._operands([self.rng.choice(WORDS)] * 2))

    def _small(self, type_):
        """From 0 to 7."""
        if self.rng.random() < 0.6:
            return self._constant(type_, self.rng.randrange(8))
        return self._binary("andi", self._operand(type_), self._constant(type_, 7))

    def _cast(self, value, target):
        source = self._type(value)
        if source == target:
            return value
        if "index" in (source, target):
            op = self._pick("index_cast index_castui")
        else:
            op = self._pick("extsi extui") if WIDTHS[target] > WIDTHS[source] else "trunci"
        return self._emit(f"arith.{op} {value} : {source} to {target}", target)

    def _arithmetic(self, type_):
        rng, left = self.rng, self._operand(type_)
        match rng.randrange(10):
            case 0:
                op = self._pick("divsi divui remsi remui floordivsi ceildivui")
                return self._binary(op, left, self._constant(type_, self._pick("1 2 3 7 -2 100")))
            case 1:
                return self._binary(self._pick("shli shrsi shrui"), left, self._small(type_))
            case 2 | 3:
                value = self._operand(rng.choice(list(WIDTHS)))
                return self._cast(self._cast(value, rng.choice(WORDS)), type_)
            case 4:
                choice = f"{self._condition()}, {left}, {self._operand(type_)}"
                return self._emit(f"arith.select {choice} : {type_}", type_)
            case 5:
                right = self._operand(type_)
                first, second = rng.choices(["addi", "subi", "xori", "andi", "ori"], k=2)
                pair = [self._binary(first, left, right), rng.choice([left, right])]
                return self._binary(second, *rng.sample(pair, 2))
        op = self._pick("addi addi subi muli andi ori xori maxsi maxui minsi minui")
        return self._binary(op, left, self._operand(type_))

    def _statements(self, most):
        plain = [lambda: self._arithmetic(self.rng.choice(WORDS))] * 4
        plain += [self._call, self._load, self._affine_apply]
        nested = [self._if, self._for, self._while, self._switch, self._execute]
        nested += [self._affine_for, self._affine_if]
        for _ in range(self.rng.randint(1, most)):
            self.rng.choice(plain + nested * (self._depth < 3))()

    def _body(self, terminator, types):
        self._statements(2)
        self._line(f"{terminator} {self._typed([self._arithmetic(type_) for type_ in types])}")

    def _results(self):
        types = self.rng.choices(WORDS, k=self.rng.choice([1, 1, 2]))
        results = [self._fresh(type_) for type_ in types]
        return results, types, f"{', '.join(results)} =", f"({', '.join(types)})"

    def _carried(self, types):
        arguments = [self._fresh(type_) for type_ in types]
        pairs = zip(arguments, self._operands(types), strict=True)
        return arguments, ", ".join(f"{argument} = {start}" for argument, start in pairs)

    def _arms(self, header, terminator):
        results, types, names, listed = self._results()
        with self._region(f"{names} {header} -> {listed} {{", closing=""):
            self._body(terminator, types)
        with self._region("} else {"):
            self._body(terminator, types)
        self._show(results)

    def _if(self):
        self._arms(f"scf.if {self._condition()}", "scf.yield")

    def _for(self):
        rng, type_ = self.rng, self.rng.choice(WORDS)
        results, types, names, listed = self._results()
        unsigned = type_ == "i8" and rng.random() < 0.5
        start = rng.randint(122, 129) if unsigned else rng.randint(-4, 3)
        low = self._constant(type_, start)
        high = self._binary("addi", self._constant(type_, start - 1), self._small(type_))
        step, counter = self._constant(type_, rng.randint(1, 3)), self._fresh(type_)
        arguments, carried = self._carried(types)
        bounds = f"{'unsigned ' * unsigned}{counter} = {low} to {high} step {step}"
        suffix = "" if type_ == "index" else f" : {type_}"
        header = f"{names} scf.for {bounds} iter_args({carried}) -> {listed}{suffix} {{"
        with self._region(header, [counter, *arguments]):
            self._body("scf.yield", types)
        self._show(results)

    def _while(self):
        type_, other = self.rng.choices(WORDS, k=2)
        start, limit = self._constant(type_, self.rng.randint(-2, 2)), self._small(type_)
        (argument,), carried = self._carried([other])
        counter = self._fresh(type_)
        results, passed = ([self._fresh(type_), self._fresh(other)] for _ in range(2))
        listed = f"({type_}, {other})"
        header = f"scf.while ({counter} = {start}, {carried}) : {listed} -> {listed} {{"
        with self._region(f"{', '.join(results)} = {header}", [counter, argument], closing=""):
            goes_on = self._compare("slt", counter, limit)
            self._line(
                f"scf.condition({goes_on}) {self._typed([counter, self._arithmetic(other)])}"
            )
        with self._region(f"}} do {{ ^bb0({self._declared(passed)}):", passed):
            self._statements(2)
            following = self._binary("addi", passed[0], self._constant(type_, 1))
            self._line(f"scf.yield {self._typed([following, self._arithmetic(other)])}")
        self._show(results)

    def _switch(self):
        results, types, names, listed = self._results()
        self._line(f"{names} scf.index_switch {self._small('index')} -> {listed[1:-1]}")
        for arm in [*(f"case {n}" for n in self.rng.sample(range(5), 2)), "default"]:
            with self._region(f"{arm} {{"):
                self._body("scf.yield", types)
        self._show(results)

    def _execute(self):
        results, types, names, listed = self._results()
        with self._region(f"{names} scf.execute_region -> {listed} {{"):
            self._branches()
            self._body("scf.yield", types)
        self._show(results)

    def _affine_for(self):
        rng, (results, types, names, listed) = self.rng, self._results()
        low, counter = rng.randint(-3, 3), self._fresh("index")
        high = str(low + rng.randrange(7))
        if self._affine and rng.random() < 0.5:
            high = f"min affine_map<(d) -> (d + 2, {high})>({rng.choice(self._affine)})"
        arguments, carried = self._carried(types)
        bounds = f"{counter} = {low} to {high} step {rng.randint(1, 3)}"
        header = f"{names} affine.for {bounds} iter_args({carried}) -> {listed} {{"
        with self._region(header, [counter, *arguments]):
            self._affine.append(counter)
            self._body("affine.yield", types)
        self._show(results)

    def _expression(self):
        rng = self.rng
        divided = f"{self._pick('floordiv ceildiv mod')} {rng.randint(1, 5)}"
        return f"(d * {rng.randint(-3, 3)} + {rng.randint(-5, 5)}) {divided}"

    def _affine_if(self):
        if not self._affine:
            return self._affine_for()
        test = f"affine_set<(d) : ({self._expression()} {self._pick('>= ==')} 0, d + 2 >= 0)>"
        return self._arms(f"affine.if {test}({self.rng.choice(self._affine)})", "affine.yield")

    def _affine_apply(self):
        if self._affine:
            op, more = self.rng.choice([("apply", ""), ("min", ", 2"), ("max", ", d")])
            map_ = f"affine_map<(d) -> ({self._expression()}{more})>"
            self._emit(f"affine.{op} {map_}({self.rng.choice(self._affine)})", "index")

    def _load(self):
        at = self._binary("andi", self._operand("index"), self._constant("index", 3))
        self._line(f"{at}_table = memref.get_global @p_table : memref<4xi32>")
        self._emit(f"memref.load {at}_table[{at}] : memref<4xi32>", "i32")

    def _call(self):
        if self._callees:
            name, inputs, (result,) = self.rng.choice(self._callees)
            arguments = ", ".join(self._operands(inputs))
            self._emit(
                f"func.call @{name}({arguments}) : ({', '.join(inputs)}) -> {result}", result
            )

    def _new_labels(self, count):
        self._labels += count
        return [f"^b{self._labels - n}" for n in range(count)]

    def _block(self, label, types=()):
        arguments = [self._fresh(type_) for type_ in types]
        self._line(f"{label}({self._declared(arguments)}):" if types else f"{label}:")
        self._show(arguments)
        return arguments

    def _branches(self):
        for _ in range(self.rng.randrange(3)):
            self.rng.choice([self._diamond, self._branching_loop])()

    def _diamond(self):
        type_, (left, right, join) = self.rng.choice(WORDS), self._new_labels(3)
        if self.rng.random() < 0.6:
            self._line(f"cf.cond_br {self._condition()}, {left}, {right}")
        else:
            cases = f"default: {left}, 1: {right}, 3: {join}({self._operand(type_)} : {type_})"
            self._line(f"cf.switch {self._small('i32')} : i32, [{cases}]")
        for label in (left, right):
            visible = len(self._visible)
            self._block(label)
            self._line(f"cf.br {join}({self._arithmetic(type_)} : {type_})")
            del self._visible[visible:]
        self._block(join, [type_])

    def _branching_loop(self):
        types, (head, body, end) = self.rng.choices(WORDS, k=2), self._new_labels(3)
        limit = self._small(types[0])
        starts = [self._constant(types[0], self.rng.randint(-2, 2)), self._operand(types[1])]
        self._line(f"cf.br {head}({self._typed(starts)})")
        counter, carried = self._block(head, types)
        goes_on = self._compare("slt", counter, limit)
        self._line(f"cf.cond_br {goes_on}, {body}, {end}({self._typed([carried])})")
        visible = len(self._visible)
        self._block(body)
        self._statements(2)
        following = self._binary("addi", counter, self._constant(types[0], 1))
        self._line(f"cf.br {head}({self._typed([following, self._arithmetic(types[1])])})")
        del self._visible[visible:]
        self._block(end, types[1:])

    def _function(self, name, inputs, count):
        arguments = [self._fresh(type_) for type_ in inputs]
        types = self.rng.choices(WORDS, k=count)
        header = f"func.func @{name}({self._declared(arguments)}) -> ({', '.join(types)}) {{"
        with self._region(header, arguments):
            if name == "p_main":
                # Most operands are recent values, and these keep many of them known.
                for type_ in WORDS * 3:
                    self._constant(type_)
            self._branches()
            self._statements(count + 1)
            self._line(f"func.return {self._typed(self._operands(types))}")
        return name, inputs, types

    def _recursive_function(self):
        type_ = self.rng.choice(WORDS)
        depth, carried, result = self._fresh("i8"), self._fresh(type_), self._fresh(type_)
        signature = f"({self._declared([depth, carried])}) -> {type_}"
        with self._region(f"func.func @p_again{signature} {{", [depth, carried]):
            left = self._binary("andi", depth, self._constant("i8", 3))
            ends = self._compare("eq", left, self._constant("i8", 0))
            with self._region(f"{result} = scf.if {ends} -> {type_} {{", closing=""):
                self._line(f"scf.yield {carried} : {type_}")
            with self._region("} else {"):
                fewer = self._binary("subi", left, self._constant("i8", 1))
                call = f"func.call @p_again({fewer}, {self._arithmetic(type_)})"
                self._emit(f"{call} : (i8, {type_}) -> {type_}", type_)
                self._line(f"scf.yield {self._arithmetic(type_)} : {type_}")
            self._show([result])
            self._line(f"func.return {result} : {type_}")
        self._callees.append(("p_again", ["i8", type_], [type_]))


def values_of(document):
    """Every result and argument in a document."""
    for op in document.parts[0].root.walk():
        yield from op.results
        for region in op.regions:
            yield from region.arguments


def _helpers(type_):
    widened = {"i64": "arith.bitcast", "index": "arith.index_castui"}.get(type_, "arith.extui")
    return f"""
func.func @trace_{type_}(%number: i64, %x: {type_}) -> {type_} {{
  %bits = {widened} %x : {type_} to i64
  vector.print %number : i64
  vector.print %bits : i64
  return %x : {type_}
}}
func.func @hide_{type_}(%x: {type_}) -> {type_} {{
  return %x : {type_}
}}
"""


def _printed(programs, texts, prints_results):
    """The numbers that each text prints, when it is called with its program's inputs."""
    definitions, main = [*map(_helpers, WIDTHS)], []
    for n, (program, text) in enumerate(zip(programs, texts, strict=True)):
        definitions.append(text.replace("@p_", f"@p{n}_"))
        inputs, results = program.argument_types, program.result_types
        for row in program.inputs:
            stem = f"%m{len(main)}"
            names = [f"{stem}_{at}" for at in range(len(row))]
            for name, number, type_ in zip(names, row, inputs, strict=True):
                main.append(f"{name} = arith.constant {number} : {type_}")
            call = f"func.call @p{n}_main({', '.join(names)})"
            main.append(f"{stem}:4 = {call} : ({', '.join(inputs)}) -> ({', '.join(results)})")
            if prints_results:
                main += [f"vector.print {stem}#{at} : {type_}" for at, type_ in enumerate(results)]
        main.append('vector.print str "end\\n"')
    text = "\n".join([*definitions, "func.func @main() {", *main, "return", "}"])
    parts = execute(text, *_LOWER.split()).split("end\n")[:-1]
    return [[int(number) for number in part.split()] for part in parts]


def trace(programs):
    """For each program, the set of bit patterns that each value held, by its name."""
    traces = []
    for numbers in _printed(programs, [program.traced_text for program in programs], False):
        traces.append({})
        for number, bits in zip(numbers[::2], numbers[1::2], strict=True):
            traces[-1].setdefault(f"v{number}", set()).add(bits % 2**64)
    return traces


def returned(programs, texts):
    """What each text, which is a program's own or a rewrite of it, returns for its inputs."""
    # LLVM 22 wrongly folds an index_cast through a narrow type, unless a call stands between.
    cast = re.compile(r"(%\w+) = (arith\.index_cast.* to (\w+))$", re.M)
    hidden = [
        cast.sub(r"\1.raw = \2\n\1 = func.call @hide_\3(\1.raw) : (\3) -> \3", t) for t in texts
    ]
    return _printed(programs, hidden, True)

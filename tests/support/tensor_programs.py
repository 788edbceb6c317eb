"""Running functions of static tensors under mlir-runner, many in one process."""

import random
import subprocess
from math import prod
from pathlib import Path
from typing import NamedTuple

from tests.support.llvm import opt, tool

_LOWER = [
    "--one-shot-bufferize=bufferize-function-boundaries",
    "--convert-linalg-to-loops",
    "--convert-scf-to-cf",
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-complex-to-standard",
    "--arith-expand",
    "--convert-math-to-llvm",
    "--convert-math-to-libm",
    "--convert-vector-to-llvm",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
]


class Data(NamedTuple):
    element: str
    shape: tuple | None = None
    """None for a scalar."""

    def __str__(self):
        sizes = "".join(f"{size}x" for size in self.shape or ())
        return self.element if self.shape is None else f"tensor<{sizes}{self.element}>"


class Program(NamedTuple):
    """`body` makes `%r`, of the last argument's type, from `%a0`, `%a1` and so on."""

    arguments: list[Data]
    body: str
    small_floats: bool = False
    """Whether floats must fit any integer type."""

    def function(self):
        arguments = ", ".join(f"%a{n}: {data}" for n, data in enumerate(self.arguments))
        result = self.arguments[-1]
        return f"func.func @f({arguments}) -> {result} {{\n{self.body}\nreturn %r : {result}\n}}\n"


def _literal(element, rng, small_floats):
    if element.startswith("complex"):
        return f"({rng.uniform(-9, 9):.6f}, {rng.uniform(-9, 9):.6f})"
    if element[0] != "i":
        return f"{rng.uniform(0, 100) if small_floats else rng.uniform(-100, 100):.12f}"
    if element == "i1":
        return rng.choice(["true", "false"])
    # Odd, so that it is neither zero nor the minimum, and can be divided by.
    width = 64 if element == "index" else int(element[1:])
    return str(rng.getrandbits(width) - (1 << width - 1) | 1)


def _constant(data, rng, small_floats):
    def nest(sizes):
        if sizes:
            return f"[{', '.join(nest(sizes[1:]) for _ in range(sizes[0]))}]"
        return _literal(data.element, rng, small_floats)

    if data.shape is None and data.element.startswith("complex"):
        part = data.element[8:-1]
        return f"complex.constant [{rng.random():.3f} : {part}, 2.0 : {part}] : {data}"
    if data.shape is None:
        return f"arith.constant {nest(())}" + f" : {data}" * (data.element != "i1")
    return f"arith.constant dense<{nest(data.shape)}> : {data}"


def _print(value, element):
    """Floats print as their bits, and every NaN alike."""
    if element.startswith("complex"):
        return "\n".join(
            f"{value}.{part} = complex.{part} {value} : {element}\n"
            + _print(f"{value}.{part}", element[8:-1])
            for part in ("re", "im")
        )
    if element[0] == "i":
        return f"vector.print {value} : {element}"
    bits = f"i{element.lstrip('bf')}"
    return f"""{value}.bits = arith.bitcast {value} : {element} to {bits}
        {value}.nan = arith.cmpf uno, {value}, {value} : {element}
        {value}.ones = arith.constant -1 : {bits}
        {value}.shown = arith.select {value}.nan, {value}.ones, {value}.bits : {bits}
        vector.print {value}.shown : {bits}"""


def _driver(number, program):
    rng, result = random.Random(number), program.arguments[-1]
    lines = [
        f"%a{n} = {_constant(data, rng, program.small_floats)}"
        for n, data in enumerate(program.arguments)
    ]
    names = ", ".join(f"%a{n}" for n in range(len(lines)))
    types = ", ".join(map(str, program.arguments))
    lines.append(f"%r = func.call @f{number}({names}) : ({types}) -> {result}")
    lines += [f"%c{n} = arith.constant {n} : index" for n in {0, 1, *result.shape}]
    lines += [f"scf.for %i{d} = %c0 to %c{n} step %c1 {{" for d, n in enumerate(result.shape)]
    subscripts = ", ".join(f"%i{d}" for d in range(len(result.shape)))
    lines += [f"%e = tensor.extract %r[{subscripts}] : {result}", _print("%e", result.element)]
    lines += ["}"] * len(result.shape)
    return "\n".join([f"func.func @run{number}() {{", *lines, "return", "}"])


def run_all(programs, functions):
    """What each function, a version of its program's, prints for that program's inputs."""
    texts = [text.replace("@f(", f"@f{n}(") for n, text in enumerate(functions)]
    texts += [_driver(n, program) for n, program in enumerate(programs)]
    calls = "".join(f"call @run{n}() : () -> ()\n" for n in range(len(programs)))
    lowered = opt("\n".join([*texts, f"func.func @main() {{\n{calls}return\n}}"]), *_LOWER)
    assert lowered.returncode == 0, lowered.stderr[:3000]
    runner = tool("mlir-runner-22")
    library = next((Path(runner).resolve().parents[1] / "lib").glob("libmlir_c_runner_utils.so*"))
    command = [runner, "--entry-point-result=void", f"--shared-libs={library}"]
    done = subprocess.run(
        command, input=lowered.stdout, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr[:3000]
    printed, results = iter(done.stdout.split()), []
    for program in programs:
        result = program.arguments[-1]
        count = prod(result.shape) * (1 + result.element.startswith("complex"))
        results.append([next(printed) for _ in range(count)])
    return results


def assert_same_results(programs, before, after):
    old, new = run_all(programs, before), run_all(programs, after)
    for first, second, a, b in zip(before, after, old, new, strict=True):
        assert a == b, f"the result changes from\n{first}\nto\n{second}"

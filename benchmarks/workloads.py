"""Large valid documents in the three shapes that people open, and the edits that they type."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

WHOLE = "tensor<256x256xf32>"
LINES_PER_LAYER = 20


def _layer(n: int, source: str, rng: random.Random) -> str:
    """One layer of a lowered network. Constants, offsets and shapes vary, as in real dumps."""
    rows, columns = 8 * rng.randint(1, 24), 8 * rng.randint(1, 24)
    tile = f"tensor<{rows}x{columns}xf32>"
    window = f"[{rng.randint(0, 60)}, {rng.randint(0, 60)}] [{rows}, {columns}] [1, 1]"
    traits = '{indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}'
    return f"""\
    %gain{n} = arith.constant {rng.random():.6e} : f32
    %scaled{n} = arith.mulf %gain{n}, %scale : f32
    %bits{n} = arith.bitcast %scaled{n} : f32 to i32
    %mask{n} = arith.constant {rng.randint(1, 1 << 30)} : i32
    %masked{n} = arith.andi %bits{n}, %mask{n} : i32
    %bias{n} = arith.sitofp %masked{n} : i32 to f32
    %empty{n} = tensor.empty() : {tile}
    %filled{n} = linalg.fill ins(%bias{n} : f32) outs(%empty{n} : {tile}) -> {tile}
    %tile{n} = tensor.extract_slice {source}{window} : {WHOLE} to {tile}
    %relu{n} = linalg.generic {traits} ins(%tile{n} : {tile}) outs(%filled{n} : {tile}) {{
    ^bb0(%in: f32, %out: f32):
      %sum = arith.addf %in, %out : f32
      %top = arith.maximumf %sum, %gain{n} : f32
      linalg.yield %top : f32
    }} -> {tile}
    %merged{n} = tensor.insert_slice %relu{n} into {source}{window} : {tile} into {WHOLE}
    %layer{n} = scf.for %i = %from to %to step %step iter_args(%a = %merged{n}) -> ({WHOLE}) {{
      %square = linalg.matmul ins(%a, %a : {WHOLE}, {WHOLE}) outs(%a : {WHOLE}) -> {WHOLE}
      scf.yield %square : {WHOLE}
    }}
"""


def _function(name: str, layers: int, rng: random.Random) -> str:
    arguments = f"%input: {WHOLE}, %scale: f32, %from: index, %to: index, %step: index"
    body = "".join(_layer(n, f"%layer{n - 1}" if n else "%input", rng) for n in range(layers))
    tail = f"    return %layer{layers - 1} : {WHOLE}\n  }}\n"
    return f"  func.func @{name}({arguments}) -> {WHOLE} {{\n{body}{tail}"


def _module(body: str) -> str:
    return f"#same = affine_map<(d0, d1) -> (d0, d1)>\nmodule {{\n{body}}}\n"


def many_functions(lines: int) -> str:
    rng, count = random.Random(0), lines // (5 * LINES_PER_LAYER + 3)
    return _module("".join(_function(f"kernel{n}", 5, rng) for n in range(count)))


def one_function(lines: int) -> str:
    return _module(_function("model", lines // LINES_PER_LAYER, random.Random(0)))


def weights(lines: int) -> str:
    """A 1,000-line model, with 500 bytes of weights for each of `lines`: 50 MB at 100,000."""
    rng, floats = random.Random(0), lines * 500 // 8 // 20
    constants = "".join(
        f'    %w{n} = arith.constant dense<"0x{rng.randbytes(4 * floats).hex().upper()}">'
        f" : tensor<{floats}xf32>\n"
        for n in range(20)
    )
    holder = f"  func.func @weights() {{\n{constants}    return\n  }}\n"
    return _module(holder + _function("model", 50, rng))


SHAPES: dict[str, Callable[[int], str]] = {
    "many-functions": many_functions,
    "one-function": one_function,
    "weights": weights,
}


class Edit(NamedTuple):
    """On one line. Each is made and then undone, and both directions are timed."""

    name: str
    line: int
    column: int
    old: str
    new: str
    breaks: bool


def edits(lines: list[str], rng: random.Random) -> Iterator[Edit]:
    def edit(name: str, anchor: str, old: str, new: str, breaks: bool = True) -> Edit:
        line = rng.choice([n for n, text in enumerate(lines) if anchor in text[:200]])
        return Edit(name, line, lines[line].index(old), old, new, breaks)

    yield edit("type", "linalg.fill", "f32)", "f16)")
    yield edit("new line", "linalg.fill", "%", "%new = arith.constant 1 : i32\n    %", False)
    yield edit("renamed value", "arith.sitofp", "%bias", "%offset")
    yield edit("operand", "arith.mulf", "%scale :", "%from :")
    yield edit("constant", "= arith.constant 1.", "1.", "2.", False)
    yield edit("signature", "(%input", "%step: index", "%step: index, %unused: i1", False)
    yield edit("broken signature", "(%input", "%step: index", "%step: index,")
    yield edit("lone brace", "linalg.fill", "%", "scf.execute_region {\n    %")
    yield edit("lone quote", "linalg.generic", "{index", '{"index')

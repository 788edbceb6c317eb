"""Seeded programs compute the same bits before and after each linalg rewrite."""

import os
import random
from itertools import pairwise

from mlir_lsp.dialects.linalg.named import NAMED_OPS
from tests.support.checks import actions_at, apply_action, errors
from tests.support.llvm import SPLITTER, opt
from tests.support.tensor_programs import Data, Program, assert_same_results

SEED = int(os.environ.get("LINALG_SEED", "0"))
UNSIGNED = "cast = #linalg.type_fn<cast_unsigned>"
INTEGERS = ["i1", "i8", "i16", "i32", "i64"]
FLOATS = ["f16", "f32", "f64"]
ELEMENTS = {
    "float": ["f32", "f64"],
    "integer": ["i8", "i32", "i64"],
    "bool": ["i1"],
    "complex": ["complex<f32>", "complex<f64>"],
    "other": ["index"],
}


def operands(arguments, names=None):
    *inputs, output = names or [f"%a{n}" for n in range(len(arguments))]
    types = ", ".join(map(str, arguments[:-1]))
    return f"ins({', '.join(inputs)} : {types}) outs({output} : {arguments[-1]})"


def at(text, name):
    return text.replace(name, f"$0{name}", 1)


def affine_map(loops, results):
    return f"affine_map<({', '.join(f'd{n}' for n in loops)}) -> ({', '.join(results)})>"


def indexing(named, rng):
    """Each operand's subscripts and shape, and the attributes that go with them."""
    if named.iterators is None:
        return [["d0", "d1"]] * (named.inputs + 1), [(2, 3)] * (named.inputs + 1), []
    sizes = [2 if len(named.iterators) > 5 else rng.randint(2, 3) for _ in named.iterators]
    factors = {}

    def terms(result):
        for loop, *by in [[result]] if isinstance(result, int) else result:
            chosen = factors.setdefault(by[0], {}).setdefault(by[1], rng.randint(1, 2)) if by else 1
            yield loop, chosen

    sums = [[list(terms(result)) for result in results] for results in named.results]
    subscripts = [[" + ".join(f"d{d} * {f}" for d, f in sum_) for sum_ in each] for each in sums]
    shapes = [tuple(1 + sum((sizes[d] - 1) * f for d, f in s) for s in each) for each in sums]
    attributes = [
        f"{name} = dense<{[each[n] for n in sorted(each)]}> : tensor<{len(each)}xi64>"
        for name, each in factors.items()
    ]
    return subscripts, shapes, attributes


def named_program(key, rng):
    named = NAMED_OPS[key]
    kind = rng.choice(sorted(named.bodies))
    output = rng.choice(ELEMENTS[kind])
    sources = INTEGERS + FLOATS * (kind != "bool") + ["index"] * (kind == "integer")
    sources += ELEMENTS["complex"] * (kind == "complex")
    choices = {"any": sources, "same": [output]}
    elements = [rng.choice(choices.get(each, [each])) for each in named.bodies[kind].inputs]
    if named.name == "linalg.fill_rng_2d":
        output = "f32"
    _, shapes, attributes = indexing(named, rng)
    if named.name == "linalg.fill":
        shapes = [(), shapes[1]]
    arguments = [Data(e, shape or None) for e, shape in zip(elements, shapes, strict=False)]
    arguments.append(Data(output, shapes[-1]))
    if (
        rng.random() < 0.5
    ):  # Most ops ignore it, and batch_reduce_matmul does though it declares it.
        attributes.append(UNSIGNED)
    head = key.replace(" ", " kind=#linalg.elementwise_kind<") + ">" * (" " in key)
    body = f"%r = {head} {{{', '.join(attributes)}}} {operands(arguments)} -> {arguments[-1]}"
    return Program(arguments, body, small_floats=kind == "integer")


def test_every_named_op_survives_generalizing_and_specializing():
    rng = random.Random(SEED)
    keys = [*NAMED_OPS, *["linalg.copy", "linalg.matmul"] * 15]
    programs = [named_program(key, rng) for key in keys]
    named = [program.function() for program in programs]
    general = [apply_action(at(text, "linalg."), "generalize") for text in named]
    special = [
        apply_action(
            at(text.replace(f"attrs = {{{UNSIGNED}}}", ""), "linalg.generic"), "specialize"
        )
        for text in general
    ]
    assert not errors(SPLITTER.join(general + special))
    assert_same_results(programs * 2, named * 2, general + special)


def test_maps_reductions_and_moves_survive_generalizing():
    cube, plane = Data("f32", (2, 3, 4)), Data("f32", (2, 4))
    region = "(%x: f32, %y: f32) {\n%s = arith.subf %x, %y : f32\nlinalg.yield %s : f32\n}"
    maps = [affine_map(range(3), each) for each in (["d0", "d1", "d2"], ["d1"], ["d0", "d2"])]
    ops = [
        ("transpose", [cube, Data("f32", (3, 4, 2))], "permutation = [1, 2, 0]"),
        ("broadcast", [plane, cube], "dimensions = [1]"),
        ("reduce { arith.subf }", [cube, plane], "dimensions = [1]"),
        ("reduce", [cube, plane], f"dimensions = [1] {region}"),
        ("map { arith.divf }", [plane] * 3, ""),
        ("map { arith.fptosi }", [plane, Data("i32", (2, 4))], ""),
        ("map { arith.cmpf {predicate = 4} }", [plane, plane, Data("i1", (2, 4))], ""),
        ("map", [plane] * 2, region.replace("%x, %y", "%x, %x").replace("subf", "mulf")),
        (
            f"contract indexing_maps = [{', '.join(maps)}] {{{UNSIGNED}}}",
            [cube, Data("i8", (3,)), plane],
            f"-> {plane}",
        ),
    ]
    programs = [
        Program(data, f"%r = linalg.{op} {operands(data)} {rest}") for op, data, rest in ops
    ]
    named = [program.function() for program in programs]
    general = [apply_action(at(text, "linalg."), "generalize") for text in named]
    special = [apply_action(at(text, "linalg.generic"), "specialize") for text in general[:2]]
    assert "permutation = [1, 2, 0]" in special[0]
    assert "dimensions = [1]" in special[1]
    assert_same_results(programs + programs[:2], named + named[:2], general + special)


def cast_op(source, target, rng):
    widths = [int(type_[1:]) for type_ in (source, target)]
    kinds = source[0] + target[0]
    if widths[0] == widths[1] and (kinds in ("ii", "ff") or rng.random() < 0.3):
        return "bitcast"
    options = {
        "ii": ["extsi", "extui"] if widths[0] < widths[1] else ["trunci"],
        "ff": ["extf"] if widths[0] < widths[1] else ["truncf"],
        "if": ["sitofp", "uitofp"],
        "fi": ["fptosi", "fptoui"],
    }
    return rng.choice(options[kinds])


def cast_chain(value, target, rng, longest):
    """A source type, and ops that take `value` from it to `{value}.cast`."""
    pool = INTEGERS[1:] + FLOATS * (target[0] == "f" or rng.random() < 0.3)
    types = [*rng.choices(pool, k=rng.randint(1, longest)), target]
    names = [value, *(f"{value}.{n}" for n in range(len(types) - 2)), f"{value}.cast"]
    lines = [
        f"{new} = arith.{cast_op(a, b, rng)} {old} : {a} to {b}"
        for (a, b), (old, new) in zip(pairwise(types), pairwise(names), strict=True)
    ]
    return types[0], lines


def generic(arguments, maps, iterators, lines, names=None):
    block = ", ".join(f"%x{n}: {data.element}" for n, data in enumerate(arguments))
    words = ", ".join('"parallel"' if kind == "p" else '"reduction"' for kind in iterators)
    body = "\n".join(lines)
    return (
        f"%r = linalg.generic {{indexing_maps = [{', '.join(maps)}], iterator_types = [{words}]}}"
        f" {operands(arguments, names)} {{\n^bb0({block}):\n{body}\n}} -> {arguments[-1]}"
    )


def lookalike(rng):
    """A named op's loops in any order, some operands transposed, and casts of every sort."""
    name = rng.choice(
        [
            "copy",
            "copy",
            "copy",
            "matmul",
            "matmul",
            "batch_matmul",
            "batch_reduce_matmul",
            "matvec",
            "dot",
            "mmt4d",
            "conv_2d",
            "conv_1d_nwc_wcf",
            "depthwise_conv_1d_nwc_wc",
        ]
    )
    named, output = NAMED_OPS[f"linalg.{name}"], rng.choice(["i16", "i32", "i64", "f32", "f64"])
    subscripts, shapes, _ = indexing(named, rng)
    iterators = named.iterators or "pp"
    loops = rng.sample(range(len(iterators)), len(iterators))
    chains = [cast_chain(f"%x{n}", output, rng, 1 + 2 // named.inputs) for n in range(named.inputs)]
    roles = [*rng.sample(range(named.inputs), named.inputs), named.inputs]
    arguments, maps = [], []
    for role, element in zip(roles, [source for source, _ in chains] + [output], strict=True):
        step = rng.choice([1, 1, 1, -1])
        arguments.append(Data(element, shapes[role][::step]))
        maps.append(affine_map(loops, subscripts[role][::step]))
    lines, kind = [line for _, chain in chains for line in chain], output[0]
    if name == "copy":
        lines.append(f"linalg.yield %x0.cast : {output}")
    else:
        lines += [
            f"%p = arith.mul{kind} %x1.cast, %x0.cast : {output}",
            f"%s = arith.add{kind} {', '.join(rng.sample(['%p', '%x2'], 2))} : {output}",
            f"linalg.yield %s : {output}",
        ]
    body = generic(arguments, maps, [iterators[loop] for loop in loops], lines)
    return Program(arguments, body, small_floats="fpto" in body)


def test_whatever_is_specialized_keeps_its_result():
    rng = random.Random(SEED)
    offered, refused = [], 0
    for program in (lookalike(rng) for _ in range(500)):
        text = program.function()
        actions = actions_at(at(text, "linalg.generic"), "specialize")
        if actions and not actions[0].disabled:
            offered.append(program)
        else:
            refused += 1
    assert min(len(offered), refused) > 100
    before = [program.function() for program in offered]
    after = [apply_action(at(text, "linalg.generic"), "specialize") for text in before]
    assert_same_results(offered, before, after)


def subscripted(loops, element):
    return Data(element, tuple(2 + d for d in loops)), [f"d{d}" for d in loops]


def test_any_maps_become_an_elementwise_op_or_a_contraction():
    rng, programs = random.Random(SEED), []
    for _ in range(12):
        kept = ([0, 1, 2], rng.sample(range(3), rng.randint(1, 2)), [0, 1, 2])
        data, subscripts = zip(
            *(subscripted(rng.sample(k, len(k)), "f32") for k in kept), strict=True
        )
        left, right = rng.sample(["%x0", "%x1"], 2)
        lines = [f"%d = arith.subf {left}, {right} : f32", "linalg.yield %d : f32"]
        maps = [affine_map(range(3), each) for each in subscripts]
        programs.append(Program([*data], generic(data, maps, "ppp", lines)))
    for cast in ("extsi", "extui") * 6:
        kept = ([0, 1, 2, 3], [0, 1, 3], [1, 2])
        elements = zip(kept, ("i8", "i8", "i32"), strict=True)
        data, subscripts = zip(
            *(subscripted(rng.sample(k, len(k)), e) for k, e in elements), strict=True
        )
        lines = [f"%w{n} = arith.{cast} %x{n} : i8 to i32" for n in range(2)]
        lines += ["%p = arith.muli %w0, %w1 : i32", "%s = arith.addi %p, %x2 : i32"]
        maps = [affine_map(range(4), each) for each in subscripts]
        programs.append(
            Program([*data], generic(data, maps, "rppr", [*lines, "linalg.yield %s : i32"]))
        )
    before = [program.function() for program in programs]
    after = [apply_action(at(text, "linalg.generic"), "specialize") for text in before]
    assert all("linalg.elementwise kind=" in text for text in after[:12])
    assert all("linalg.contract indexing_maps" in text for text in after[12:])
    assert_same_results(programs, before, after)


def fill_and_generic(rng, value, element):
    whole, number = Data(element, (2, 3)), rng.randint(0, 1)
    shape, subscripts = rng.choice([((2, 3), ["d0", "d1"]), ((3,), ["d1"]), ((4,), ["d0 + d1"])])
    filled = Data(element, shape)
    types, names = [whole, whole], ["%a1", "%a2"]
    maps = [affine_map([0, 1], ["d0", "d1"])] * 2
    types.insert(number, filled)
    names.insert(number, "%filled")
    maps.insert(number, affine_map([0, 1], subscripts))
    lines = [f"%d = arith.sub{element[0]} %x0, %x1 : {element}", f"linalg.yield %d : {element}"]
    body = (
        f"%empty = tensor.empty() : {filled}\n"
        f"%filled = linalg.fill ins(%a0 : {value}) outs(%empty : {filled}) -> {filled}\n"
    ) + generic(types, maps, "pp", lines, names)
    return Program([Data(value), whole, whole], body, small_floats=element[0] == "i")


def test_fusing_a_fill_keeps_what_llvm_19_computed():
    rng = random.Random(SEED)
    pairs = [(a, b) for a in INTEGERS + FLOATS for b in INTEGERS[1:] + FLOATS]
    programs = [fill_and_generic(rng, *pair) for pair in pairs]
    written = [program.function() for program in programs]
    flags = ("--split-input-file", "--linalg-generalize-named-ops", "--mlir-print-local-scope")
    modules = opt(SPLITTER.join(written), *flags, version=19).stdout.split("// -----")
    before = [text.strip().removeprefix("module {").removesuffix("}") for text in modules]
    after = [apply_action(at(text, "linalg.generic"), "fuse-fill") for text in written]
    assert not any("linalg.fill" in text or "tensor.empty" in text for text in after)
    assert_same_results(programs, before, after)

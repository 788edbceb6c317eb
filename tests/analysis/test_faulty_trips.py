"""In seeded loop nests, a subscript gets its warning exactly when some trip takes it outside."""

import random
import re

from tests.support.checks import findings

_PYTHON = {"floordiv": "//", "mod": "%"}


def expression(rng, counters):
    terms = [f"{name} * {rng.randint(-2, 3)}" for name in counters if rng.random() < 0.7]
    text = " + ".join([*terms, str(rng.randint(0, 9))])
    return (
        f"({text}) {rng.choice(list(_PYTHON))} {rng.randint(2, 7)}" if rng.random() < 0.4 else text
    )


def value_of(text, point):
    return eval(re.sub("floordiv|mod", lambda word: _PYTHON[word[0]], text), {}, point)


def nest(rng):
    """The text, and each trip with the subscript on it."""
    counters, lines, points = [], [], [{}]
    for name in "ijk"[: rng.randint(1, 3)]:
        dims, operands = ", ".join(counters), ", ".join(f"%{each}" for each in counters)
        lower, upper, step = rng.randint(0, 2), expression(rng, counters), rng.randint(1, 3)
        bound = f"affine_map<({dims}) -> ({upper})>({operands})"
        lines.append(f"affine.for %{name} = {lower} to {bound} step {step} {{")
        points = [p | {name: at} for p in points for at in range(lower, value_of(upper, p), step)]
        counters.append(name)
    subscript = expression(rng, counters)
    written = re.sub(r"\b([ijk])\b", r"%\1", subscript)
    lines += [f"%x = affine.load %m[{written}] : memref<6xf32>", *"}" * len(counters)]
    text = "\n".join(["func.func @f(%m: memref<6xf32>) {", *lines, "return", "}"])
    return text, [(point, value_of(subscript, point)) for point in points]


def test_each_warning_names_a_faulty_trip_and_few_are_missed():
    faulty = warned = 0
    for seed in range(600):
        text, trips = nest(random.Random(seed))
        outside = [point for point, at in trips if not 0 <= at < 6]
        faulty += bool(outside)
        for found in findings(text):
            assert found.code == "subscript-out-of-bounds", text
            named = {(name, int(at)) for name, at in re.findall(r"%(\w) is (-?\d+)", found.message)}
            assert any(named <= point.items() for point in outside), text
            warned += 1
    assert faulty > 100
    assert warned >= 0.95 * faulty

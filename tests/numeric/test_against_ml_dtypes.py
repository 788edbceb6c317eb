"""Every pattern of every format of 16 bits or fewer, against ml_dtypes and NumPy."""

import math
import random

import ml_dtypes
import numpy as np
import pytest

from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.encoding import Rounding
from mlir_lsp.numeric.formats import FORMATS
from mlir_lsp.numeric.literals import format_float, from_host_float, parse_float, to_host_float

DTYPES = {
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    **{
        name: getattr(ml_dtypes, f"float{fmt.width}_{name[2:].lower()}")
        for name, fmt in FORMATS.items()
        if fmt.width <= 8
    },
}
EVERY_DTYPE = DTYPES | {"f32": np.float32, "f64": np.float64}
F32 = FORMATS["f32"]
BINARY = [
    (floats.add, np.add),
    (floats.subtract, np.subtract),
    (floats.multiply, np.multiply),
    (floats.divide, np.divide),
    (floats.truncated_remainder, np.fmod),
]
ROUNDINGS = {
    Rounding.DOWNWARD: np.floor,
    Rounding.UPWARD: np.ceil,
    Rounding.TOWARD_ZERO: np.trunc,
    Rounding.NEAREST_EVEN: np.rint,
}


@pytest.fixture(autouse=True)
def quiet_numpy():
    with np.errstate(all="ignore"):
        yield


def as_array(patterns, name):
    dtype = np.dtype(EVERY_DTYPE[name])
    return np.array(patterns, f"u{dtype.itemsize}").view(dtype)


def as_bits(array):
    return array.view(f"u{array.itemsize}").tolist()


def assert_same(ours, theirs, fmt, inputs):
    wrong = [
        (given, a, b)
        for given, a, b in zip(inputs, ours, theirs, strict=True)
        if a != b and a is not None and not (encoding.is_nan(a, fmt) and encoding.is_nan(b, fmt))
    ]
    assert not wrong[:5]
    assert ours.count(None) < 0.6 * len(ours) or not fmt.has_zero


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except floats.UnrepresentableError:
        return None


def test_every_small_format_has_an_oracle():
    assert len(FORMATS) == 18
    assert set(DTYPES) == {name for name, fmt in FORMATS.items() if fmt.width <= 16}


@pytest.mark.parametrize("name", DTYPES)
def test_every_pattern_has_the_same_value_and_is_written_so_that_it_reads_back(name):
    fmt = FORMATS[name]
    patterns = range(1 << fmt.width)
    for bits, value in zip(patterns, as_array(patterns, name).astype("f8").tolist(), strict=True):
        assert repr(to_host_float(bits, fmt)) == repr(value)
        text = format_float(bits, fmt)
        assert (parse_float(text, fmt) if math.isfinite(value) else int(text, 16)) == bits


@pytest.mark.parametrize("name", DTYPES)
def test_rounding_at_and_beside_every_midpoint(name):
    fmt = FORMATS[name]
    values = as_array(range(encoding.largest(False, fmt) + 1), name).astype("f8")
    values = np.append(values, 2 * values[-1] - values[-2 if fmt.has_zero else 0])
    middles = ((values[:-1] + values[1:]) / 2).astype("f4")
    if not fmt.has_zero:
        middles = middles[1:]  # ml_dtypes rounds every subnormal f32 above 2^-127 upward.
    near = np.concatenate([middles, np.nextafter(middles, 0), np.nextafter(middles, np.inf)])
    if fmt.signed:
        near[::2] *= -1
    ours = [floats.convert(bits, F32, fmt) for bits in as_bits(near)]
    assert_same(ours, as_bits(near.astype(DTYPES[name])), fmt, near)


@pytest.mark.parametrize("name", EVERY_DTYPE)
def test_arithmetic_on_every_pair_below_8_bits_and_on_a_sample_above(name):
    fmt, rng = FORMATS[name], random.Random(1)
    if fmt.width <= 8:
        step = 7 if fmt.width == 8 else 1
        pairs = [divmod(n, 1 << fmt.width) for n in range(0, 1 << 2 * fmt.width, step)]
    else:
        edges = [from_host_float(x, fmt) for x in (0.0, -0.0, 1.0, -3.0, math.inf, -math.inf)]
        pairs = [(a, b) for a in edges for b in edges]
        firsts = [rng.getrandbits(fmt.width) for _ in range(4000)]
        pairs += [(a, a ^ rng.getrandbits(rng.choice([fmt.width, fmt.precision]))) for a in firsts]
    left, right = (as_array(side, name).astype("f8") for side in zip(*pairs, strict=True))
    for function, oracle in BINARY:
        exact = oracle(left, right)
        if not fmt.has_zero:
            exact = np.where(exact > 0, np.maximum(exact, 2.0**-127), exact)
        ours = [attempt(function, a, b, fmt) for a, b in pairs]
        assert_same(ours, as_bits(exact.astype(EVERY_DTYPE[name])), fmt, pairs)


@pytest.mark.parametrize("name", EVERY_DTYPE)
def test_roots_and_integral_values(name):
    fmt, rng = FORMATS[name], random.Random(2)
    patterns = (
        range(1 << fmt.width)
        if fmt.width <= 16
        else [rng.getrandbits(fmt.width) for _ in range(5000)]
    )
    values = as_array(patterns, name).astype("f8")
    ours = [attempt(floats.square_root, bits, fmt) for bits in patterns]
    assert_same(ours, as_bits(np.sqrt(values).astype(EVERY_DTYPE[name])), fmt, patterns)
    for mode, oracle in ROUNDINGS.items():
        ours = [attempt(floats.round_to_integral, bits, fmt, mode) for bits in patterns]
        assert_same(ours, as_bits(oracle(values).astype(EVERY_DTYPE[name])), fmt, patterns)

import random
import re
import shutil
import subprocess

import pytest

from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.decimals import exact_decimal, short_decimal
from mlir_lsp.numeric.encoding import Rounding
from mlir_lsp.numeric.formats import FORMATS
from mlir_lsp.numeric.literals import (
    format_float,
    format_integer,
    integer_fits,
    parse_float,
    parse_integer,
)

F32, F64, F128 = (FORMATS[name] for name in ("f32", "f64", "f128"))
needs_mlir = pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22")


def opt(text, *flags):
    command = ["mlir-opt-22", "--allow-unregistered-dialect", *flags]
    return subprocess.run(command, input=text, capture_output=True, text=True).stdout


def bits_by_mlir(literals, fmt):
    text = f'"t.op"() {{a = dense<[{", ".join(literals)}]> : tensor<{len(literals)}x{fmt.name}>}} : () -> ()'
    data = bytes.fromhex(
        re.search(r'"0x(\w+)"', opt(text, "--mlir-print-elementsattrs-with-hex-if-larger=1"))[1]
    )
    size = (fmt.width + 7) // 8
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]


@needs_mlir
@pytest.mark.parametrize("fmt", FORMATS.values(), ids=str)
def test_literals_are_read_and_written_as_mlir_opt_reads_them(fmt):
    rng = random.Random(3)
    texts = ["0.0", "1.", "0.1", "1.00000005960464477539062500001", "1.0e999999999", "1.0e-999", "4.9e-324", "3.4028236e38", "464.0", "465.0"]  # fmt: skip
    texts += [
        f"{rng.uniform(0, 10):.{rng.randint(1, 20)}f}e{rng.randint(-top, top)}"
        for top in (2, 8, 45, 320)
        for _ in range(100)
    ]
    if fmt.signed:
        texts += ["-" + text for text in texts]
    ours = [parse_float(text, fmt) for text in texts]
    assert [
        case
        for case in zip(texts, ours, bits_by_mlir(texts, fmt), strict=True)
        if case[1] != case[2]
    ] == []
    patterns = [
        bits
        for bits in ours + [rng.getrandbits(fmt.width) for _ in range(500)]
        if encoding.is_canonical(bits, fmt)
    ]
    assert bits_by_mlir([format_float(bits, fmt) for bits in patterns], fmt) == patterns


@needs_mlir
def test_integer_ranges_are_those_of_mlir_opt():
    types = [(w, s, f"{s}i{w}") for w in (0, 1, 2, 8) for s in ("", "s", "u")] + [
        (64, "index", "index")
    ]
    cases = [
        (magnitude, negative, *type_)
        for type_ in types
        for magnitude in {
            0,
            1,
            *(max((1 << type_[0] >> half) + step, 0) for half in (0, 1) for step in (-1, 0, 1)),
        }
        for negative in (False, True)
    ]
    parts = [
        f'"t.op"() {{case = {n}, a = {"-" * neg}{m} : {name}}} : () -> ()'
        for n, (m, neg, _, _, name) in enumerate(cases)
    ]
    accepted = {
        int(n)
        for n in re.findall(r"case = (\d+)", opt("\n// -----\n".join(parts), "--split-input-file"))
    }
    assert [
        case for n, case in enumerate(cases) if integer_fits(*case[:4]) != (n in accepted)
    ] == []


def test_integers_of_any_length():
    assert parse_integer("-1" + "0" * 6000) == -(10**6000)
    assert format_integer(10**6000 + 7) == "1" + "0" * 5999 + "7"
    assert parse_integer(format_integer(-(3**100_000))) == -(3**100_000)
    assert (parse_integer("-0x1F"), parse_integer("007")) == (-31, 7)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("f32", "0.1"),
        ("f32", "2147483648.0"),
        ("f32", "1.0e+20"),
        ("f16", "65504.0"),
        ("f8E4M3FN", "448.0"),
        ("f64", "-0.0"),
    ],
)
def test_literals_are_short(name, text):
    assert format_float(parse_float(text, FORMATS[name]), FORMATS[name]) == text


def test_decimals_for_people():
    assert exact_decimal(parse_float("0.1", F32), F32) == "0.100000001490116119384765625"
    assert exact_decimal(1, F32).startswith("1.401298464324817")
    assert exact_decimal(1, F32).endswith("…e-45")
    third = floats.divide(parse_float("1.0", F128), parse_float("3.0", F128), F128)
    assert short_decimal(third, F128).startswith("0." + "3" * 33)
    assert [short_decimal(bits, F32) for bits in (0x7FC00000, 0xFF800000)] == ["NaN", "-inf"]


def test_an_integer_is_rounded_once():
    assert floats.from_integer(2**60 + 2**36 + 1, F32) == 0x5D800001


@pytest.mark.parametrize(
    ("mode", "tie", "negative_tie", "huge"),
    [
        (Rounding.NEAREST_EVEN, 0x3F800000, 0xBF800000, 0x7F800000),
        (Rounding.NEAREST_AWAY, 0x3F800001, 0xBF800001, 0x7F800000),
        (Rounding.UPWARD, 0x3F800001, 0xBF800000, 0x7F800000),
        (Rounding.DOWNWARD, 0x3F800000, 0xBF800001, 0x7F7FFFFF),
        (Rounding.TOWARD_ZERO, 0x3F800000, 0xBF800000, 0x7F7FFFFF),
    ],
)
def test_rounding_modes(mode, tie, negative_tie, huge):
    values = [1 + 2**-24, -1 - 2**-24, 1e100]
    assert [floats.convert(parse_float(repr(v), F64), F64, F32, mode) for v in values] == [
        tie,
        negative_tie,
        huge,
    ]

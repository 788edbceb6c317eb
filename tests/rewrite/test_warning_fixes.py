"""What the warnings about undefined behaviour say, and how they are mended."""

import pytest

from tests.support.checks import actions_at, apply_action, findings
from tests.support.llvm import assert_valid


def function_of(arguments, ops, end="return"):
    body = "".join(f"  {op.strip()}\n" for op in ops.split(";"))
    return f"func.func @f{arguments} {{\n{body}  {end}\n}}\n"


def fixed(text, title=""):
    result = apply_action(text, "quickfix", title)
    assert not findings(result)
    assert_valid(result)
    return result


def test_a_warning_names_the_trip_and_where_its_values_come_from():
    ops = "affine.for %i = 0 to 9 step 2 {; %x = affine.load %m[%i + 1] : memref<7xf32>; }"
    text = function_of("(%m: memref<7xf32>)", ops)
    (found,) = findings(text)
    assert found.message == (
        "'affine.load' is out of bounds: it reaches index 7 of dimension 0, "
        "where 'memref<7xf32>' has 7, when %i is 6"
    )
    assert [text[each.start : each.end] for each in found.related] == ["%i", "%m", "affine.for"]


def reduction(combiner, element, before=""):
    scalar = f"tensor<{element}>"
    operands = f"ins(%a : tensor<4x{element}>) outs(%e : {scalar}) dimensions = [0]"
    ops = (
        f"%e = tensor.empty() : {scalar}; {before} %r = linalg.re$0duce {{ {combiner} }} {operands}"
    )
    return function_of(f"(%a: tensor<4x{element}>, %x: {element})", ops)


@pytest.mark.parametrize(
    ("combiner", "element", "neutral"),
    [
        ("arith.addf", "f32", "0.0"),
        ("arith.mulf", "f16", "1.0"),
        ("arith.maximumf", "f32", "0xFF800000"),
        ("arith.minnumf", "bf16", "0x7F80"),
        ("arith.maxsi", "i8", "-128"),
        ("arith.minsi", "i8", "127"),
        ("arith.minui", "i8", "-1"),
        ("arith.andi", "i1", "true"),
        ("complex.add", "complex<f32>", "[0.0"),
    ],
)
def test_a_fill_with_the_neutral_value_is_inserted(combiner, element, neutral):
    result = fixed(reduction(combiner, element))
    assert f".constant {neutral}" in result
    assert "outs(%filled" in result


def test_a_dropped_fill_is_preferred():
    fill = "%z = linalg.fill ins(%x : f32) outs(%e : tensor<f32>) -> tensor<f32>;"
    text = reduction("arith.addf", "f32", fill)
    assert [action.safe for action in actions_at(text, "quickfix")] == [False, False]
    assert fixed(text) == text.replace("$0", "").replace(
        "(%e : tensor<f32>) d", "(%z : tensor<f32>) d"
    )


def test_a_buffer_is_filled_before_the_loop_that_accumulates():
    dot = "linalg.d$0ot ins(%a, %a : memref<4xi32>, memref<4xi32>) outs(%m : memref<i32>)"
    ops = f"%m = memref.alloc() : memref<i32>; affine.for %i = 0 to 4 {{; {dot}; }}"
    result = fixed(function_of("(%a: memref<4xi32>)", ops))
    assert "linalg.fill ins(%neutral : i32) outs(%m : memref<i32>)\n  affine.for" in result


def test_a_carried_tensor_is_filled_before_its_loop():
    dot = "linalg.d$0ot ins(%a, %a : tensor<4xi32>, tensor<4xi32>) outs(%sum : tensor<i32>)"
    ops = f"""%e = tensor.empty() : tensor<i32>;
        %r = affine.for %i = 0 to 4 iter_args(%sum = %e) -> tensor<i32> {{;
        %s = {dot} -> tensor<i32>; affine.yield %s : tensor<i32>; }}"""
    assert "iter_args(%sum = %filled)" in fixed(function_of("(%a: tensor<4xi32>)", ops))


def test_only_the_untrue_promise_is_withdrawn():
    read = "vector.tr$0ansfer_read %m[%c, %c], %x {in_bounds = [true, true]}"
    ops = f"%c = arith.constant 1 : index; %v = {read} : memref<3x2xf32>, vector<2x2xf32>"
    assert "[true, false]" in fixed(function_of("(%m: memref<3x2xf32>, %x: f32)", ops))


def test_the_second_free_is_removed():
    free = "memref.dealloc %m : memref<f32>"
    twice = function_of("(%m: memref<f32>)", f"{free}; {free.replace('.', '$0.')}")
    assert fixed(twice) == function_of("(%m: memref<f32>)", free)


def test_a_returned_buffer_moves_to_the_heap():
    end = "ret$0urn %m : memref<f32>"
    text = function_of("() -> memref<f32>", "%m = memref.alloca() : memref<f32>", end)
    assert "%m = memref.alloc() :" in fixed(text)


def test_a_static_size_replaces_its_value():
    expand = "tensor.ex$0pand_shape %t [[0, 1]] output_shape [%n, %n]"
    ops = f"%e = {expand} : tensor<?xf32> into tensor<?x2xf32>"
    assert "[%n, 2]" in fixed(function_of("(%t: tensor<?xf32>, %n: index)", ops))

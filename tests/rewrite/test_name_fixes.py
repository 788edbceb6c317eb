import pytest

from tests.support.checks import apply_action, check_action, check_no_action, errors
from tests.support.llvm import assert_valid

PROGRAM = """\
!number = i32
func.func @count(%limit: !number) {
  %twice = arith.addi %limit, %limit : i32
  call @count(%twice) : (i32) -> ()
  cf.br ^finish
^finish:
  return
}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "guess"),
    [
        ("arith.addi", "arith.ad$0ddi", "arith.addi"),
        ("(%twice", "(%tw$0cie", "%twice"),
        ("call @count", "call @cuo$0nt", "@count"),
        ("br ^finish", "br ^fin$0sh", "^finish"),
        (": !number", ": !num$0br", "!number"),
        ("return", "ret$0run", "return"),
        ("return", "re$0t", "return"),
    ],
)
def test_a_misspelt_name_gets_a_guess_and_a_fix(right, wrong, guess):
    source = PROGRAM.replace(right, wrong)
    (found,) = errors(source.replace("$0", ""))
    assert found.message.endswith(f"did you mean '{guess}'?")
    check_action("quickfix", source, PROGRAM)


def test_an_unlike_name_gets_no_guess():
    check_no_action("quickfix", PROGRAM.replace("(%twice", "(%oth$0er"))


MATRICES = (
    "ins(%t, %t : tensor<2x2xf32>, tensor<2x2xf32>) outs(%t : tensor<2x2xf32>) -> tensor<2x2xf32>"
)


@pytest.mark.parametrize(
    ("old", "heir"),
    [
        (f"linalg.matmul_transpose_a {MATRICES}", "linalg.matmul"),
        (
            f"linalg.batch_matmul_transpose_b {MATRICES.replace('2x2', '2x2x2').replace('%t', '%u')}",
            "linalg.batch_matmul",
        ),
        (
            f"linalg.elemwise_binary {{fun = #linalg.binary_fn<mul>}} {MATRICES}",
            "linalg.elementwise",
        ),
        ("vector.splat %x : vector<4xf32>", "vector.broadcast"),
        ("bufferization.to_memref %t : memref<2x2xf32>", "bufferization.to_buffer"),
        ("bitcast %x : f32 to i32", "arith.bitcast"),
        ("constant 1 : i32", "arith.constant"),
        ("std.addf %x, %x : f32", "arith.addf"),
        ("spv.FAdd %x, %x : f32", "spirv.FAdd"),
    ],
)
def test_a_retired_op_names_its_heir(old, heir):
    source = f"func.func @f(%x: f32, %t: tensor<2x2xf32>, %u: tensor<2x2x2xf32>) {{\n  %r = $0{old}\n  return\n}}"
    (found,) = errors(source.replace("$0", ""))
    assert (found.code, f"use '{heir}'" in found.message) == ("unknown-op", True)
    fixed = apply_action(source, "quickfix")
    assert f"%r = {heir} " in fixed
    assert_valid(fixed)


def test_an_integer_for_a_float_gets_its_dot():
    check_action("quickfix", "%k = arith.constant -1$02 : f32", "%k = arith.constant -12.0 : f32")

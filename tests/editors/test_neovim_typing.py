from pathlib import Path

from tests.support.llvm import assert_valid

CALLEE = "func.func private @scale(f32, index) -> f32\n"
TYPED = """\
func.func @f(%in: tensor<4xf32>, %n: index) -> tensor<4xf32> {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  %x = arith.constant 2.0 : f32
  %y = call @scale(%x, %n) : (f32, index) -> f32
  %full = linalg.fill ins(%y : f32) outs(%in : tensor<4xf32>) -> tensor<4xf32>
  return %full : tensor<4xf32>
}
"""


def test_a_function_is_typed_key_by_key(neovim, tmp_path):
    model = tmp_path / "model.mlir"
    model.write_text(CALLEE)
    neovim("-S", Path(__file__).with_name("neovim_typing.lua"))
    assert model.read_text() == CALLEE + TYPED
    assert_valid(model.read_text())

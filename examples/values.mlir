// Hover over any value in an editor to see what it folds to.
#halve = affine_map<(n) -> (n floordiv 2 + 1)>

func.func @fold(%image: tensor<6x?xf32>, %count: i32) -> (i32, index, i32) {
  %one = arith.constant 1.0 : f32
  %bits = arith.bitcast %one : f32 to i32
  %first = arith.constant 0 : index
  %rows = tensor.dim %image, %first : tensor<6x?xf32>
  %middle = affine.apply #halve(%rows)
  %nothing = arith.subi %bits, %bits : i32
  %share = arith.divsi %count, %nothing : i32
  return %bits, %middle, %share : i32, index, i32
}

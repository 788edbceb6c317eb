func.func @f(%s: tensor<8x3xf32>, %d: tensor<3x2x4xf32>) {
  %r = linalg.pack %s outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<8x3xf32> -> tensor<3x2x4xf32>
  return
}
// -----
func.func @f(%s: tensor<7xf32>, %d: tensor<2x4xf32>) {
  %r = linalg.pack %s inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<7xf32> -> tensor<2x4xf32> // error: linalg-pack
  return
}
// -----
func.func @f(%s: tensor<7xf32>, %d: tensor<2x4xf32>, %p: f32) {
  %r = linalg.pack %s padding_value(%p : f32) inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<7xf32> -> tensor<2x4xf32>
  return
}
// -----
func.func @f(%s: tensor<7xf32>, %d: tensor<2x4xf32>) {
  %c = arith.constant 3 : index
  %r = linalg.pack %s padding_value(%c : index) inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<7xf32> -> tensor<2x4xf32> // error: linalg-pack
  return
}
// -----
func.func @f(%s: tensor<8xf32>, %d: tensor<?x?xf32>) {
  %c = arith.constant 3 : index
  %r = linalg.pack %s inner_dims_pos = [0] inner_tiles = [%c] into %d : tensor<8xf32> -> tensor<?x?xf32> // error: linalg-pack
  return
}
// -----
func.func @f(%s: tensor<9xf32>, %d: tensor<?x?xf32>) {
  %c = arith.constant 3 : index
  %r = linalg.pack %s inner_dims_pos = [0] inner_tiles = [%c] into %d : tensor<9xf32> -> tensor<?x?xf32>
  return
}
// -----
func.func @f(%s: tensor<9xf32>, %d: tensor<3x3xf32>) {
  %c = arith.constant 3 : index
  %r = linalg.pack %s inner_dims_pos = [0] inner_tiles = [%c] into %d : tensor<9xf32> -> tensor<3x3xf32> // error: linalg-pack
  return
}
// -----
func.func @f(%s: tensor<8x8xf32>, %d: tensor<2x8x2x2xf32>) {
  %r = linalg.pack %s inner_dims_pos = [0, 0] inner_tiles = [2, 2] into %d : tensor<8x8xf32> -> tensor<2x8x2x2xf32> // error: linalg-pack
  return
}
// -----
func.func @f(%s: tensor<8x8xf32>, %d: tensor<4x8x2xf32>) {
  %r = linalg.pack %s outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %d : tensor<8x8xf32> -> tensor<4x8x2xf32> // error: linalg-pack
  return
}
// -----
func.func @f(%s: tensor<2x4xf32>, %d: tensor<7xf32>) {
  %r = linalg.unpack %s inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<2x4xf32> -> tensor<7xf32>
  return
}
// -----
func.func @f(%s: tensor<3x4xf32>, %d: tensor<7xf32>) {
  %r = linalg.unpack %s inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<3x4xf32> -> tensor<7xf32> // error: linalg-pack
  return
}
// -----
func.func @f(%s: tensor<2x0xf32>, %d: tensor<7xf32>) {
  %r = linalg.unpack %s inner_dims_pos = [0] inner_tiles = [0] into %d : tensor<2x0xf32> -> tensor<7xf32> // error: linalg-pack
  return
}

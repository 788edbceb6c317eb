func.func @f(%a: tensor<3xf32>) {
  stablehlo.broadcast_in_dim %a, dims = [2] : (tensor<3xf32>) -> tensor<2x3xf32> // error: stablehlo-dimension
  return
}
// -----
func.func @f(%a: tensor<3xf32>) {
  stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<3xf32>) -> tensor<2x3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<6xf32>) {
  stablehlo.reshape %a : (tensor<6xf32>) -> tensor<?x3xf32> // error: type-constraint
  return
}
// -----
func.func @f(%a: tensor<6xf32>) {
  stablehlo.reshape %a : (tensor<6xf32>) -> tensor<2x2xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<?xf32>) {
  %b = stablehlo.constant dense<[3, 2]> : tensor<2xi32>
  stablehlo.dynamic_reshape %a, %b : (tensor<?xf32>, tensor<2xi32>) -> tensor<2x?xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<1xi32>) {
  stablehlo.dynamic_iota %a, dim = 0 : (tensor<1xi32>) -> tensor<?x?xf32> // warning: stablehlo-unverified
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  stablehlo.transpose %a, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<2x3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<2x?xf32>, %b: tensor<?x3xf32>) {
  stablehlo.concatenate %a, %b, dim = 0 : (tensor<2x?xf32>, tensor<?x3xf32>) -> tensor<7x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<1x3xf32>) {
  stablehlo.concatenate %a, %b, dim = 0 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<4x3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<8xf32>) {
  stablehlo.slice %a [1:8:3] : (tensor<8xf32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%a: tensor<8xf32>) {
  stablehlo.slice %a [1:9] : (tensor<8xf32>) -> tensor<8xf32> // error: stablehlo-dimension
  return
}
// -----
func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  stablehlo.pad %a, %b, low = [-1], high = [2], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}
// -----
func.func @f(%a: tensor<3xf32>, %b: tensor<f32>) {
  stablehlo.pad %a, %b, low = [0], high = [0], interior = [-1] : (tensor<3xf32>, tensor<f32>) -> tensor<1xf32> // error: attribute-constraint
  return
}
// -----
func.func @f(%a: tensor<3x3xf32>, %b: tensor<i32>) {
  stablehlo.dynamic_slice %a, %b, sizes = [1, 1] : (tensor<3x3xf32>, tensor<i32>) -> tensor<1x1xf32> // error: wrong-count
  return
}
// -----
func.func @f(%a: tensor<3xf32>, %b: tensor<4xf32>, %c: tensor<i32>) {
  stablehlo.dynamic_update_slice %a, %b, %c : (tensor<3xf32>, tensor<4xf32>, tensor<i32>) -> tensor<3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>) {
  "stablehlo.gather"(%a, %b) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>}> : (tensor<9x4xf32>, tensor<3x1xi32>) -> tensor<3x4xf32>
  return
}
// -----
func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>) {
  "stablehlo.gather"(%a, %b) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 2, 4>}> : (tensor<9x4xf32>, tensor<3x1xi32>) -> tensor<3x4xf32> // error: stablehlo-dimension
  return
}
// -----
func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x2xi32>) {
  "stablehlo.gather"(%a, %b) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>}> : (tensor<9x4xf32>, tensor<3x2xi32>) -> tensor<3x4xf32> // error: stablehlo-dimension
  return
}
// -----
func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>) {
  "stablehlo.gather"(%a, %b) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>}> : (tensor<9x4xf32>, tensor<3x1xi32>) -> tensor<4x3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xbf16>) {
  stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [HIGH, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xbf16>) -> tensor<2x3x5xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xbf16>) {
  stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [0] x [1], precision = [HIGH, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xbf16>) -> tensor<2x3x5xf32> // error: stablehlo-dimension
  return
}
// -----
func.func @f(%a: tensor<2x3x4xf32>, %b: tensor<2x3x5xbf16>) {
  stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [HIGH, HIGH] : (tensor<2x3x4xf32>, tensor<2x3x5xbf16>) -> tensor<2x3x5xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<1x9x4xf32>, %b: tensor<3x2x6xf32>) {
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {stride = [2], pad = [[1, 0]], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<1x9x4xf32>, tensor<3x2x6xf32>) -> tensor<1x6x3xf32>
  return
}
// -----
func.func @f(%a: tensor<1x9x4xf32>, %b: tensor<3x2x6xf32>) {
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {stride = [2], pad = [[1, 1]], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<1x9x4xf32>, tensor<3x2x6xf32>) -> tensor<1x6x3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<1x9x4xf32>, %b: tensor<3x2x6xf32>) {
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {stride = [2], pad = [[1, 0]], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x9x4xf32>, tensor<3x2x6xf32>) -> tensor<1x6x3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<1x9x4xf32>, %b: tensor<3x2x6xf32>) {
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[1, i, o]->[b, f, 0], window = {stride = [2], pad = [[1, 0]], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<1x9x4xf32>, tensor<3x2x6xf32>) -> tensor<1x6x3xf32> // error: syntax
  return
}
// -----
func.func @f(%a: tensor<8xf32>) {
  stablehlo.fft %a, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<5xcomplex<f32>>
  return
}
// -----
func.func @f(%a: tensor<4xcomplex<f32>>) {
  stablehlo.fft %a, type = IRFFT, length = [8] : (tensor<4xcomplex<f32>>) -> tensor<8xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  stablehlo.cholesky %a, lower = true : (tensor<2x3xf32>) -> tensor<2x3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  "stablehlo.batch_norm_training"(%a, %b, %c) <{epsilon = 0.1 : f32, feature_index = 0}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  chlo.top_k(%a, k = 3) : tensor<2xf32> -> (tensor<3xf32>, tensor<3xi32>) // error: stablehlo-shape
  return
}

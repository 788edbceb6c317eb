func.func @f(%a0: tensor<2x3x1x5xf32>, %a1: tensor<4x1x5x2xf32>) {
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a0 : tensor<2x3x1x5xf32>) outs(%a1 : tensor<4x1x5x2xf32>) -> tensor<4x1x5x2xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x2x3x5xf32>, %a1: tensor<1x4x5x2xf32>) {
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a0 : tensor<2x2x3x5xf32>) outs(%a1 : tensor<1x4x5x2xf32>) -> tensor<1x4x5x2xf32> // error: linalg-shape
  return
}
// -----
func.func @f(%a0: tensor<2x6x6x5xf32>, %a1: tensor<4x4x2x2x2x5xf32>) {
  linalg.winograd_input_transform fmr(F_2_3) ins(%a0 : tensor<2x6x6x5xf32>) outs(%a1 : tensor<4x4x2x2x2x5xf32>) -> tensor<4x4x2x2x2x5xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x6x6x5xf32>, %a1: tensor<4x4x3x2x2x5xf32>) {
  linalg.winograd_input_transform fmr(F_2_3) ins(%a0 : tensor<2x6x6x5xf32>) outs(%a1 : tensor<4x4x3x2x2x5xf32>) -> tensor<4x4x3x2x2x5xf32> // error: linalg-shape
  return
}
// -----
func.func @f(%a0: tensor<4x4x2x2x3x5xf32>, %a1: tensor<3x4x4x5xf32>) {
  linalg.winograd_output_transform fmr(F_2_3) ins(%a0 : tensor<4x4x2x2x3x5xf32>) outs(%a1 : tensor<3x4x4x5xf32>) -> tensor<3x4x4x5xf32>
  return
}
// -----
func.func @f(%a0: tensor<4x4x2x2x3x5xf32>, %a1: tensor<3x4x8x5xf32>) {
  linalg.winograd_output_transform fmr(F_2_3) ins(%a0 : tensor<4x4x2x2x3x5xf32>) outs(%a1 : tensor<3x4x8x5xf32>) -> tensor<3x4x8x5xf32> // error: linalg-shape
  return
}

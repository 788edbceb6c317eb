func.func @f(%a0: tensor<1x7x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f16, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = i32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf16>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf16>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xi8>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xi8>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x7x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<?x7x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x1x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x1x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x8x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x8x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 0, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 1, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  %a1 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<2x7x8x4xi8>) {
  %a1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = i32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x7x8x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x7x8x4xi8>
  return
}
// -----
func.func @f(%a0: tensor<2x7x8x4xf16>) {
  %a1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = i32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x7x8x4xf16>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x7x8x4xi8>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x7x8x4xi8>) {
  %a1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = i32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x7x8x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x7x8x4xi8>
  return
}
// -----
func.func @f(%a0: tensor<2x7x8x4xi16>) {
  %a1 = "tosa.const"() <{values = dense<3> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = i32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x7x8x4xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x7x8x4xi16>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<2x7x8x4xf16>, %a1: tensor<1xf16>, %a2: tensor<1xf16>) {
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f16, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x7x8x4xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<2x7x8x4xf16>
  return
}
// -----
func.func @f(%a0: tensor<?x7x8x4xf16>, %a1: tensor<1xf16>, %a2: tensor<1xf16>) {
  tosa.avg_pool2d %a0, %a1, %a2 {acc_type = f16, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x7x8x4xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<2x7x8x4xf16>
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  tosa.max_pool2d %a0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>) -> tensor<1x4x5x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf16>) {
  tosa.max_pool2d %a0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf16>) -> tensor<1x4x5x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x7x8x4xf32>) {
  tosa.max_pool2d %a0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<?x7x8x4xf32>) -> tensor<1x4x5x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x1x8x4xf32>) {
  tosa.max_pool2d %a0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x1x8x4xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x8x8x4xf32>) {
  tosa.max_pool2d %a0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x8x8x4xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  tosa.max_pool2d %a0 {kernel = array<i64: 0, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<1x7x8x4xf32>) {
  tosa.max_pool2d %a0 {kernel = array<i64: 1, 3>, pad = array<i64: 0, 1, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x7x8x4xf32>) -> tensor<1x4x5x4xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f16, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf16>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf16>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xi8>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xi8>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x8x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<?x8x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x1x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x1x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x16x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x16x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<7xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<6x3x2x4xf32>, tensor<7xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 0, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>) {
  %a3 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x6xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<1x4x4x4xi8>, %a1: tensor<6x1x1x4xi8>, %a2: tensor<1xi32>) {
  %a3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x4xi8>, tensor<6x1x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x6xi32>
  return
}
// -----
func.func @f(%a0: tensor<1x4x4x4xi8>, %a1: tensor<6x1x1x4xi8>, %a2: tensor<1xi32>) {
  %a3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x4xi8>, tensor<6x1x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x6xi32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x4x4x4xi8>, %a1: tensor<6x1x1x4xi8>, %a2: tensor<1xi32>) {
  %a3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x4x4x4xi8>, tensor<6x1x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x6xi32>
  return
}
// -----
func.func @f(%a0: tensor<1x4x4x4xi16>, %a1: tensor<6x1x1x4xi16>, %a2: tensor<1xi32>) {
  %a3 = "tosa.const"() <{values = dense<3> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x4xi16>, tensor<6x1x1x4xi16>, tensor<1xi32>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x4x4x6xi32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x4x4x4xi32>, %a1: tensor<6x1x1x4xi32>, %a2: tensor<1xi32>) {
  %a3 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x4xi32>, tensor<6x1x1x4xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x4x4x6xi32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<1x4x4x4xi16>, %a1: tensor<6x1x1x4xi8>, %a2: tensor<6xi48>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x4xi16>, tensor<6x1x1x4xi8>, tensor<6xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x4x4x6xi48>
  return
}
// -----
func.func @f(%a0: tensor<?x4x4x4xi16>, %a1: tensor<6x1x1x4xi8>, %a2: tensor<6xi48>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x4x4x4xi16>, tensor<6x1x1x4xi8>, tensor<6xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x4x4x6xi48>
  return
}
// -----
func.func @f(%a0: tensor<1x4x4x4xf8E5M2>, %a1: tensor<6x1x1x4xf8E5M2>, %a2: tensor<6xf16>, %a3: tensor<1xf8E5M2>, %a4: tensor<1xf8E5M2>) {
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x4xf8E5M2>, tensor<6x1x1x4xf8E5M2>, tensor<6xf16>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x4x4x6xf16>
  return
}
// -----
func.func @f(%a0: tensor<?x4x4x4xf8E5M2>, %a1: tensor<6x1x1x4xf8E5M2>, %a2: tensor<6xf16>, %a3: tensor<1xf8E5M2>, %a4: tensor<1xf8E5M2>) {
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x4x4x4xf8E5M2>, tensor<6x1x1x4xf8E5M2>, tensor<6xf16>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x4x4x6xf16>
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x5x4xf16>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<6xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x8x9x5x4xf16>, tensor<6x3x2x2x4xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x5x4xf16>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<6xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = i32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x8x9x5x4xf16>, tensor<6x3x2x2x4xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x5x4xf32>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<6xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x8x9x5x4xf32>, tensor<6x3x2x2x4xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x5x4xi8>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<6xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x8x9x5x4xi8>, tensor<6x3x2x2x4xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x8x9x5x4xf16>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<6xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<?x8x9x5x4xf16>, tensor<6x3x2x2x4xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>
  return
}
// -----
func.func @f(%a0: tensor<1x1x9x5x4xf16>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<6xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x1x9x5x4xf16>, tensor<6x3x2x2x4xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x16x9x5x4xf16>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<6xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x16x9x5x4xf16>, tensor<6x3x2x2x4xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x5x4xf16>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<7xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x8x9x5x4xf16>, tensor<6x3x2x2x4xf16>, tensor<7xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x5x4xf16>, %a1: tensor<6x3x2x2x4xf16>, %a2: tensor<6xf16>, %a3: tensor<1xf16>, %a4: tensor<1xf16>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 0, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x8x9x5x4xf16>, tensor<6x3x2x2x4xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x8x4x6xf16>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x5x4xi8>, %a1: tensor<6x3x2x2x4xi8>, %a2: tensor<6xi8>, %a3: tensor<1xi8>, %a4: tensor<1xi8>) {
  tosa.conv3d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x8x9x5x4xi8>, tensor<6x3x2x2x4xi8>, tensor<6xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x8x4x6xi8>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f16, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf16>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf16>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xi8>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xi8>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x8x9x4xf32>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<?x8x9x4xf32>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x1x9x4xf32>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x1x9x4xf32>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x16x9x4xf32>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x16x9x4xf32>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<9xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<3x2x4x2xf32>, tensor<9xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xf32>, %a1: tensor<3x2x4x2xf32>, %a2: tensor<8xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 0, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xf32>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x8xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<1x8x9x4xi8>, %a1: tensor<3x2x4x2xi8>, %a2: tensor<8xi8>, %a3: tensor<1xi8>, %a4: tensor<1xi8>) {
  tosa.depthwise_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x9x4xi8>, tensor<3x2x4x2xi8>, tensor<8xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x8x8xi8>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f16, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = i32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf16>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xf16>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xi8>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xi8>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x4x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<?x4x5x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x1x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x1x5x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf32>, %a1: tensor<6x3x1x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xf32>, tensor<6x3x1x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<7xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xf32>, tensor<6x3x2x4xf32>, tensor<7xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 0, 1>} : (tensor<1x4x5x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<1x4x5x4xf32>, %a1: tensor<6x3x2x4xf32>, %a2: tensor<6xf32>, %a3: tensor<1xf32>) {
  %a4 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 1, -1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x5x4xf32>, tensor<6x3x2x4xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x5x6xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<1x4x8xf32>, %a1: tensor<1x4x8xf32>) {
  tosa.fft2d %a0, %a1 {inverse = false} : (tensor<1x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
  return
}
// -----
func.func @f(%a0: tensor<?x4x8xf32>, %a1: tensor<1x4x8xf32>) {
  tosa.fft2d %a0, %a1 {inverse = false} : (tensor<?x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
  return
}
// -----
func.func @f(%a0: tensor<1x5x8xf32>, %a1: tensor<1x5x8xf32>) {
  tosa.fft2d %a0, %a1 {inverse = false} : (tensor<1x5x8xf32>, tensor<1x5x8xf32>) -> (tensor<1x5x8xf32>, tensor<1x5x8xf32>)  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x4x8xf32>) {
  tosa.rfft2d %a0 : (tensor<2x4x8xf32>) -> (tensor<2x4x5xf32>, tensor<2x4x5xf32>)
  return
}
// -----
func.func @f(%a0: tensor<1x4x8xf32>) {
  tosa.rfft2d %a0 : (tensor<1x4x8xf32>) -> (tensor<2x4x5xf32>, tensor<2x4x5xf32>)  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x4x8xf32>) {
  tosa.rfft2d %a0 : (tensor<?x4x8xf32>) -> (tensor<2x4x5xf32>, tensor<2x4x5xf32>)
  return
}
// -----
func.func @f(%a0: tensor<2x5x8xf32>) {
  tosa.rfft2d %a0 : (tensor<2x5x8xf32>) -> (tensor<2x4x5xf32>, tensor<2x4x5xf32>)  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x4x8xf32>) {
  tosa.rfft2d %a0 : (tensor<2x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<2x4x5xf32>)  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xf32>, %a1: tensor<1x3x4xf32>) {
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xf16>, %a1: tensor<1x3x4xf32>) {
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<1x2x3xf16>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x2x3x!quant.uniform<i8:f32, 0.5>>, %a1: tensor<1x3x4xf32>) {
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<1x2x3x!quant.uniform<i8:f32, 0.5>>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x2x3xf32>, %a1: tensor<1x3x4xf32>) {
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<?x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xf32>, %a1: tensor<1x3x4xf32>) {
  %a2 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xf32>, %a1: tensor<1x3x4xf32>) {
  %a2 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xi8>, %a1: tensor<1x3x4xi8>) {
  %a2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<1x2x3xi8>, tensor<1x3x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return
}
// -----
func.func @f(%a0: tensor<?x2x3xi8>, %a1: tensor<1x3x4xi8>) {
  %a2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<?x2x3xi8>, tensor<1x3x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xi16>, %a1: tensor<1x3x4xi16>) {
  %a2 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<1x2x3xi16>, tensor<1x3x4xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x2x4xi32>  // error: tosa-zero-point
  return
}

func.func @f(%a: tensor<2x?xf32>, %b: tensor<?x3xf32>) {
  stablehlo.add %a, %b : (tensor<2x?xf32>, tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2xf32>, %b: tensor<2xf16>) {
  stablehlo.add %a, %b : (tensor<2xf32>, tensor<2xf16>) -> tensor<2xf32> // error: type-relation
  return
}
// -----
func.func @f(%a: tensor<?xf32, #stablehlo.bounds<3>>, %b: tensor<4xf32>) {
  stablehlo.multiply %a, %b : (tensor<?xf32, #stablehlo.bounds<3>>, tensor<4xf32>) -> tensor<4xf32> // error: type-relation
  return
}
// -----
func.func @f(%a: tensor<2xi32>) {
  stablehlo.cosine %a : tensor<2xi32> // error: type-constraint
  return
}
// -----
func.func @f(%a: f32) {
  stablehlo.add %a, %a : f32 // error: type-constraint
  return
}
// -----
func.func @f(%a: tensor<2xf32>, %c: tensor<i1>) {
  %z = stablehlo.complex %a, %a : tensor<2xcomplex<f32>>
  %m = stablehlo.abs %z : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  %r = stablehlo.reduce_precision %m, format = e5m10 : tensor<2xf32>
  %s = stablehlo.select %c, %r, %a : tensor<i1>, tensor<2xf32>
  stablehlo.compare LT, %s, %a, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  return
}
// -----
func.func @f(%a: tensor<2xcomplex<f32>>) {
  stablehlo.abs %a : (tensor<2xcomplex<f32>>) -> tensor<2xf64> // error: type-relation
  return
}
// -----
func.func @f(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.compare LESS, %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1> // error: syntax
  return
}
// -----
func.func @f(%a: tensor<3xi1>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  stablehlo.select %a, %b, %c : (tensor<3xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<f32>, %b: tensor<2xf32>, %c: tensor<1xf32>) {
  stablehlo.clamp %a, %b, %c : (tensor<f32>, tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  stablehlo.bitcast_convert %a : (tensor<2xf32>) -> tensor<2x4xi8>
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  stablehlo.bitcast_convert %a : (tensor<2xf32>) -> tensor<2x2xi8> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<f32>) {
  stablehlo.sqrt %a {result_accuracy = #stablehlo.result_accuracy<ulps = 1, mode = #stablehlo.result_accuracy_mode<HIGHEST>>} : (tensor<f32>) -> tensor<f32> // error: attribute-constraint
  return
}
// -----
func.func @f() {
  "stablehlo.constant"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i64> // error: invalid-constant
  return
}
// -----
func.func @f() {
  stablehlo.constant() <{value = dense<1> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}
// -----
func.func @f(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2xf32>) {
  stablehlo.add %a, %b : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xf32>) -> tensor<2xf32> // error: stablehlo-quantization
  return
}
// -----
func.func @f(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  stablehlo.transpose %a, dims = [0] : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 2.0>> // error: stablehlo-quantization
  return
}
// -----
func.func @f(%a: tensor<3x!quant.uniform<i8:f32:0, {0.5}>>) {
  stablehlo.reshape %a : (tensor<3x!quant.uniform<i8:f32:0, {0.5}>>) -> tensor<3x!quant.uniform<i8:f32:0, {0.5}>> // error: stablehlo-quantization
  return
}
// -----
func.func @f(%a: tensor<2xf32>, %b: tensor<2x3xf32>) {
  chlo.broadcast_add %a, %b {broadcast_dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<3xf32>, %b: tensor<2x1xf32>) {
  chlo.broadcast_add %a, %b : (tensor<3xf32>, tensor<2x1xf32>) -> tensor<2x1xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<2xf32>, %b: tensor<2x3xf32>) {
  chlo.broadcast_add %a, %b : (tensor<2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32> // warning: stablehlo-unverified
  return
}
// -----
func.func @f(%a: tensor<2xi32>, %b: tensor<2xi64>) {
  chlo.mulhi %a, %b : tensor<2xi32>, tensor<2xi64> -> tensor<2xi32> // error: type-relation
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  "chlo.constant_like"(%a) <{value = 1.0 : f64}> : (tensor<2xf32>) -> tensor<2xf32> // error: invalid-constant
  return
}
// -----
func.func @f(%a: tensor<2xf32, #stablehlo.bounds<3>>) { // compiler
  stablehlo.negate %a : tensor<2xf32, #stablehlo.bounds<3>> // error: invalid-type
  return
}

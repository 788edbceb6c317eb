func.func @f(%a0: f32, %a1: tensor<4xf32>) {
  linalg.fill ins(%a0 : f32) outs(%a1 : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%a0: f64, %a1: tensor<4xf32>) {
  linalg.fill ins(%a0 : f64) outs(%a1 : tensor<4xf32>) -> tensor<4xf32> // error: fill-type-mismatch
  return
}
// -----
func.func @f(%a0: index, %a1: tensor<4xi64>) {
  linalg.fill ins(%a0 : index) outs(%a1 : tensor<4xi64>) -> tensor<4xi64> // error: fill-type-mismatch
  return
}
// -----
func.func @f(%a0: si32, %a1: tensor<si32>) {
  linalg.fill ins(%a0 : si32) outs(%a1 : tensor<si32>) -> tensor<si32>
  return
}
// -----
func.func @f(%a0: vector<2xf32>, %a1: tensor<4xvector<2xf32>>) {
  linalg.fill ins(%a0 : vector<2xf32>) outs(%a1 : tensor<4xvector<2xf32>>) -> tensor<4xvector<2xf32>>
  return
}
// -----
func.func @f(%a0: vector<2xf32>, %a1: tensor<2xf32>) {
  linalg.fill ins(%a0 : vector<2xf32>) outs(%a1 : tensor<2xf32>) -> tensor<2xf32> // error: fill-type-mismatch
  return
}
// -----
func.func @f(%a0: tensor<f32>, %a1: tensor<4xf32>) {
  linalg.fill ins(%a0 : tensor<f32>) outs(%a1 : tensor<4xf32>) -> tensor<4xf32> // error: fill-not-scalar
  return
}
// -----
func.func @f(%a0: !my.t, %a1: tensor<4x!my.t>) {
  linalg.fill ins(%a0 : !my.t) outs(%a1 : tensor<4x!my.t>) -> tensor<4x!my.t>
  return
}
// -----
func.func @f(%a0: f32, %a1: f32, %a2: memref<f32>) {
  linalg.fill ins(%a0, %a1 : f32, f32) outs(%a2 : memref<f32>) // error: linalg-operands
  return // compiler
}
// -----
func.func @f(%a0: f32, %a1: tensor<4xf32>) {
  linalg.fill ins(%a0 : f32) outs(%a1 : tensor<4xf32>) // error: linalg-results
  return
}
// -----
func.func @f(%a0: f32, %a1: memref<4xf32>) {
  linalg.fill ins(%a0 : f32) outs(%a1 : memref<4xf32>) -> tensor<4xf32> // error: linalg-results
  return
}
// -----
func.func @f(%a0: f32, %a1: memref<*xf32>) {
  linalg.fill ins(%a0 : f32) outs(%a1 : memref<*xf32>) // error: linalg-operands // compiler: nowhere
  return
}
// -----
func.func @f(%a0: f32, %a1: vector<4xf32>) {
  linalg.fill ins(%a0 : f32) outs(%a1 : vector<4xf32>) // error: linalg-operands // compiler: nowhere
  return
}

func.func @f(%a0: memref<2x3x4xf32>, %a1: memref<3x4x2xf32>) {
  linalg.transpose ins(%a0 : memref<2x3x4xf32>) outs(%a1 : memref<3x4x2xf32>) permutation = [1, 2, 0]
  return
}
// -----
func.func @f(%a0: memref<2x3x4xf32>, %a1: memref<4x2x3xf32>) {
  linalg.transpose ins(%a0 : memref<2x3x4xf32>) outs(%a1 : memref<4x2x3xf32>) permutation = [1, 2, 0] // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<2x?xf32>, %a1: memref<3x2xf32>) {
  linalg.transpose ins(%a0 : memref<2x?xf32>) outs(%a1 : memref<3x2xf32>) permutation = [1, 0] // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<2x2xf32>, %a1: memref<2x2xf32>) {
  linalg.transpose ins(%a0 : memref<2x2xf32>) outs(%a1 : memref<2x2xf32>) permutation = [1, 1] // error: linalg-dimensions
  return
}
// -----
func.func @f(%a0: memref<3xf32>, %a1: memref<2x3xf32>) {
  linalg.broadcast ins(%a0 : memref<3xf32>) outs(%a1 : memref<2x3xf32>) dimensions = [0]
  return
}
// -----
func.func @f(%a0: memref<3xf32>, %a1: memref<2x3xf32>) {
  linalg.broadcast ins(%a0 : memref<3xf32>) outs(%a1 : memref<2x3xf32>) dimensions = [1] // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<3xf32>, %a1: memref<2x3xf32>) {
  linalg.broadcast ins(%a0 : memref<3xf32>) outs(%a1 : memref<2x3xf32>) dimensions = [2] // error: linalg-dimensions
  return
}
// -----
func.func @f(%a0: memref<2x3xf32>, %a1: memref<2xf32>) {
  linalg.reduce { arith.addf } ins(%a0 : memref<2x3xf32>) outs(%a1 : memref<2xf32>) dimensions = [1]
  return
}
// -----
func.func @f(%a0: memref<2x3xf32>, %a1: memref<3xf32>) {
  linalg.reduce { arith.addf } ins(%a0 : memref<2x3xf32>) outs(%a1 : memref<3xf32>) dimensions = [1] // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<2x3xf32>, %a1: memref<2xf32>) {
  linalg.reduce { arith.addi } ins(%a0 : memref<2x3xf32>) outs(%a1 : memref<2xf32>) dimensions = [1] // error: linalg-body
  return
}
// -----
func.func @f(%a0: memref<2xf32>, %a1: memref<2xf32>, %a2: memref<2xf32>) {
  linalg.map { arith.addf } ins(%a0, %a1 : memref<2xf32>, memref<2xf32>) outs(%a2 : memref<2xf32>)
  return
}
// -----
func.func @f(%a0: memref<2xf32>, %a1: memref<2xf32>) {
  linalg.map { arith.addf } ins(%a0 : memref<2xf32>) outs(%a1 : memref<2xf32>) // error: linalg-body
  return
}
// -----
func.func @f(%a0: memref<?xf32>, %a1: memref<2xf32>) {
  linalg.map { math.exp } ins(%a0 : memref<?xf32>) outs(%a1 : memref<2xf32>) // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<?xf32>, %a1: memref<2xf32>) {
  linalg.softmax dimension(0) ins(%a0 : memref<?xf32>) outs(%a1 : memref<2xf32>)
  return
}
// -----
func.func @f(%a0: memref<2xf32>, %a1: memref<2xf32>) {
  linalg.softmax dimension(1) ins(%a0 : memref<2xf32>) outs(%a1 : memref<2xf32>) // error: linalg-dimensions
  return
}
// -----
func.func @f(%a0: memref<3xf32>, %a1: memref<2xf32>) {
  linalg.softmax dimension(0) ins(%a0 : memref<3xf32>) outs(%a1 : memref<2xf32>) // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<2xf32>, %a1: memref<2xf16>) {
  linalg.transpose ins(%a0 : memref<2xf32>) outs(%a1 : memref<2xf16>) permutation = [0] // error: linalg-element-type
  return
}

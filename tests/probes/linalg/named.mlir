func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>, %a2: memref<4xf32>) {
  linalg.add ins(%a0, %a1 : memref<4xf32>, memref<4xf32>) outs(%a2 : memref<4xf32>)
  return
}
// -----
func.func @f(%a0: memref<4xf32>, %a1: memref<4xf16>, %a2: memref<4xf32>) {
  linalg.add ins(%a0, %a1 : memref<4xf32>, memref<4xf16>) outs(%a2 : memref<4xf32>) // error: linalg-element-type // compiler: nowhere
  return
}
// -----
func.func @f(%a0: memref<4xindex>, %a1: memref<4xindex>, %a2: memref<4xindex>) {
  linalg.add ins(%a0, %a1 : memref<4xindex>, memref<4xindex>) outs(%a2 : memref<4xindex>) // error: linalg-element-type
  return
}
// -----
func.func @f(%a0: memref<4xi1>, %a1: memref<4xi1>, %a2: memref<4xi1>) {
  linalg.sub ins(%a0, %a1 : memref<4xi1>, memref<4xi1>) outs(%a2 : memref<4xi1>) // error: linalg-element-type
  return
}
// -----
func.func @f(%a0: memref<4xi32>, %a1: memref<4xi32>) {
  linalg.exp ins(%a0 : memref<4xi32>) outs(%a1 : memref<4xi32>) // error: linalg-element-type
  return
}
// -----
func.func @f(%a0: memref<4xcomplex<f32>>, %a1: memref<4xcomplex<f32>>, %a2: memref<4xcomplex<f32>>) {
  linalg.max ins(%a0, %a1 : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%a2 : memref<4xcomplex<f32>>) // error: linalg-element-type // compiler: nowhere
  return
}
// -----
func.func @f(%a0: memref<4xi1>, %a1: memref<4xindex>, %a2: memref<4xindex>, %a3: memref<4xindex>) {
  linalg.select ins(%a0, %a1, %a2 : memref<4xi1>, memref<4xindex>, memref<4xindex>) outs(%a3 : memref<4xindex>)
  return
}
// -----
func.func @f(%a0: memref<4xi8>, %a1: memref<4xf32>, %a2: memref<4xf32>, %a3: memref<4xf32>) {
  linalg.select ins(%a0, %a1, %a2 : memref<4xi8>, memref<4xf32>, memref<4xf32>) outs(%a3 : memref<4xf32>) // error: linalg-element-type // compiler: nowhere
  return
}
// -----
func.func @f(%a0: memref<4xindex>, %a1: memref<4xi8>) {
  linalg.copy ins(%a0 : memref<4xindex>) outs(%a1 : memref<4xi8>)
  return
}
// -----
func.func @f(%a0: memref<4xi8>, %a1: memref<4xindex>) {
  linalg.copy ins(%a0 : memref<4xi8>) outs(%a1 : memref<4xindex>) // error: linalg-element-type // compiler: nowhere
  return
}
// -----
func.func @f(%a0: memref<4xf16>, %a1: memref<4xbf16>) {
  linalg.copy ins(%a0 : memref<4xf16>) outs(%a1 : memref<4xbf16>) // error: linalg-element-type // compiler: nowhere
  return
}
// -----
func.func @f(%a0: memref<4xi8>, %a1: memref<4xcomplex<f32>>) {
  linalg.copy ins(%a0 : memref<4xi8>) outs(%a1 : memref<4xcomplex<f32>>)
  return
}
// -----
func.func @f(%a0: memref<4xsi8>, %a1: memref<4xsi16>) {
  linalg.copy ins(%a0 : memref<4xsi8>) outs(%a1 : memref<4xsi16>) // error: linalg-element-type // compiler: nowhere
  return
}
// -----
func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a0 : memref<4xf32>) outs(%a1 : memref<4xf32>)
  return
}
// -----
func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a0 : memref<4xf32>) outs(%a1 : memref<4xf32>) // error: linalg-operands
  return // compiler
}
// -----
func.func @f(%a0: f32, %a1: memref<4xf32>, %a2: memref<4xf32>) {
  linalg.add ins(%a0, %a1 : f32, memref<4xf32>) outs(%a2 : memref<4xf32>)
  return
}
// -----
func.func @f(%a0: memref<4x4xf32>, %a1: memref<4xf32>, %a2: memref<4xf32>) {
  linalg.add ins(%a0, %a1 : memref<4x4xf32>, memref<4xf32>) outs(%a2 : memref<4xf32>) // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<2x3xi8>, %a1: memref<3x4xf16>, %a2: memref<2x4xf32>) {
  linalg.matmul ins(%a0, %a1 : memref<2x3xi8>, memref<3x4xf16>) outs(%a2 : memref<2x4xf32>)
  return
}
// -----
func.func @f(%a0: memref<2x3xf32>, %a1: memref<5x4xf32>, %a2: memref<2x4xf32>) {
  linalg.matmul ins(%a0, %a1 : memref<2x3xf32>, memref<5x4xf32>) outs(%a2 : memref<2x4xf32>) // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<?x3xf32>, %a1: memref<5x4xf32>, %a2: memref<2x4xf32>) {
  linalg.matmul ins(%a0, %a1 : memref<?x3xf32>, memref<5x4xf32>) outs(%a2 : memref<2x4xf32>)
  return
}
// -----
func.func @f(%a0: memref<2x3xf32>, %a1: memref<3x4xf32>, %a2: memref<2x4xcomplex<f32>>) {
  linalg.matmul ins(%a0, %a1 : memref<2x3xf32>, memref<3x4xf32>) outs(%a2 : memref<2x4xcomplex<f32>>) // error: linalg-element-type
  return
}
// -----
func.func @f(%a0: memref<1x7x1xf32>, %a1: memref<2x1x1xf32>, %a2: memref<1x3x1xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : vector<1xi64>} ins(%a0, %a1 : memref<1x7x1xf32>, memref<2x1x1xf32>) outs(%a2 : memref<1x3x1xf32>)
  return
}
// -----
func.func @f(%a0: memref<1x6x1xf32>, %a1: memref<2x1x1xf32>, %a2: memref<1x3x1xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : vector<1xi64>} ins(%a0, %a1 : memref<1x6x1xf32>, memref<2x1x1xf32>) outs(%a2 : memref<1x3x1xf32>) // error: linalg-shape
  return
}
// -----
func.func @f(%a0: memref<1x4x1xf32>, %a1: memref<2xindex>, %a2: memref<1x3x1xf32>) {
  linalg.pooling_nwc_max ins(%a0, %a1 : memref<1x4x1xf32>, memref<2xindex>) outs(%a2 : memref<1x3x1xf32>)
  return
}
// -----
func.func @f(%a0: memref<1x4x1xf32>, %a1: memref<2xf32>, %a2: memref<1x3x1xf32>) {
  linalg.pooling_nwc_max_unsigned ins(%a0, %a1 : memref<1x4x1xf32>, memref<2xf32>) outs(%a2 : memref<1x3x1xf32>) // error: linalg-element-type
  return
}

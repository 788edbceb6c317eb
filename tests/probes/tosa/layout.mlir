func.func @f(%a0: tensor<2x3x4xf32>) {
  tosa.argmax %a0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3x4xf32>) -> tensor<2x4xi32>
  return
}
// -----
func.func @f(%a0: tensor<2x3x4xf32>) {
  tosa.argmax %a0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3x4xf32>) -> tensor<2x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x3x4xf32>) {
  tosa.argmax %a0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<1x3x4xf32>) -> tensor<2x4xi32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x3x4xf32>) {
  tosa.argmax %a0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<?x3x4xf32>) -> tensor<2x4xi32>
  return
}
// -----
func.func @f(%a0: tensor<2x3x4xf32>) {
  tosa.argmax %a0 {axis = -1 : i32, nan_mode = IGNORE} : (tensor<2x3x4xf32>) -> tensor<2x4xi32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x4xf32>) {
  tosa.concat %a0, %a1 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf16>, %a1: tensor<2x4xf32>) {
  tosa.concat %a0, %a1 {axis = 1 : i32} : (tensor<2x3xf16>, tensor<2x4xf32>) -> tensor<2x7xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x3xf32>, %a1: tensor<2x4xf32>) {
  tosa.concat %a0, %a1 {axis = 1 : i32} : (tensor<1x3xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>, %a1: tensor<2x4xf32>) {
  tosa.concat %a0, %a1 {axis = 1 : i32} : (tensor<?x3xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x1xf32>, %a1: tensor<2x4xf32>) {
  tosa.concat %a0, %a1 {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xf32>, %a1: tensor<2x4xf32>) {
  tosa.concat %a0, %a1 {axis = 1 : i32} : (tensor<1x2x3xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<3xf32>, %a1: tensor<2x4xf32>) {
  tosa.concat %a0, %a1 {axis = 1 : i32} : (tensor<3xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<2x5x3xf32>, %a1: tensor<2x4xi32>) {
  tosa.gather %a0, %a1 : (tensor<2x5x3xf32>, tensor<2x4xi32>) -> tensor<2x4x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x5x3xf16>, %a1: tensor<2x4xi32>) {
  tosa.gather %a0, %a1 : (tensor<2x5x3xf16>, tensor<2x4xi32>) -> tensor<2x4x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x5x3xf32>, %a1: tensor<2x4xi32>) {
  tosa.gather %a0, %a1 : (tensor<1x5x3xf32>, tensor<2x4xi32>) -> tensor<2x4x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x5x3xf32>, %a1: tensor<2x4xi32>) {
  tosa.gather %a0, %a1 : (tensor<?x5x3xf32>, tensor<2x4xi32>) -> tensor<2x4x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x5x3xf32>, %a1: tensor<2x4xi32>, %a2: tensor<2x4x3xf32>) {
  tosa.scatter %a0, %a1, %a2 : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x5x3xf16>, %a1: tensor<2x4xi32>, %a2: tensor<2x4x3xf32>) {
  tosa.scatter %a0, %a1, %a2 : (tensor<2x5x3xf16>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x5x3xf32>, %a1: tensor<2x4xi32>, %a2: tensor<2x4x3xf32>) {
  tosa.scatter %a0, %a1, %a2 : (tensor<1x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x5x3xf32>, %a1: tensor<2x4xi32>, %a2: tensor<2x4x3xf32>) {
  tosa.scatter %a0, %a1, %a2 : (tensor<?x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x1x3xf32>, %a1: tensor<2x4xi32>, %a2: tensor<2x4x3xf32>) {
  tosa.scatter %a0, %a1, %a2 : (tensor<2x1x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x1x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>, %a2: tensor<1xf32>) {
  %a1 = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  tosa.pad %a0, %a1, %a2 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf16>, %a2: tensor<1xf32>) {
  %a1 = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  tosa.pad %a0, %a1, %a2 : (tensor<2x3xf16>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x3xf32>, %a2: tensor<1xf32>) {
  %a1 = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  tosa.pad %a0, %a1, %a2 : (tensor<1x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>, %a2: tensor<1xf32>) {
  %a1 = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  tosa.pad %a0, %a1, %a2 : (tensor<?x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xf32>, %a2: tensor<1xf32>) {
  %a1 = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  tosa.pad %a0, %a1, %a2 : (tensor<1x2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>, %a2: tensor<1xf32>) {
  %a1 = tosa.const_shape {values = dense<[-2, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  tosa.pad %a0, %a1, %a2 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3x4xf32>) {
  tosa.reduce_sum %a0 {axis = 1 : i32} : (tensor<2x3x4xf32>) -> tensor<2x1x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3x4xf16>) {
  tosa.reduce_sum %a0 {axis = 1 : i32} : (tensor<2x3x4xf16>) -> tensor<2x1x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x3x4xf32>) {
  tosa.reduce_sum %a0 {axis = 1 : i32} : (tensor<1x3x4xf32>) -> tensor<2x1x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x3x4xf32>) {
  tosa.reduce_sum %a0 {axis = 1 : i32} : (tensor<?x3x4xf32>) -> tensor<2x1x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3x4xf32>) {
  tosa.reduce_sum %a0 {axis = 1 : i32} : (tensor<2x3x4xf32>) -> tensor<2x2x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x2x3x4xf32>) {
  tosa.reduce_sum %a0 {axis = 1 : i32} : (tensor<1x2x3x4xf32>) -> tensor<2x1x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3x4xf32>) {
  tosa.reduce_sum %a0 {axis = -1 : i32} : (tensor<2x3x4xf32>) -> tensor<2x1x4xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<2xf32>) {
  tosa.reduce_max %a0 {axis = 0 : i32, nan_mode = PROPAGATE} : (tensor<2xf32>) -> tensor<1xf32>
  return
}
// -----
func.func @f(%a0: tensor<2xf16>) {
  tosa.reduce_max %a0 {axis = 0 : i32, nan_mode = PROPAGATE} : (tensor<2xf16>) -> tensor<1xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?xf32>) {
  tosa.reduce_max %a0 {axis = 0 : i32, nan_mode = PROPAGATE} : (tensor<?xf32>) -> tensor<1xf32>
  return
}
// -----
func.func @f(%a0: tensor<2xf32>) {
  tosa.reduce_max %a0 {axis = 0 : i32, nan_mode = PROPAGATE} : (tensor<2xf32>) -> tensor<2xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x2xf32>) {
  tosa.reduce_max %a0 {axis = 0 : i32, nan_mode = PROPAGATE} : (tensor<1x2xf32>) -> tensor<1xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2xf32>) {
  tosa.reduce_max %a0 {axis = 1 : i32, nan_mode = PROPAGATE} : (tensor<2xf32>) -> tensor<1xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<3xi1>) {
  tosa.reduce_all %a0 {axis = 0 : i32} : (tensor<3xi1>) -> tensor<1xi1>
  return
}
// -----
func.func @f(%a0: tensor<3xf32>) {
  tosa.reduce_all %a0 {axis = 0 : i32} : (tensor<3xf32>) -> tensor<1xi1>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?xi1>) {
  tosa.reduce_all %a0 {axis = 0 : i32} : (tensor<?xi1>) -> tensor<1xi1>
  return
}
// -----
func.func @f(%a0: tensor<3xi1>) {
  tosa.reduce_all %a0 {axis = 0 : i32} : (tensor<3xi1>) -> tensor<2xi1>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x3xi1>) {
  tosa.reduce_all %a0 {axis = 0 : i32} : (tensor<1x3xi1>) -> tensor<1xi1>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<3xi1>) {
  tosa.reduce_all %a0 {axis = 1 : i32} : (tensor<3xi1>) -> tensor<1xi1>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<2x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x6xf16>) {
  %a1 = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<2x6xf16>, !tosa.shape<2>) -> tensor<3x4xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<1x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<?x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<1x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[-2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[-1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  tosa.reshape %a0, %a1 : (tensor<2x6xf32>, !tosa.shape<3>) -> tensor<3x2x2xf32>
  return
}
// -----
func.func @f(%a0: tensor<?x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[-1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  tosa.reshape %a0, %a1 : (tensor<?x6xf32>, !tosa.shape<3>) -> tensor<3x2x2xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[-1, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  tosa.reshape %a0, %a1 : (tensor<2x6xf32>, !tosa.shape<3>) -> tensor<3x2x2xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<?x6xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<?x?xf32>) {
  %a1 = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  return
}
// -----
func.func @f(%a0: tensor<f32>) {
  %a1 = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %a1 : (tensor<f32>, !tosa.shape<2>) -> tensor<?x4xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x3x4x2xf32>) {
  %a1 = tosa.const_shape {values = dense<[4, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %a2 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a3 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.resize %a0, %a1, %a2, %a3 {mode = BILINEAR} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x12x2xf32>
  return
}
// -----
func.func @f(%a0: tensor<?x3x4x2xf32>) {
  %a1 = tosa.const_shape {values = dense<[4, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %a2 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a3 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.resize %a0, %a1, %a2, %a3 {mode = BILINEAR} : (tensor<?x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x12x2xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x4x4x2xf32>) {
  %a1 = tosa.const_shape {values = dense<[4, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %a2 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a3 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.resize %a0, %a1, %a2, %a3 {mode = BILINEAR} : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x12x2xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x3x4x2xf32>) {
  %a1 = tosa.const_shape {values = dense<[0, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %a2 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a3 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.resize %a0, %a1, %a2, %a3 {mode = BILINEAR} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x12x2xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<1x3x4x2xf32>) {
  %a1 = tosa.const_shape {values = dense<[4, 3, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %a2 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a3 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.resize %a0, %a1, %a2, %a3 {mode = BILINEAR} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x12x2xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.reverse %a0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf16>) {
  tosa.reverse %a0 {axis = 1 : i32} : (tensor<2x3xf16>) -> tensor<2x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>) {
  tosa.reverse %a0 {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xf32>) {
  tosa.reverse %a0 {axis = 1 : i32} : (tensor<1x2x3xf32>) -> tensor<2x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<3xf32>) {
  tosa.reverse %a0 {axis = 1 : i32} : (tensor<3xf32>) -> tensor<2x3xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<4x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a2 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.slice %a0, %a1, %a2 : (tensor<4x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<4x6xf16>) {
  %a1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a2 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.slice %a0, %a1, %a2 : (tensor<4x6xf16>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a2 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.slice %a0, %a1, %a2 : (tensor<?x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x4x6xf32>) {
  %a1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a2 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.slice %a0, %a1, %a2 : (tensor<1x4x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  %a1 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.tile %a0, %a1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf16>) {
  %a1 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.tile %a0, %a1 : (tensor<2x3xf16>, !tosa.shape<2>) -> tensor<4x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>) {
  %a1 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.tile %a0, %a1 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x2x3xf32>) {
  %a1 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.tile %a0, %a1 : (tensor<1x2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  %a1 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.tile %a0, %a1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3x4xf32>) {
  tosa.transpose %a0 {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x3x4xf32>) {
  tosa.transpose %a0 {perms = array<i32: 2, 0, 1>} : (tensor<1x3x4xf32>) -> tensor<4x2x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x3x4xf32>) {
  tosa.transpose %a0 {perms = array<i32: 2, 0, 1>} : (tensor<?x3x4xf32>) -> tensor<4x2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x2x3x4xf32>) {
  tosa.transpose %a0 {perms = array<i32: 2, 0, 1>} : (tensor<1x2x3x4xf32>) -> tensor<4x2x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3x4xf32>) {
  tosa.transpose %a0 {perms = array<i32: 0, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>  // error: tosa-attribute
  return
}

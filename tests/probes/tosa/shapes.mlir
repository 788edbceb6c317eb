func.func @f() {
  tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  return
}
// -----
func.func @f() {
  tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<0>  // error: tosa-shape
  return
}
// -----
func.func @f() {
  tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<-1>  // error: invalid-type
  return
}
// -----
func.func @f() {
  tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  return
}
// -----
func.func @f() {
  tosa.const_shape {values = dense<> : tensor<1x0xindex>} : () -> !tosa.shape<0>  // error: tosa-shape
  return
}
// -----
func.func @f() {
  %a0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.add_shape %a0, %a1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}
// -----
func.func @f() {
  %a0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.add_shape %a0, %a1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<0>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: !tosa.shape<2>) {
  %a1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.add_shape %a0, %a1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>  // error: tosa-shape-operand
  return
}
// -----
func.func @f() {
  %a0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a1 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  tosa.concat_shape %a0, %a1 : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<3>
  return
}
// -----
func.func @f() {
  %a0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a1 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<0>
  tosa.concat_shape %a0, %a1 : (!tosa.shape<2>, !tosa.shape<0>) -> !tosa.shape<3>  // error: tosa-shape
  return
}
// -----
func.func @f() {
  %a0 = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %a1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  tosa.slice_shape %a0, %a1, %a2 : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}
// -----
func.func @f() {
  %a0 = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %a1 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  tosa.slice_shape %a0, %a1, %a2 : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>  // error: tosa-shape
  return
}
// -----
func.func @f() {
  %a0 = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %a1 = "tosa.const"() <{values = dense<5> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  tosa.slice_shape %a0, %a1, %a2 : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>  // error: tosa-shape
  return
}
// -----
func.func @f() {
  %a0 = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %a1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a2 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  tosa.slice_shape %a0, %a1, %a2 : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.dim %a0 {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>) {
  tosa.dim %a0 {axis = 1 : i32} : (tensor<?x3xf32>) -> !tosa.shape<1>
  return
}
// -----
func.func @f(%a0: tensor<3xf32>) {
  tosa.dim %a0 {axis = 1 : i32} : (tensor<3xf32>) -> !tosa.shape<1>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.dim %a0 {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<0>  // error: tosa-shape
  return
}

func.func @f(%a: index, %b: !shape.size) {
  shape.add %a, %b : index, !shape.size -> !shape.size
  return
}
// -----
func.func @f(%a: index, %b: !shape.size) {
  shape.add %a, %b : index, !shape.size -> index  // error: shape-result-type
  return
}
// -----
func.func @f(%a: index) {
  shape.mul %a, %a : index, index -> index
  return
}
// -----
func.func @f(%a: index) {
  shape.div %a, %a : index, index -> index
  return
}
// -----
func.func @f(%a: !shape.shape, %i: index) {
  shape.get_extent %a, %i : !shape.shape, index -> !shape.size
  return
}
// -----
func.func @f(%a: tensor<?xindex>, %i: index) {
  shape.get_extent %a, %i : tensor<?xindex>, index -> !shape.size
  return
}
// -----
func.func @f(%a: !shape.shape, %i: index) {
  shape.get_extent %a, %i : !shape.shape, index -> index  // error: shape-result-type
  return
}
// -----
func.func @f(%a: tensor<2xindex>) {
  shape.num_elements %a : tensor<2xindex> -> index
  return
}
// -----
func.func @f(%a: tensor<?xindex>) {
  shape.num_elements %a : tensor<?xindex> -> index
  return
}
// -----
func.func @f(%a: !shape.shape) {
  shape.num_elements %a : !shape.shape -> index  // error: shape-result-type
  return
}
// -----
func.func @f(%a: tensor<2xindex>) {
  shape.rank %a : tensor<2xindex> -> index
  return
}
// -----
func.func @f(%a: tensor<?xindex>) {
  shape.rank %a : tensor<?xindex> -> index
  return
}
// -----
func.func @f(%a: !shape.shape) {
  shape.rank %a : !shape.shape -> index  // error: shape-result-type
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %i: index) {
  shape.dim %a, %i : tensor<2x3xf32>, index -> index
  return
}
// -----
func.func @f(%a: tensor<?x3xf32>, %i: index) {
  shape.dim %a, %i : tensor<?x3xf32>, index -> index
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  shape.shape_of %a : tensor<2x3xf32> -> tensor<2xindex>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  shape.shape_of %a : tensor<2x3xf32> -> tensor<1xindex>  // error: shape-result-type
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  shape.shape_of %a : tensor<2x3xf32> -> tensor<?xindex>
  return
}
// -----
func.func @f(%a: !shape.value_shape) {
  shape.shape_of %a : !shape.value_shape -> !shape.shape
  return
}
// -----
func.func @f(%a: tensor<?xindex>) {
  shape.shape_of %a : tensor<?xindex> -> !shape.shape
  return
}
// -----
func.func @f(%a: !shape.value_shape) {
  shape.shape_of %a : !shape.value_shape -> tensor<2xindex>  // error: shape-result-type
  return
}
// -----
func.func @f(%a: tensor<2xindex>, %b: !shape.shape) {
  shape.broadcast %a, %b : tensor<2xindex>, !shape.shape -> !shape.shape
  return
}
// -----
func.func @f(%a: tensor<?xindex>, %b: !shape.shape) {
  shape.broadcast %a, %b : tensor<?xindex>, !shape.shape -> !shape.shape
  return
}
// -----
func.func @f(%a: tensor<2xindex>, %b: !shape.shape) {
  shape.broadcast %a, %b : tensor<2xindex>, !shape.shape -> tensor<2xindex>  // error: shape-result-type
  return
}
// -----
func.func @f(%a: tensor<2xindex>) {
  shape.cstr_broadcastable %a, %a : tensor<2xindex>, tensor<2xindex>
  return
}
// -----
func.func @f(%a: tensor<?xindex>) {
  shape.cstr_broadcastable %a, %a : tensor<?xindex>, tensor<?xindex>
  return
}
// -----
func.func @f(%a: !shape.size) {
  shape.max %a, %a : !shape.size, !shape.size -> !shape.size
  return
}
// -----
func.func @f(%a: !shape.size) {
  shape.max %a, %a : !shape.size, !shape.size -> !shape.shape  // error: shape-result-type
  return
}
// -----
func.func @f(%a: !shape.shape, %b: tensor<2xindex>) {
  shape.meet %a, %b : !shape.shape, tensor<2xindex> -> !shape.shape
  return
}
// -----
func.func @f(%a: index, %b: tensor<2xindex>) {
  shape.meet %a, %b : index, tensor<2xindex> -> index  // error: shape-result-type
  return
}
// -----
func.func @f(%a: tensor<?xindex>, %b: tensor<2xindex>) {
  shape.meet %a, %b : tensor<?xindex>, tensor<2xindex> -> tensor<?xindex>
  return
}
// -----
func.func @f(%a: tensor<2xindex>, %b: tensor<?xindex>) {
  shape.meet %a, %b : tensor<2xindex>, tensor<?xindex> -> tensor<2xindex>
  return
}
// -----
func.func @f(%a: tensor<2xindex>, %b: tensor<?xindex>) {
  shape.meet %a, %b : tensor<2xindex>, tensor<?xindex> -> tensor<?xindex>
  return
}
// -----
func.func @f(%a: tensor<2xindex>, %b: tensor<1xindex>) {
  shape.meet %a, %b : tensor<2xindex>, tensor<1xindex> -> tensor<2xindex>  // error: shape-result-type
  return
}
// -----
func.func @f(%a: !shape.shape) {
  shape.to_extent_tensor %a : !shape.shape -> tensor<2xindex>
  return
}
// -----
func.func @f(%a: !shape.shape) {
  shape.to_extent_tensor %a : !shape.shape -> tensor<?xindex>
  return
}
// -----
func.func @f(%a: !shape.size) {
  shape.size_to_index %a : !shape.size
  return
}
// -----
func.func @f() {
  shape.const_shape [2, 3] : tensor<2xindex>
  return
}
// -----
func.func @f() {
  shape.const_shape [2, 3] : tensor<1xindex>  // error: shape-result-type
  return
}
// -----
func.func @f(%w: !shape.witness, %a: f32) {
  %r = shape.assuming %w -> (f32) {
    shape.assuming_yield %a : f32
  }
  return
}
// -----
func.func @f(%w: !shape.witness, %a: f32) {
  %r = shape.assuming %w -> (f16) { // compiler
    shape.assuming_yield %a : f32  // error: shape-region
  }
  return
}
// -----
func.func @f(%s: !shape.shape, %a: index) {
  %r = shape.reduce(%s, %a) : !shape.shape -> index {
  ^b(%i: index, %e: !shape.size, %acc: index):
    shape.yield %acc : index
  }
  return
}
// -----
func.func @f(%s: !shape.shape, %a: index) {
  %r = shape.reduce(%s, %a) : !shape.shape -> index {  // error: shape-region
  ^b(%i: f32, %e: !shape.size, %acc: index):
    shape.yield %acc : index
  }
  return
}
// -----
func.func @f(%s: tensor<2xindex>, %a: f32) {
  %r = shape.reduce(%s, %a) : tensor<2xindex> -> f32 {
  ^b(%i: index, %e: index, %acc: f32):
    shape.yield %acc : f32
  }
  return
}
// -----
func.func @f(%s: tensor<?xindex>, %a: f32) {
  %r = shape.reduce(%s, %a) : tensor<?xindex> -> f32 {
  ^b(%i: index, %e: index, %acc: f32):
    shape.yield %acc : f32
  }
  return
}
// -----
shape.function_library @lib {
  func @same(%a: !shape.value_shape) -> !shape.shape {
    %0 = shape_of %a : !shape.value_shape -> !shape.shape
    return %0 : !shape.shape
  }
} mapping { my.op = @same }
// -----
shape.function_library @lib {
  func @same(%a: tensor<?xindex>) -> !shape.shape {
    %0 = shape_of %a : tensor<?xindex> -> !shape.shape
    return %0 : !shape.shape
  }
} mapping { my.op = @same }

func.func @f(%n: index, %t: tensor<?xf32>) {
  bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%n: index) {
  bufferization.alloc_tensor(%n) size_hint = %n : tensor<?x4xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>) {
  bufferization.alloc_tensor() copy(%t) {memory_space = 1} : tensor<?xf32>
  return
}
// -----
func.func @f(%n: index) {
  bufferization.alloc_tensor() size_hint = %n : tensor<?x1xf32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%n: index, %t: tensor<f32>) {
  bufferization.alloc_tensor(%n) copy(%t) : tensor<f32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  bufferization.clone %m : memref<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<4xf32>, %c: i1, %b: memref<2xf32>) {
  %r:2 = bufferization.dealloc (%a : memref<4xf32>) if (%c) retain (%b, %b : memref<2xf32>, memref<2xf32>)
  return
}
// -----
func.func @f(%a: memref<4xf32>, %c: i1) {
  bufferization.dealloc (%a, %a : memref<4xf32>, memref<4xf32>) if (%c) // error: wrong-count
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  bufferization.dealloc_tensor %t : tensor<4xf32>
  return
}
// -----
func.func @f(%a: tensor<4xf32>, %b: tensor<?xf32>) {
  bufferization.materialize_in_destination %a in %b : (tensor<4xf32>, tensor<?xf32>) -> tensor<?xf32>
  return
}
// -----
func.func @f(%a: tensor<4xf32>, %b: memref<4xf32>) {
  bufferization.materialize_in_destination %a in restrict writable %b : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}
// -----
func.func @f(%a: tensor<4xf32>, %b: memref<4xf32>) {
  bufferization.materialize_in_destination %a in restrict %b : (tensor<4xf32>, memref<4xf32>) -> () // error: destination-mismatch
  return
}
// -----
func.func @f(%a: tensor<4xi64>, %b: tensor<?xf32>) {
  bufferization.materialize_in_destination %a in %b : (tensor<4xi64>, tensor<?xf32>) -> tensor<?xf32> // error: type-relation
  return
}
// -----
func.func @f(%a: tensor<4xf32>, %b: memref<1xf32>) {
  bufferization.materialize_in_destination %a in writable %b : (tensor<4xf32>, memref<1xf32>) -> () // error: destination-mismatch
  return
}
// -----
func.func @f(%a: tensor<4xf32>, %b: tensor<?xf32>) {
  bufferization.materialize_in_destination %a in %b : (tensor<4xf32>, tensor<?xf32>) -> tensor<f32> // error: destination-mismatch
  return
}
// -----
func.func @f(%a: tensor<4xf32>, %b: tensor<?xf32>) {
  bufferization.materialize_in_destination %a in %b : (tensor<4xf32>, tensor<?xf32>) -> () // error: destination-mismatch
  return
}
// -----
func.func @f(%a: tensor<4xf32>, %b: memref<4xf32>) {
  bufferization.materialize_in_destination %a in restrict writable %b : (tensor<4xf32>, memref<4xf32>) -> tensor<4xf32> // error: destination-mismatch
  return
}
// -----
func.func @f(%t: tensor<4x?xf32>) {
  bufferization.to_buffer %t read_only : tensor<4x?xf32> to memref<4x?xf32, 1>
  return
}
// -----
func.func @f(%m: memref<*xf32>) {
  bufferization.to_tensor %m : memref<*xf32> to tensor<*xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  bufferization.to_tensor %m restrict : memref<4xf32> to tensor<4xf32>
  return
}

%m = memref.alloca() : memref<4xf32> // error: wrong-parent
// -----
// Only the strides tell which dimension of size 1 was dropped.
func.func @f(%m: memref<4x4x4xf32>) {
  %a = memref.subview %m[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<4x4x4xf32> to memref<1x4xf32, strided<[16, 1]>>
  %b = memref.subview %m[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<4x4x4xf32> to memref<1x4xf32, strided<[4, 1]>>
  return
}
// -----
func.func @f(%m: memref<4x4x4xf32>) {
  %a = memref.subview %m[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<4x4x4xf32> to memref<1x4xf32, strided<[8, 1]>> // error: layout-mismatch
  return
}
// -----
// This layout is the identity, though it is written with strides.
func.func @f(%m: memref<64xi8, strided<[1]>>, %at: index) {
  %v = memref.view %m[%at][] : memref<64xi8, strided<[1]>> to memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<f32>) {
  %old = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%x: f32):
    %y = func.call @g(%x) : (f32) -> f32 // error: impure-region
    memref.atomic_yield %y : f32
  }
  return
}
func.func private @g(f32) -> f32

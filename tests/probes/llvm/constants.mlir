func.func @f() {
  %0 = llvm.mlir.constant(1 : i32) : i32
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(1 : index) : i64
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(1.0 : f32) : f32
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(1.0 : f8E4M3FN) : i8
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant("hi") : !llvm.array<2 x i8>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(dense<1.0> : vector<4xf32>) : vector<4xf32>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(dense<[1, 2, 3, 4]> : vector<4xi32>) : vector<4xi32>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(dense<1.0> : vector<[4]xf32>) : vector<[4]xf32>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(dense<1> : tensor<2x4xi32>) : !llvm.array<2 x vector<4xi32>>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant([1 : i32, 2.0 : f32]) : !llvm.struct<(i32, f32)>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant([[1 : i32, 2.0 : f32], #llvm.zero]) : !llvm.array<2 x struct<(i32, f32)>>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant([1 : i32, 2.0 : f32]) : !llvm.struct<(i32, i1)> // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant([[1 : i32, 2.0 : f32], #llvm.zero]) : !llvm.array<4 x f32> // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant([1 : i32, 2.0 : f32]) : !llvm.struct<(si32, f32)> // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant([1 : i32, 2.0 : f32]) : vector<4xindex> // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(dense<1> : tensor<2x4xi32>) : i8 // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = "llvm.mlir.constant"() <{value = [[1 : i32, 2.000000e+00 : f32], #llvm.zero]}> : () -> !llvm.target<"spirv.Event"> // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(1.0 : f32) : i1 // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(1 : i32) : f16 // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(dense<1.0> : vector<4xf32>) : vector<2xf32> // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(dense<[1, 2, 3, 4]> : vector<4xi32>) : vector<4xindex> // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant(1 : index) : !llvm.struct<"s", opaque> // error: llvm-constant
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.constant("hi") : i24 // error: llvm-constant
  return
}

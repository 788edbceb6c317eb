func.func @f() {
  %0 = llvm.mlir.undef : !llvm.struct<packed (i8, struct<(f32, ptr<3>)>, array<2 x vector<4xi32>>)>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.undef : !llvm.struct<"pair", (i32, !llvm.ptr)>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.undef : !llvm.struct<"loop", (i32, array<0 x struct<"loop">>)>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.poison : !llvm.target<"image", i32, f32, 0, 1>
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.zero : !llvm.ptr
  return
}
// -----
func.func @f(%n: i32) {
  %0 = llvm.alloca %n x !llvm.struct<"pair", (i32, f32)> : (i32) -> !llvm.ptr
  %1 = llvm.getelementptr %0[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"pair", (i32, f32)>
  return
}
// -----
func.func @f() {
  %0 = "some.op"() : () -> !llvm.func<i32 (ptr, !llvm.void, ...)> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = llvm.mlir.undef : !llvm.struct<"loop", (!llvm.metadata, array<0 x struct<"loop">>)> // error: invalid-type
  return
}
// -----
func.func @f(%n: i32) {
  %0 = llvm.alloca %n x !llvm.struct<"pair", (i32)> : (i32) -> !llvm.ptr
  %1 = llvm.getelementptr %0[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"pair", (i32, f32)> // error: invalid-type
  return
}

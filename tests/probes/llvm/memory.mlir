func.func @f(%a: i64) {
  %0 = llvm.alloca %a x !llvm.struct<(i32, array<4 x f32>)> {alignment = 8 : i64} : (i64) -> !llvm.ptr
  return
}
// -----
func.func @f(%a: i32) {
  %0 = llvm.alloca inalloca %a x f32 : (i32) -> !llvm.ptr<5>
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i64, %c: i32) {
  %0 = llvm.getelementptr inbounds %a[%b, 1, %c] : (!llvm.ptr, i64, i32) -> !llvm.ptr, !llvm.struct<(i32, array<4 x f32>)>
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.getelementptr %a[2] : (!llvm.ptr) -> !llvm.ptr, f32
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.getelementptr nuw %a[0, 1] : (!llvm.ptr) -> !llvm.ptr, vector<4xf32>
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.load %a : !llvm.ptr -> f32
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.load %a dereferenceable<bytes = 4> : !llvm.ptr -> !llvm.ptr
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.load volatile %a atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  return
}
// -----
func.func @f(%a: f32, %b: !llvm.ptr) {
  llvm.store %a, %b atomic release {alignment = 4 : i64} : f32, !llvm.ptr
  return
}
// -----
func.func @f(%a: !llvm.struct<(i32, array<4 x f32>)>, %b: !llvm.ptr) {
  llvm.store %a, %b : !llvm.struct<(i32, array<4 x f32>)>, !llvm.ptr
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32) {
  %0 = llvm.atomicrmw add %a, %b monotonic : !llvm.ptr, i32
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: f32) {
  %0 = llvm.atomicrmw fadd %a, %b seq_cst : !llvm.ptr, f32
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: !llvm.ptr) {
  %0 = llvm.atomicrmw xchg %a, %b acquire : !llvm.ptr, !llvm.ptr
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32, %c: i32) {
  %0 = llvm.cmpxchg %a, %b, %c acq_rel monotonic : !llvm.ptr, i32
  return
}
// -----
func.func @f() {
  llvm.fence syncscope("agent") seq_cst
  return
}
// -----
func.func @f(%a: vector<4x!llvm.ptr>, %b: vector<4xi1>, %c: vector<4xf32>) {
  %0 = llvm.intr.masked.gather %a, %b, %c {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4x!llvm.ptr>, %c: vector<4xi1>) {
  llvm.intr.masked.scatter %a, %b, %c {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: !llvm.ptr, %c: i64) {
  "llvm.intr.memcpy"(%a, %b, %c) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  return
}
// -----
func.func @f(%arg0: !llvm.ptr, %arg1: i64, %arg2: i32) {
  %0 = "llvm.getelementptr"(%arg0, %arg1, %arg2) <{elem_type = !llvm.struct<(i32, array<4 x f32>)>, noWrapFlags = 3 : i32, rawConstantIndices = array<i32: -1, 1, -2147483648>}> : (!llvm.ptr, i64, i32) -> !llvm.ptr // error: llvm-aggregate
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i64, %c: i32) {
  %0 = llvm.getelementptr inbounds_flag %a[%b, 1, %c] : (!llvm.ptr, i64, i32) -> !llvm.ptr, !llvm.struct<(i32, array<4 x f32>)> // error: llvm-aggregate
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32, %c: i32) {
  %0 = llvm.cmpxchg %a, %b, %c acq_rel acq_rel : !llvm.ptr, i32 // error: llvm-atomic
  return
}
// -----
func.func @f() {
  llvm.fence syncscope("agent") monotonic // error: llvm-atomic
  return
}
// -----
func.func @f(%a: f32, %b: !llvm.ptr) {
  llvm.store %a, %b atomic release {} : f32, !llvm.ptr // error: llvm-atomic
  return
}
// -----
func.func @f(%a: i1, %b: !llvm.ptr) {
  llvm.store %a, %b atomic release {alignment = 4 : i64} : i1, !llvm.ptr // error: llvm-atomic
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.load volatile %a atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32> // error: llvm-atomic
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i1) {
  %0 = llvm.atomicrmw fadd %a, %b seq_cst : !llvm.ptr, i1 // error: llvm-atomic
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i1, %c: i1) {
  %0 = llvm.cmpxchg %a, %b, %c acq_rel monotonic : !llvm.ptr, i1 // error: llvm-atomic
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: f32) {
  %0 = llvm.atomicrmw _and %a, %b seq_cst : !llvm.ptr, f32 // error: llvm-atomic
  return
}

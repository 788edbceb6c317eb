func.func @f(%a: i32, %b: i32) {
  %0 = llvm.add %a, %b overflow<nsw> : i32
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>) {
  %0 = llvm.fmul %a, %b {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = llvm.icmp "slt" %a, %b : i32
  %1 = llvm.select %0, %a, %b : i1, i32
  return
}
// -----
func.func @f(%a: vector<4x!llvm.ptr>, %b: vector<4x!llvm.ptr>) {
  %0 = llvm.icmp "eq" %a, %b : vector<4x!llvm.ptr>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>) {
  %0 = llvm.fcmp "olt" %a, %b : vector<4xf32>
  return
}
// -----
func.func @f(%a: i16) {
  %0 = llvm.sext %a : i16 to i32
  return
}
// -----
func.func @f(%a: vector<4xi32>) {
  %0 = llvm.zext nneg %a : vector<4xi32> to vector<4xi64>
  return
}
// -----
func.func @f(%a: i64) {
  %0 = llvm.trunc %a : i64 to i32
  return
}
// -----
func.func @f(%a: f32) {
  %0 = llvm.fpext %a : f32 to f64
  return
}
// -----
func.func @f(%a: f32) {
  %0 = llvm.bitcast %a : f32 to i32
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.bitcast %a : !llvm.ptr to !llvm.ptr
  return
}
// -----
func.func @f(%a: vector<4x!llvm.ptr>) {
  %0 = llvm.bitcast %a : vector<4x!llvm.ptr> to vector<4x!llvm.ptr>
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.ptrtoint %a : !llvm.ptr to i64
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.addrspacecast %a : !llvm.ptr to !llvm.ptr<1>
  return
}
// -----
func.func @f(%a: f32) {
  %0 = llvm.intr.sincos(%a) : (f32) -> !llvm.struct<(f32, f32)>
  return
}
// -----
func.func @f(%a: f32, %b: f32, %c: f32) {
  %0 = llvm.intr.fma(%a, %b, %c) : (f32, f32, f32) -> f32
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.bitcast %a : !llvm.ptr to f16 // error: cast-incompatible
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = llvm.bitcast %a : !llvm.ptr to vector<4x!llvm.ptr> // error: cast-incompatible
  return
}
// -----
func.func @f(%a: vector<4xi32>) {
  %0 = llvm.zext nneg %a : vector<4xi32> to vector<4xi32> // error: cast-incompatible
  return
}
// -----
func.func @f(%a: vector<4xi32>) {
  %0 = llvm.sext %a : vector<4xi32> to i32 // error: cast-incompatible
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = llvm.fcmp "olt" %a, %b : vector<0xf32> // error: invalid-type
  return
}

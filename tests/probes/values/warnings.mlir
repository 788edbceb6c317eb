func.func @f(%x: i8) {
  %c = arith.constant 0 : i8
  %r = arith.remsi %x, %c : i8 // warning: division-by-zero
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant dense<[1, 0]> : vector<2xi8>
  %r = arith.divui %c, %c : vector<2xi8> // warning: division-by-zero
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.subi %x, %x : i8
  %r = arith.floordivsi %x, %c : i8 // warning: division-by-zero
  return
}
// -----
func.func @f(%x: i8) {
  %c = index.constant 0
  %r = index.divs %c, %c // warning: division-by-zero
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 0 : index
  %r = affine.apply affine_map<()[s] -> (8 floordiv s)>()[%c] // warning: division-by-zero
  return
}
// -----
func.func @f(%x: i8) {
  %c = spirv.Constant 0 : i8
  %r = spirv.UMod %x, %c : i8 // warning: division-by-zero
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 0.0 : f32
  %r = arith.divf %c, %c : f32
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant -1 : i8
  %r = arith.shrui %x, %c : i8 // warning: shift-past-width
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 7 : i8
  %r = arith.shrui %x, %c : i8
  return
}
// -----
func.func @f(%x: i8) {
  %c = spirv.Constant 8 : i32
  %r = spirv.ShiftLeftLogical %x, %c : i8, i32 // warning: shift-past-width
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant -1 : i8
  %r = arith.muli %c, %c overflow<nsw, nuw> : i8 // warning: violated-flag
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant -1 : i8
  %r = arith.muli %c, %c overflow<nsw> : i8
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 5 : i8
  %r = arith.shli %c, %c overflow<nsw> : i8 // warning: violated-flag
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 1 : i8
  %r = arith.shrsi %c, %c exact : i8 // warning: violated-flag
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 7 : i8
  %d = arith.constant 2 : i8
  %r = arith.divui %c, %d exact : i8 // warning: violated-flag
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 200 : i32
  %r = arith.trunci %c overflow<nsw> : i32 to i8 // warning: violated-flag
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 200 : i32
  %r = arith.trunci %c overflow<nuw> : i32 to i8
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant -0.5 : f32
  %r = arith.fptoui %c : f32 to i8
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant -1.0 : f32
  %r = arith.fptoui %c : f32 to i8 // warning: float-out-of-range
  return
}
// -----
func.func @f(%x: i8) {
  %c = spirv.Constant 0x7FC00000 : f32
  %r = spirv.ConvertFToS %c : f32 to i32 // warning: float-out-of-range
  return
}
// -----
func.func @f(%x: i8) {
  %c = arith.constant 9.0 : f32
  %e = math.exp %c : f32
  %r = arith.fptosi %e : f32 to i8
  return
}

func.func @f(%a: i32, %b: i1) {
  %0 = nvvm.vote.sync ballot %a, %b -> i32
  return
}
// -----
func.func @f(%a: i32, %b: f32, %c: i32, %d: i32) {
  %0 = nvvm.shfl.sync bfly %a, %b, %c, %d : f32 -> f32
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32, %d: i32) {
  %0 = nvvm.shfl.sync up %a, %b, %c, %d {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  return
}
// -----
func.func @f(%a: i32, %b: i64) {
  %0 = nvvm.match.sync all %a, %b : i64 -> !llvm.struct<(i32, i1)>
  return
}
// -----
func.func @f(%a: f32, %b: i32) {
  %0 = nvvm.redux.sync fmin %a, %b {abs = true} : f32 -> f32
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = nvvm.redux.sync add %a, %b : i32 -> i32
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  nvvm.barrier id = %a number_of_threads = %b
  return
}
// -----
func.func @f() {
  nvvm.setmaxregister increase 64
  return
}
// -----
func.func @f(%b: i32, %c: i32, %a: i32) {
  %0 = nvvm.prmt #nvvm.permute_mode<f4e> %a, %b, %c : i32
  return
}
// -----
func.func @f() {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
  return
}
// -----
func.func @f() {
  nvvm.setmaxregister increase -1 // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%c: i32, %a: i32) {
  %0 = nvvm.prmt #nvvm.permute_mode<f4e> %a, %c : i32 // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%a: i32, %b: i1) {
  %0 = nvvm.vote.sync any %a, %b -> i32 // error: nvvm-intrinsic
  return
}

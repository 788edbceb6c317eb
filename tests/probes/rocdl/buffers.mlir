func.func @f(%a: vector<4xi32>, %b: i32, %c: i32, %d: i32) {
  %0 = rocdl.raw.buffer.load %a, %b, %c, %d : f32
  return
}
// -----
func.func @f(%v: vector<2xf32>, %a: vector<4xi32>, %b: i32, %c: i32, %d: i32) {
  rocdl.raw.buffer.store %v, %a, %b, %c, %d : vector<2xf32>
  return
}
// -----
func.func @f(%v: f32, %a: vector<4xi32>, %b: i32, %c: i32, %d: i32) {
  rocdl.raw.buffer.atomic.fadd %v, %a, %b, %c, %d : f32
  return
}
// -----
func.func @f(%v: i32, %a: vector<4xi32>, %b: i32, %c: i32, %d: i32) {
  rocdl.raw.buffer.atomic.smax %v, %a, %b, %c, %d : i32
  return
}
// -----
func.func @f(%v: f32, %a: vector<4xi32>, %b: i32, %c: i32, %d: i32) {
  rocdl.raw.buffer.atomic.fmax %v, %a, %b, %c, %d : f32
  return
}
// -----
func.func @f(%v: i32, %a: vector<4xi32>, %b: i32, %c: i32, %d: i32) {
  rocdl.raw.buffer.atomic.umin %v, %a, %b, %c, %d : i32
  return
}
// -----
func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) {
  %0 = "rocdl.raw.buffer.load"(%arg0, %arg1, %arg2, %arg3) : (vector<0xi32>, i32, i32, i32) -> f32 // error: invalid-type
  return
}

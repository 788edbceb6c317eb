func.func @f(%a: f32, %b: f32, %c: f32) {
  %0 = spirv.GL.FClamp %a, %b, %c : f32
  return
}
// -----
func.func @f(%a: vector<2xi32>, %b: vector<2xi32>, %c: vector<2xi32>) {
  %0 = spirv.GL.UClamp %a, %b, %c : vector<2xi32>
  return
}
// -----
func.func @f(%a: f32, %b: f32, %c: f32) {
  %0 = spirv.GL.Fma (%a, %b, %c) : (f32, f32, f32) -> f32
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.GL.Exp %a : f32
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  %0 = spirv.GL.Pow %a, %b : vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xi32>) {
  %0 = spirv.GL.Ldexp %a : vector<2xf32>, %b : vector<2xi32> -> vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  %0 = spirv.GL.FrexpStruct %a : vector<2xf32> -> !spirv.struct<(vector<2xf32>, vector<2xi32>)>
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32, i32)>
  return
}
// -----
func.func @f(%a: f32, %b: f32, %c: f32) {
  %0 = spirv.GL.FMix %a : f32, %b : f32, %c : f32 -> f32
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  %0 = spirv.GL.Distance %a, %b : vector<2xf32>, vector<2xf32> -> f32
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  %0 = spirv.GL.Length %a : vector<2xf32> -> f32
  return
}
// -----
func.func @f(%a: vector<3xf32>, %b: vector<3xf32>) {
  %0 = spirv.GL.Cross %a, %b : vector<3xf32>
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.GL.FindUMsb %a : i32
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  %0 = spirv.GL.PackHalf2x16 %a : vector<2xf32> -> i32
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.GL.UnpackSnorm4x8 %a : i32 -> vector<4xf32>
  return
}
// -----
func.func @f(%a: f32, %b: f32, %c: f32) {
  %0 = spirv.CL.fma %a, %b, %c : f32
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.CL.s_max %a, %b : i32
  return
}
// -----
func.func @f(%a: !spirv.ptr<i8, UniformConstant>, %b: i32, %c: f32) {
  %0 = spirv.CL.printf %a %b, %c : !spirv.ptr<i8, UniformConstant>, i32, f32 -> i32
  return
}
// -----
func.func @f(%a: f64, %b: vector<2xi32>) {
  %0 = spirv.GL.Ldexp %a : f64, %b : vector<2xi32> -> f64 // error: spirv-arithmetic
  return
}
// -----
func.func @f(%arg0: vector<2xf32>, %arg1: i64) {
  %0 = "spirv.GL.Ldexp"(%arg0, %arg1) : (vector<2xf32>, i64) -> vector<2xf32> // error: spirv-arithmetic
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32, i8)> // error: spirv-arithmetic
  return
}

func.func @f(%a: i32, %b: i32) {
  %0 = spirv.IAdd %a, %b : i32
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>) {
  %0 = spirv.FMul %a, %b : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  %0 = spirv.FNegate %a : vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xi32>, %b: vector<2xi32>) {
  %0 = spirv.UMod %a, %b : vector<2xi32>
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i32)>
  return
}
// -----
func.func @f(%a: vector<2xi32>, %b: vector<2xi32>) {
  %0 = spirv.ISubBorrow %a, %b : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  return
}
// -----
func.func @f(%a: i16, %b: i16) {
  %0 = spirv.SMulExtended %a, %b : !spirv.struct<(i16, i16)>
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.UMulExtended %a, %b : !spirv.struct<(i32, i32)>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: f32) {
  %0 = spirv.VectorTimesScalar %a, %b : (vector<4xf32>, f32) -> vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>) {
  %0 = spirv.Dot %a, %b : vector<4xf32> -> f32
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.SDot %a, %b, <PackedVectorFormat4x8Bit> : i32 -> i32
  return
}
// -----
func.func @f(%a: vector<4xi8>, %b: vector<4xi8>) {
  %0 = spirv.UDot %a, %b : vector<4xi8> -> i32
  return
}
// -----
func.func @f(%a: vector<2xi16>, %b: vector<2xi16>, %c: i64) {
  %0 = spirv.SUDotAccSat %a, %b, %c : vector<2xi16> -> i64
  return
}
// -----
func.func @f(%a: i32, %b: i16) {
  %0 = spirv.ShiftLeftLogical %a, %b : i32, i16
  return
}
// -----
func.func @f(%a: vector<2xi32>, %b: vector<2xi8>) {
  %0 = spirv.ShiftRightArithmetic %a, %b : vector<2xi32>, vector<2xi8>
  return
}
// -----
func.func @f(%a: vector<2xi32>, %b: vector<2xi32>, %c: i32, %d: i8) {
  %0 = spirv.BitFieldInsert %a, %b, %c, %d : vector<2xi32>, i32, i8
  return
}
// -----
func.func @f(%a: i32, %c: i32, %d: i8) {
  %0 = spirv.BitFieldSExtract %a, %c, %d : i32, i32, i8
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.BitCount %a : i32
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.BitwiseAnd %a, %b : i32
  return
}
// -----
func.func @f(%a: vector<2xi32>, %b: vector<2xi32>) {
  %0 = spirv.IEqual %a, %b : vector<2xi32>
  return
}
// -----
func.func @f(%a: f32, %b: f32) {
  %0 = spirv.FOrdLessThan %a, %b : f32
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  %0 = spirv.IsNan %a : vector<2xf32>
  return
}
// -----
func.func @f(%a: i1, %b: i1) {
  %0 = spirv.LogicalAnd %a, %b : i1
  return
}
// -----
func.func @f(%a: vector<2xi1>) {
  %0 = spirv.LogicalNot %a : vector<2xi1>
  return
}
// -----
func.func @f(%a: vector<2xi1>, %b: vector<2xf32>, %c: vector<2xf32>) {
  %0 = spirv.Select %a, %b, %c : vector<2xi1>, vector<2xf32>
  return
}
// -----
func.func @f(%a: i1, %b: !spirv.ptr<f32, Function>, %c: !spirv.ptr<f32, Function>) {
  %0 = spirv.Select %a, %b, %c : i1, !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f(%a: i1) {
  spirv.KHR.AssumeTrue %a
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.LogicalNot %a : vector<0xi1> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i64) {
  %0 = spirv.SUDotAccSat %a, %b, %c : i32 -> i64 // error: spirv-arithmetic
  return
}
// -----
func.func @f(%a: vector<3xf32>, %b: f32) {
  %0 = spirv.VectorTimesScalar %a, %b : (vector<3xf32>, f32) -> vector<4xf32> // error: spirv-arithmetic
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i8)> // error: spirv-arithmetic
  return
}
// -----
func.func @f(%a: vector<2xi1>, %b: i1, %c: i1) {
  %0 = spirv.Select %a, %b, %c : vector<2xi1>, i1 // error: spirv-arithmetic
  return
}
// -----
func.func @f(%a: vector<8xi8>, %b: vector<8xi8>) {
  %0 = spirv.UDot %a, %b : vector<8xi8> -> i32 // error: spirv-arithmetic
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: f64) {
  %0 = spirv.VectorTimesScalar %a, %b : (vector<4xf32>, f64) -> vector<4xf32> // error: spirv-arithmetic
  return
}
// -----
func.func @f(%arg0: i32, %arg1: i64) {
  %0 = "spirv.IAddCarry"(%arg0, %arg1) : (i32, i64) -> !spirv.struct<(i32, i32)> // error: spirv-arithmetic
  return
}

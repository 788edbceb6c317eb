func.func @f(%a: !spirv.struct<(f32, !spirv.array<4 x i32>)>) {
  %0 = spirv.CompositeExtract %a[1 : i32, 3 : i32] : !spirv.struct<(f32, !spirv.array<4 x i32>)>
  %1 = spirv.IAdd %0, %0 : i32
  return
}
// -----
func.func @f(%a: !spirv.matrix<2 x vector<3xf32>>) {
  %0 = spirv.CompositeExtract %a[1 : i32, 2 : i32] : !spirv.matrix<2 x vector<3xf32>>
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>) {
  %0 = spirv.CompositeExtract %a[1 : i32] : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
  return
}
// -----
func.func @f(%a: f32, %b: vector<4xf32>) {
  %0 = spirv.CompositeInsert %a, %b[2 : i32] : f32 into vector<4xf32>
  return
}
// -----
func.func @f(%a: i32, %b: !spirv.struct<(f32, !spirv.array<4 x i32>)>) {
  %0 = spirv.CompositeInsert %a, %b[1 : i32, 0 : i32] : i32 into !spirv.struct<(f32, !spirv.array<4 x i32>)>
  return
}
// -----
func.func @f(%a: f32, %b: f32) {
  %0 = spirv.CompositeConstruct %a, %b : (f32, f32) -> vector<2xf32>
  return
}
// -----
func.func @f(%a: f32, %b: vector<3xf32>) {
  %0 = spirv.CompositeConstruct %a, %b : (f32, vector<3xf32>) -> vector<4xf32>
  return
}
// -----
func.func @f(%a: f32, %b: !spirv.array<4 x i32>) {
  %0 = spirv.CompositeConstruct %a, %b : (f32, !spirv.array<4 x i32>) -> !spirv.struct<(f32, !spirv.array<4 x i32>)>
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeConstruct %a : (i32) -> !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  %0 = spirv.VectorShuffle [0 : i32, 4 : i32, -1 : i32] %a, %b : vector<2xf32>, vector<3xf32> -> vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: i32) {
  %0 = spirv.VectorExtractDynamic %a[%b] : vector<4xf32>, i32
  return
}
// -----
func.func @f(%a: vector<4xf32>, %c: f32, %b: i32) {
  %0 = spirv.VectorInsertDynamic %c, %a[%b] : vector<4xf32>, i32
  return
}
// -----
func.func @f(%a: !spirv.arm.tensor<2x3xi32>) {
  %0 = spirv.CompositeExtract %a[3 : i32] : !spirv.arm.tensor<2x3xi32>
  return
}
// -----
func.func @f(%a: !spirv.rtarray<f32>) {
  %0 = spirv.CompositeExtract %a[3 : i32] : !spirv.rtarray<f32>
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeConstruct %a, %a : (i32, i32) -> !spirv.arm.tensor<2xi32>
  return
}
// -----
func.func @f(%a: vector<3xf32>) {
  %0 = spirv.CompositeConstruct %a, %a : (vector<3xf32>, vector<3xf32>) -> !spirv.matrix<2 x vector<3xf32>>
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeConstruct %a, %a : (!spirv.struct<()>, !spirv.struct<()>) -> !spirv.matrix<2 x !spirv.struct<()>> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeExtract %a[1 : i32, 2 : i32] : !spirv.matrix<2 x si32> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeExtract %a[1 : i32, 2 : i32] : !spirv.matrix<2 x vector<3xi1>> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeConstruct %a : (i32) -> !spirv.arm.tensor<2x3xi32> // error: spirv-composite
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  %0 = spirv.VectorShuffle [0 : i32, 4 : i32, -2 : i32] %a, %b : vector<2xf32>, vector<3xf32> -> vector<3xf32> // error: spirv-composite
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeExtract %a[3 : i32] : i8 // error: spirv-composite
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeExtract %a[-1 : i32] : !spirv.arm.tensor<2x3xi32> // error: spirv-composite
  return
}
// -----
func.func @f(%a: f32, %b: vector<4xi64>) {
  %0 = spirv.CompositeInsert %a, %b[2 : i32] : f32 into vector<4xi64> // error: spirv-composite
  return
}
// -----
func.func @f(%a: i8, %b: f32) {
  %0 = spirv.CompositeConstruct %a, %b : (i8, f32) -> vector<2xf32> // error: spirv-composite
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.CompositeConstruct %a : (i32) -> vector<4xf32> // error: spirv-composite
  return
}
// -----
func.func @f(%arg0: vector<2xi1>) {
  %0 = "spirv.CompositeExtract"(%arg0) <{indices = [1 : i32]}> : (vector<2xi1>) -> i32 // error: spirv-composite
  return
}

func.func @f(%a: !llvm.struct<(i32, array<4 x f32>)>) {
  %0 = llvm.extractvalue %a[1, 3] : !llvm.struct<(i32, array<4 x f32>)>
  %1 = llvm.fneg %0 : f32
  return
}
// -----
func.func @f(%b: !llvm.struct<(i32, array<4 x f32>)>, %a: i32) {
  %0 = llvm.insertvalue %a, %b[0] : !llvm.struct<(i32, array<4 x f32>)>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>) {
  %0 = llvm.shufflevector %a, %b [0, 5, -1] : vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<[4]xf32>, %b: vector<[4]xf32>) {
  %0 = llvm.shufflevector %a, %b [0, 0] : vector<[4]xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: i32) {
  %0 = llvm.extractelement %a[%b : i32] : vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %c: f32, %b: i32) {
  %0 = llvm.insertelement %c, %a[%b : i32] : vector<4xf32>
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = llvm.insertvalue %a, %b[0] : !llvm.token // error: llvm-aggregate
  return // compiler
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = llvm.insertvalue %a, %b[3] : !llvm.struct<(i32, array<4 x f32>)> // error: llvm-aggregate
  return // compiler
}
// -----
func.func @f(%b: !llvm.struct<(i32, array<4 x vector<4xindex>>)>, %a: i32) {
  %0 = llvm.insertvalue %a, %b[0] : !llvm.struct<(i32, array<4 x vector<4xindex>>)> // error: llvm-aggregate
  return // compiler
}
// -----
func.func @f(%a: !llvm.struct<(memref<4xf32>, array<4 x f32>)>) {
  %0 = llvm.extractvalue %a[1, 3] : !llvm.struct<(memref<4xf32>, array<4 x f32>)> // error: llvm-aggregate
  %1 = llvm.fneg %0 : f32 // compiler
  return
}
// -----
func.func @f(%a: !llvm.struct<(si32, array<4 x f32>)>) {
  %0 = llvm.extractvalue %a[1, 3] : !llvm.struct<(si32, array<4 x f32>)> // error: llvm-aggregate
  %1 = llvm.fneg %0 : f32 // compiler
  return
}
// -----
func.func @f(%b: !llvm.struct<(struct<(index)>, array<4 x f32>)>, %a: !llvm.struct<(index)>) {
  %0 = llvm.insertvalue %a, %b[0] : !llvm.struct<(!llvm.struct<(index)>, array<4 x f32>)> // error: llvm-aggregate
  return // compiler
}
// -----
func.func @f(%arg0: !llvm.struct<(i32, array<4 x f32>)>, %arg1: i32) {
  %0 = "llvm.insertvalue"(%arg0, %arg1) <{position = array<i64: 1>}> : (!llvm.struct<(i32, array<4 x f32>)>, i32) -> !llvm.struct<(i32, array<4 x f32>)> // error: llvm-aggregate
  return
}
// -----
func.func @f(%arg0: !llvm.struct<(i32, array<4 x i32>)>) {
  %0 = "llvm.extractvalue"(%arg0) <{position = array<i64: 1, 3>}> : (!llvm.struct<(i32, array<4 x i32>)>) -> f32 // error: llvm-aggregate
  %1 = "llvm.fneg"(%0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
  return
}

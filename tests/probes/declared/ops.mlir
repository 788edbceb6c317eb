func.func @f(%x: f32) {
  %r = "arith.addf"(%x, %x) : (f32, f32) -> f32
  return
}
// -----
func.func @f(%x: f32) {
  %r = "arith.addf"(%x, %x, %x) : (f32, f32, f32) -> f32  // error: wrong-count
  return
}
// -----
func.func @f(%x: f32) {
  "arith.addf"(%x, %x) : (f32, f32) -> ()  // error: wrong-count
  return
}
// -----
func.func @f() {
  %r = "memref.load"() : () -> f32  // error: wrong-count
  return
}
// -----
func.func @f(%x: f32) {
  %r = "arith.negf"(%x) ({}) : (f32) -> f32  // error: wrong-count
  return
}
// -----
func.func @f(%n: index) {
  %m = "memref.alloc"(%n) : (index) -> memref<?xf32>  // error: segment-sizes
  return
}
// -----
func.func @f(%n: index) {
  %m = "memref.alloc"(%n) <{operandSegmentSizes = array<i32: 1>}> : (index) -> memref<?xf32>  // error: segment-sizes
  return
}
// -----
func.func @f(%n: index) {
  %m = "memref.alloc"(%n) <{operandSegmentSizes = array<i32: 2, -1>}> : (index) -> memref<?xf32>  // error: segment-sizes
  return
}
// -----
func.func @f(%n: index) {
  %m = "memref.alloc"(%n) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf32>
  return
}
// -----
func.func @f(%x: i32) {
  %r = "arith.cmpi"(%x, %x) : (i32, i32) -> i1  // error: missing-attribute
  return
}
// -----
func.func @f(%x: i32) {
  %r = "arith.cmpi"(%x, %x) <{predicate = 10}> : (i32, i32) -> i1  // error: attribute-constraint
  return
}
// -----
func.func @f(%x: i32) {
  %r = "arith.cmpi"(%x, %x) <{predicate = 1 : i32}> : (i32, i32) -> i1  // error: attribute-constraint
  return
}
// -----
func.func @f(%x: i32) {
  %r = "arith.cmpi"(%x, %x) <{predicate = "eq"}> : (i32, i32) -> i1  // error: attribute-constraint
  return
}
// -----
func.func @f(%x: i32) {
  %r = "arith.cmpi"(%x, %x) <{predicate = 9}> : (i32, i32) -> i1
  return
}
// -----
func.func @f(%x: f32) {
  %r = "arith.negf"(%x) <{fastmath = #arith.overflow<nsw>}> : (f32) -> f32  // error: attribute-constraint
  return
}
// -----
func.func @f(%x: ui8) {
  %r = arith.addi %x, %x : ui8  // error: type-constraint
  return
}
// -----
func.func @f(%x: memref<4xf32>) {
  %r = math.exp %x : memref<4xf32>  // error: type-constraint
  return
}
// -----
func.func @f(%x: tensor<4x!other.number>) {
  %r = index.casts %x : tensor<4x!other.number> to index  // error: type-constraint
  return
}
// -----
func.func @f(%x: vector<5xf32>) {
  %r = spirv.FAdd %x, %x : vector<5xf32>  // error: type-constraint
  return
}
// -----
func.func @f(%x: index) {
  %r = llvm.add %x, %x : index  // error: type-constraint
  return
}
// -----
func.func @f(%x: f32, %y: f64) {
  %r = "arith.addf"(%x, %y) : (f32, f64) -> f32  // error: type-relation
  return
}
// -----
func.func @f(%x: tensor<?xf32>) {
  %r = "arith.negf"(%x) : (tensor<?xf32>) -> tensor<4xf32>  // error: type-relation
  return
}
// -----
func.func @f(%x: vector<4xi32>) {
  %r = "arith.cmpi"(%x, %x) <{predicate = 0}> : (vector<4xi32>, vector<4xi32>) -> i1  // error: type-relation
  return
}
// -----
func.func @f(%x: f64, %m: memref<f32>) {
  "memref.store"(%x, %m) : (f64, memref<f32>) -> ()  // error: type-relation
  return
}
// -----
func.func @f(%x: f32) {
  %t = "tensor.from_elements"(%x) : (f32) -> tensor<2xf32>  // error: type-relation
  return
}
// -----
func.func @f(%x: f32, %y: f16) {
  %t = "tensor.from_elements"(%x, %y) : (f32, f16) -> tensor<2xf32>  // error: type-relation
  return
}
// -----
func.func @f(%x: f32) {
  %v = vector.broadcast %x : f32 to vector<4xf16>  // error: type-relation
  return
}
// -----
func.func @f(%x: vector<4xf32>, %n: i32) {
  %r = math.fpowi %x, %n : vector<4xf32>, i32  // error: type-relation
  return
}
// -----
func.func @f(%x: vector<4xf32>, %n: tensor<4xi32>) {
  %r = math.fpowi %x, %n : vector<4xf32>, tensor<4xi32>  // error: type-relation
  return
}
// -----
func.func @f(%x: vector<4xf32>, %n: vector<[4]xi32>) {
  %r = math.fpowi %x, %n : vector<4xf32>, vector<[4]xi32>  // error: type-relation
  return
}
// -----
func.func @f(%x: tensor<4xf32>, %n: tensor<?xi32>) {
  %r = math.fpowi %x, %n : tensor<4xf32>, tensor<?xi32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  %r = tosa.add %a, %b : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>  // error: type-relation
  return
}
// -----
func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  %r = tosa.add %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>  // error: type-relation
  return
}
// -----
func.func @f(%a: tensor<?xf32>, %b: tensor<3xf32>) {
  %r = tosa.add %a, %b : (tensor<?xf32>, tensor<3xf32>) -> tensor<4xf32>  // error: type-relation
  return
}
// -----
func.func @f(%a: tensor<?xf32>, %b: tensor<1xf32>) {
  %r = tosa.add %a, %b : (tensor<?xf32>, tensor<1xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%a: tensor<*xf32>, %b: tensor<2xf32>) {
  %r = tosa.add %a, %b : (tensor<*xf32>, tensor<2xf32>) -> tensor<?xf32>
  return
}
// -----
func.func @f(%x: f32) {
  %r = quant.qcast %x : f32 to tensor<1x!quant.uniform<i8:f32, 0.5>>  // error: type-relation
  return
}
// -----
func.func @f(%w: !shape.witness) {
  "shape.assuming"(%w) ({}) : (!shape.witness) -> ()  // error: invalid-block
  return
}
// -----
%m = "memref.alloc"() : () -> memref<4xf32>
// -----
%n = index.constant 1
%m = "memref.alloc"(%n) <{operandSegmentSizes = array<i64: 1, 0>}> : (index) -> memref<?xf32>  // error: segment-sizes

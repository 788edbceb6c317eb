func.func @f(%t: vector<[4]x[4]xf32>, %i: index) {
  arm_sme.extract_tile_slice %t[%i] : vector<[4]xf32> from vector<[4]x[4]xf32>
  return
}
// -----
func.func @f(%a: vector<[8]xf16>, %b: vector<[8]xf16>, %c: vector<[4]x[4]xf32>) {
  arm_sme.fmopa_2way %a, %b acc(%c) : vector<[8]xf16>, vector<[8]xf16> into vector<[4]x[4]xf32>
  return
}
// -----
func.func @f(%a: vector<[8]xf16>, %b: vector<[1]xf16>, %c: vector<[4]x[4]xf32>) {
  arm_sme.fmopa_2way %a, %b acc(%c) : vector<[8]xf16>, vector<[1]xf16> into vector<[4]x[4]xf32> // error: type-relation
  return
}
// -----
func.func @f(%v: vector<[4]xf32>, %t: vector<[4]x[4]xf32>, %i: index) {
  arm_sme.insert_tile_slice %v, %t[%i] : vector<[4]xf32> into vector<[4]x[4]xf32>
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %k: vector<[4]xi1>, %t: vector<[4]x[4]xf32>, %i: index) {
  arm_sme.load_tile_slice %m[%i, %i], %k, %t, %i : memref<?x?xf32>, vector<[4]xi1>, vector<[4]x[4]xf32>
  return
}
// -----
func.func @f(%m: memref<?x?xi4>, %k: vector<[4]xi1>, %t: vector<[4]x[4]xf32>, %i: index) {
  arm_sme.load_tile_slice %m[%i, %i], %k, %t, %i : memref<?x?xi4>, vector<[4]xi1>, vector<[4]x[4]xf32> // error: type-relation
  return
}
// -----
func.func @f(%a: vector<[4]xf32>, %b: vector<[4]xf32>, %k: vector<[4]xi1>, %c: vector<[4]x[4]xf32>) {
  arm_sme.outerproduct %a, %b acc(%c) masks(%k, %k) : vector<[4]xf32>, vector<[4]xf32>
  return
}
// -----
func.func @f(%a0: vector<[4]xi64>, %a1: vector<[4]xf32>, %a2: vector<[4]xi1>, %a3: vector<[4]x[4]xf32>) {
  "arm_sme.outerproduct"(%a0, %a1, %a2, %a2, %a3) <{kind = #arm_sme.kind<add>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (vector<[4]xi64>, vector<[4]xf32>, vector<[4]xi1>, vector<[4]xi1>, vector<[4]x[4]xf32>) -> vector<[4]x[4]xf32> // error: type-relation
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32, %k: vector<[4]x[4]xi1>) {
  arm_sme.tile_load %m[%i, %i], %x, %k : memref<?x?xf32>, vector<[4]x[4]xf32>
  return
}
// -----
func.func @f(%v: vector<[4]x[4]xf32>, %m: memref<?x?xf32>, %i: index, %k: vector<[4]x[4]xi1>) {
  arm_sme.tile_store %v, %m[%i, %i], %k layout<vertical> : memref<?x?xf32>, vector<[4]x[4]xf32>
  return
}
// -----
func.func @f() {
  arm_sme.zero {tile_id = 0 : i32} : vector<[4]x[4]xf32>
  return
}

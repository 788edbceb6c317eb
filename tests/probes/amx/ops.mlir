func.func @f(%m: memref<?x?xi8>, %i: index) {
  amx.tile_load %m[%i, %i] : memref<?x?xi8> into !amx.tile<16x64xi8>
  return
}
// -----
func.func @f(%m: memref<?xi8>, %i: index, %n: index) {
  amx.tile_load %m[%i], %n : memref<?xi8> into !amx.tile<16x64xi8>
  return
}
// -----
func.func @f(%m: memref<?xi8>, %n: index) {
  amx.tile_load %m[], %n : memref<?xi8> into !amx.tile<4x64xi8> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?x?xi8>, %i: index) {
  amx.tile_load %m[%i] : memref<?x?xi8> into !amx.tile<16x64xi8> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?x?xi8>, %i: index) {
  amx.tile_load %m[%i, %i] : memref<?x?xi8> into !amx.tile<1x1xi8> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<?x?xi8>, %i: index) {
  amx.tile_load %m[%i, %i] : memref<?x?xi8> into !amx.tile<17x64xi8> // error: hardware-limit
  return
}
// -----
func.func @f(%a: !amx.tile<4x16xbf16>, %b: !amx.tile<8x4xbf16>, %c: !amx.tile<4x2xf32>) {
  amx.tile_mulf %a, %b, %c : !amx.tile<4x16xbf16>, !amx.tile<8x4xbf16>, !amx.tile<4x2xf32>
  return
}
// -----
func.func @f(%a: !amx.tile<4x16xbf16>, %b: !amx.tile<8x5xbf16>, %c: !amx.tile<4x2xf32>) {
  amx.tile_mulf %a, %b, %c : !amx.tile<4x16xbf16>, !amx.tile<8x5xbf16>, !amx.tile<4x2xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: !amx.tile<4x16xbf16>, %b: !amx.tile<7x4xbf16>, %c: !amx.tile<4x2xf32>) {
  amx.tile_mulf %a, %b, %c : !amx.tile<4x16xbf16>, !amx.tile<7x4xbf16>, !amx.tile<4x2xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: !amx.tile<4x16xi8>, %b: !amx.tile<4x8xi8>, %c: !amx.tile<4x2xi32>) {
  amx.tile_muli %a zext, %b, %c : !amx.tile<4x16xi8>, !amx.tile<4x8xi8>, !amx.tile<4x2xi32>
  return
}
// -----
func.func @f(%a: !amx.tile<4x1xi8>, %b: !amx.tile<4x8xi8>, %c: !amx.tile<4x2xi32>) {
  amx.tile_muli %a zext, %b, %c : !amx.tile<4x1xi8>, !amx.tile<4x8xi8>, !amx.tile<4x2xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: !amx.tile<4x16xi8>, %b: !amx.tile<4x8xi8>, %c: !amx.tile<4x8xi32>) {
  amx.tile_muli %a zext, %b, %c : !amx.tile<4x16xi8>, !amx.tile<4x8xi8>, !amx.tile<4x8xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %i: index, %t: !amx.tile<16x16xf32>) {
  amx.tile_store %m[%i, %i], %t : memref<?x?xf32>, !amx.tile<16x16xf32>
  return
}
// -----
func.func @f(%m: memref<f32>, %i: index, %t: !amx.tile<16x16xf32>) {
  amx.tile_store %m[%i, %i], %t : memref<f32>, !amx.tile<16x16xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?x?xf32, affine_map<(d0, d1) -> (d0, d1, 0)>>, %i: index, %t: !amx.tile<8x16xf32>) {
  amx.tile_store %m[%i, %i], %t : memref<?x?xf32, affine_map<(d1, d0) -> (d1, d0, 0)>>, !amx.tile<8x16xf32> // error: layout-mismatch
  return
}
// -----
func.func @f() {
  amx.tile_zero : !amx.tile<16x16xf32>
  return
}
// -----
func.func @f() {
  amx.tile_zero : !amx.tile<4x17xf32> // error: hardware-limit
  return
}
// -----
func.func @f() {
  amx.tile_zero : !amx.tile<32x16xf32> // error: hardware-limit
  return
}

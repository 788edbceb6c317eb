func.func @f(%p1: !llvm.ptr<1>, %i32: i32) {
  xevm.blockprefetch2d %p1, %i32, %i32, %i32, %i32, %i32 <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>, %i32: i32) {
  xevm.blockprefetch2d %p1, %i32, %i32, %i32, %i32, %i32 <{elem_size_in_bits = 64 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) // error: hardware-limit
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>, %i32: i32) {
  xevm.blockprefetch2d %p1, %i32, %i32, %i32, %i32, %i32 <{elem_size_in_bits = 16 : i32, tile_width = 8 : i32, tile_height = 8 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) // error: hardware-limit
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>, %i32: i32) {
  %r = xevm.blockload2d %p1, %i32, %i32, %i32, %i32, %i32 <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi16>
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>, %i32: i32) {
  %r = xevm.blockload2d %p1, %i32, %i32, %i32, %i32, %i32 <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 4 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi16> // error: hardware-limit
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>, %i32: i32) {
  %r = xevm.blockload2d %p1, %i32, %i32, %i32, %i32, %i32 <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 1 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi16> // error: hardware-limit
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>, %i32: i32) {
  %r = xevm.blockload2d %p1, %i32, %i32, %i32, %i32, %i32 <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 4 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi16> // error: hardware-limit
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>, %i32: i32, %v8i16: vector<8xi16>) {
  %w = arith.constant 64 : i32
  %p = arith.constant 64 : i32
  xevm.blockstore2d %p1, %w, %i32, %p, %i32, %i32, %v8i16 <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<8xi16>)
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>, %i32: i32, %v8i16: vector<8xi16>) {
  %w = arith.constant 64 : i32
  %p = arith.constant 32 : i32
  xevm.blockstore2d %p1, %w, %i32, %p, %i32, %i32, %v8i16 <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<8xi16>) // error: hardware-limit
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>) {
  %r = xevm.blockload %p1 : (!llvm.ptr<1>) -> vector<16xi8>
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>) {
  %r = xevm.blockload %p1 : (!llvm.ptr<1>) -> vector<16xi16> // error: hardware-limit
  return
}
// -----
func.func @f(%v8i16: vector<8xi16>, %v8i32: vector<8xi32>, %v8f32: vector<8xf32>) {
  %r = xevm.mma %v8i16, %v8i32, %v8f32 {shape = <m = 8, n = 16, k = 16>, types = <d = f32, a = f16, b = f16, c = f32>} : (vector<8xi16>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  return
}
// -----
func.func @f(%v8i16: vector<8xi16>, %v8i32: vector<8xi32>, %v8f32: vector<8xf32>) {
  %r = xevm.mma %v8i16, %v8i32, %v8f32 {shape = <m = 8, n = 16, k = 16>, types = <d = f32, a = f16, b = f16, c = f32>} : (vector<8xi16>, vector<8xi32>, vector<8xf32>) -> vector<4xf32> // error: type-relation
  return
}

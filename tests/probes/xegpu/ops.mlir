func.func @f(%m: memref<32x32xf32, 3>) {
  xegpu.create_nd_tdesc %m : memref<32x32xf32, 3> -> !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<memory_space = slm>>
  return
}
// -----
func.func @f(%m: ui64, %n: index) {
  xegpu.create_nd_tdesc %m, shape : [32, %n], strides : [%n, 1] : ui64 -> !xegpu.tensor_desc<8x16xf32, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>
  return
}
// -----
func.func @f(%m: memref<32x32xf32>, %i: index) {
  xegpu.create_nd_tdesc %m[0, %i] : memref<32x32xf32> -> !xegpu.tensor_desc<8x16xf32>
  return
}
// -----
func.func @f(%m: memref<32x32xf32>) {
  xegpu.create_nd_tdesc %m[0] : memref<32x32xf32> -> !xegpu.tensor_desc<8x16xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<32x32xf32>, %i: index) {
  xegpu.create_nd_tdesc %m[0, %i] : memref<32x32xf32> -> !xegpu.tensor_desc<8x2x16xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<32x32xi8>, %i: index) {
  xegpu.create_nd_tdesc %m[0, %i] : memref<32x32xi8> -> !xegpu.tensor_desc<8x16xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<32x32xf32>) {
  xegpu.create_nd_tdesc %m : memref<32x32xf32> -> !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<memory_space = slm>> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<?xf32>, %v: vector<4xindex>) {
  xegpu.create_tdesc %m, %v : memref<?xf32>, vector<4xindex> -> !xegpu.tensor_desc<4xf32, #xegpu.scatter_tdesc_attr<>>
  return
}
// -----
func.func @f(%m: ui64, %v: vector<4xindex>) {
  xegpu.create_tdesc %m, %v : ui64, vector<4xindex> -> !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>
  return
}
// -----
func.func @f(%m: i32, %v: vector<4xindex>) {
  xegpu.create_tdesc %m, %v : i32, vector<4xindex> -> !xegpu.tensor_desc<1x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<8xf16>, %b: vector<16xf16>) {
  xegpu.dpas %a, %b : vector<8xf16>, vector<16xf16> -> vector<8xf32>
  return
}
// -----
func.func @f(%a: vector<8x16xf16>, %b: vector<8x4x2xf16>, %c: vector<8x4xf32>) {
  xegpu.dpas %a, %b, %c : vector<8x16xf16>, vector<8x4x2xf16>, vector<8x4xf32> -> vector<8x4xf32>
  return
}
// -----
func.func @f(%b: vector<8x16xf16>, %a: vector<8x4x2xf16>, %c: vector<8x1xf32>) {
  xegpu.dpas %b, %a, %c : vector<8x16xf16>, vector<8x4x2xf16>, vector<8x1xf32> -> vector<8x4xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<8x16xf16>, %b: vector<8x4x1xf16>, %c: vector<8x4xf32>) {
  xegpu.dpas %a, %b, %c : vector<8x16xf16>, vector<8x4x1xf16>, vector<8x4xf32> -> vector<8x4xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<8xf16>, %b: vector<16xi16>) {
  xegpu.dpas %a, %b : vector<8xf16>, vector<16xi16> -> vector<8xf32> // error: type-relation
  return
}
// -----
func.func @f(%a0: vector<8xf16>, %a1: vector<17xf16>) {
  "xegpu.dpas"(%a0, %a1) : (vector<8xf16>, vector<17xf16>) -> vector<8xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, %k: vector<4xi1>) {
  xegpu.load %d, %k : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, vector<4xi1> -> vector<4x2xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %v: index, %k: i1) {
  xegpu.load %m[%v], %k : memref<?xf32>, index, i1 -> f32
  return
}
// -----
func.func @f(%m: memref<?xf32>, %v: vector<4xindex>, %k: vector<4xi1>) {
  xegpu.load %m[%v], %k <{chunk_size = 2}> : memref<?xf32>, vector<4xindex>, vector<4xi1> -> vector<4x2xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %v: vector<4xindex>, %k: vector<4xi1>) {
  xegpu.load %m[%v], %k <{chunk_size = 2}> : memref<?xf32>, vector<4xindex>, vector<4xi1> -> vector<3x2xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, %k: i1) {
  xegpu.load %d, %k : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, i1 -> vector<4x2xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<?xf32>, %v: vector<4xindex>, %k: i1) {
  xegpu.load %m[%v], %k <{chunk_size = 2}> : memref<?xf32>, vector<4xindex>, i1 -> vector<4x2xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, %k: vector<4xi1>) {
  xegpu.load %d, %k : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, vector<4xi1> -> vector<4x4xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<?xf32>, %v: index, %k: i1) {
  xegpu.load %m[%v], %k : memref<?xf32>, index, i1 -> i64 // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf32>) {
  xegpu.load_nd %d : !xegpu.tensor_desc<8x16xf32> -> vector<8xf32>
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf32>) {
  xegpu.load_nd %d <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<8x16xf32> -> vector<16x8xf32>
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>>) {
  xegpu.load_nd %d[0, 0] <{packed}> : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>> -> vector<2x4x16x2xf16>
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>>) {
  xegpu.load_nd %d[0] <{packed}> : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>> -> vector<2x4x16x2xf16> // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<?x16xf32>) {
  xegpu.load_nd %d : !xegpu.tensor_desc<?x16xf32> -> vector<8xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x1xf32>) {
  xegpu.load_nd %d : !xegpu.tensor_desc<8x1xf32> -> vector<8xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16>) {
  xegpu.load_nd %d : !xegpu.tensor_desc<8x16xf16> -> vector<8xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>) {
  xegpu.prefetch %d : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>
  return
}
// -----
func.func @f(%m: i64, %v: vector<4xindex>) {
  xegpu.prefetch %m[%v] <{offset_align_byte = 4}> : i64, vector<4xindex>
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16>) {
  xegpu.prefetch_nd %d : !xegpu.tensor_desc<8x16xf16>
  xegpu.prefetch_nd %d : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 1, boundary_check = true>>
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16>) {
  xegpu.prefetch_nd %d <{l1_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<8x16xf16> // error: attribute-constraint
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16>, %i: index) {
  xegpu.prefetch_nd %d[0, %i] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x16xf16>
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<4x16xf16>) {
  xegpu.prefetch_nd %d[0] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<4x16xf16> // error: hardware-limit
  return
}
// -----
func.func @f(%x: vector<2xf32>, %d: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, %k: vector<4xi1>) {
  xegpu.store %x, %d, %k : vector<2xf32>, !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, vector<4xi1>
  return
}
// -----
func.func @f(%x: vector<4xf32>, %m: memref<?xf32>, %v: vector<4xindex>, %k: vector<4xi1>) {
  xegpu.store %x, %m[%v], %k : vector<4xf32>, memref<?xf32>, vector<4xindex>, vector<4xi1>
  return
}
// -----
func.func @f(%x: vector<2xf32>, %m: i64, %v: vector<1xindex>, %k: vector<1xi1>) {
  xegpu.store %x, %m[%v], %k <{chunk_size = 2}> : vector<2xf32>, i64, vector<1xindex>, vector<1xi1>
  return
}
// -----
func.func @f(%x: vector<2xf32>, %m: i64, %v: vector<1xindex>, %k: vector<8xi1>) {
  xegpu.store %x, %m[%v], %k <{chunk_size = 2}> : vector<2xf32>, i64, vector<1xindex>, vector<8xi1> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: f32, %a1: i64, %a2: vector<1xindex>, %a3: vector<1xi1>) {
  "xegpu.store"(%a0, %a1, %a2, %a3) <{chunk_size = 2 : i64}> : (f32, i64, vector<1xindex>, vector<1xi1>) -> () // error: hardware-limit
  return
}
// -----
func.func @f(%x: vector<1xf32>, %m: i64, %v: vector<1xindex>, %k: vector<1xi1>) {
  xegpu.store %x, %m[%v], %k <{chunk_size = 2}> : vector<1xf32>, i64, vector<1xindex>, vector<1xi1> // error: hardware-limit
  return
}
// -----
func.func @f(%x: vector<1xf32>, %d: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, %k: vector<4xi1>) {
  xegpu.store %x, %d, %k : vector<1xf32>, !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, vector<4xi1> // error: hardware-limit
  return
}
// -----
func.func @f(%x: vector<4xi64>, %m: memref<?xf32>, %v: vector<4xindex>, %k: vector<4xi1>) {
  xegpu.store %x, %m[%v], %k : vector<4xi64>, memref<?xf32>, vector<4xindex>, vector<4xi1> // error: hardware-limit
  return
}
// -----
func.func @f(%v: vector<2xf32>, %d: !xegpu.tensor_desc<32xf32>) {
  xegpu.store_nd %v, %d : vector<2xf32>, !xegpu.tensor_desc<32xf32>
  return
}
// -----
func.func @f(%v: vector<8x16xf32>, %d: !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<boundary_check = false>>, %i: index) {
  xegpu.store_nd %v, %d[%i, %i] : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<boundary_check = false>>
  return
}
// -----
func.func @f(%v: vector<8x16xf32>, %d: !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<boundary_check = false>>, %i: index) {
  xegpu.store_nd %v, %d[%i] : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<boundary_check = false>> // error: hardware-limit
  return
}
// -----
func.func @f(%v: vector<2xf32>, %d: !xegpu.tensor_desc<1xf32>) {
  xegpu.store_nd %v, %d : vector<2xf32>, !xegpu.tensor_desc<1xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%v: vector<2xf32>, %d: !xegpu.tensor_desc<33xf32>) {
  xegpu.store_nd %v, %d : vector<2xf32>, !xegpu.tensor_desc<33xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%v: vector<2xf32>, %d: !xegpu.tensor_desc<32xsi32>) {
  xegpu.store_nd %v, %d : vector<2xf32>, !xegpu.tensor_desc<32xsi32> // error: hardware-limit
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16>, %i: index) {
  xegpu.update_nd_offset %d, [0, %i] : !xegpu.tensor_desc<8x16xf16>
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16>) {
  xegpu.update_nd_offset %d, [0] : !xegpu.tensor_desc<8x16xf16> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: !xegpu.tensor_desc<8x0xf16>, %a1: index) {
  "xegpu.update_nd_offset"(%a0, %a1) <{const_offsets = array<i64: 0, -9223372036854775808>}> : (!xegpu.tensor_desc<8x0xf16>, index) -> !xegpu.tensor_desc<8x16xf16> // error: type-relation
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, %v: vector<4xindex>) {
  xegpu.update_offset %d, %v : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, vector<4xindex>
  return
}
// -----
func.func @f(%d: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<>>, %v: vector<4xindex>) {
  xegpu.update_offset %d, %v : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 1>>, vector<4xindex> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: !xegpu.tensor_desc<2x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, %a1: vector<4xindex>) {
  "xegpu.update_offset"(%a0, %a1) : (!xegpu.tensor_desc<2x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, vector<4xindex>) -> !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>> // error: type-relation
  return
}

func.func @f(%v: vector<2x4xf32>) {
  vector.bitcast %v : vector<2x4xf32> to vector<2x8xi16>
  return
}
// -----
func.func @f(%v: vector<2xindex>) {
  vector.bitcast %v : vector<2xindex> to vector<4xi32>
  return
}
// -----
func.func @f(%v: vector<f32>) {
  vector.bitcast %v : vector<f32> to vector<i32>
  return
}
// -----
func.func @f(%v: vector<1x4xf32>) {
  vector.bitcast %v : vector<1x4xf32> to vector<2x8xi16> // error: cast-incompatible
  return
}
// -----
func.func @f(%v: vector<i1>) {
  vector.bitcast %v : vector<i1> to vector<i32> // error: cast-incompatible
  return
}
// -----
func.func @f(%v: vector<1x[4]xf32>) {
  vector.broadcast %v : vector<1x[4]xf32> to vector<2x8x[4]xf32>
  return
}
// -----
func.func @f(%x: f32) {
  vector.broadcast %x : f32 to vector<4xf32>
  return
}
// -----
func.func @f(%a0: vector<1x[4]xf32>) {
  "vector.broadcast"(%a0) : (vector<1x[4]xf32>) -> vector<f32> // error: broadcast-mismatch
  return
}
// -----
func.func @f(%v: vector<1x[4]xf32>) {
  vector.broadcast %v : vector<1x[4]xf32> to vector<2x8x[2]xf32> // error: broadcast-mismatch
  return
}
// -----
func.func @f(%v: vector<1x4xf32>) {
  vector.broadcast %v : vector<1x4xf32> to vector<2x8x[4]xf32> // error: broadcast-mismatch
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %v: vector<4xf32>) {
  vector.compressstore %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %k: vector<4xi1>, %v: vector<2xf32>) {
  vector.compressstore %m[], %k, %v : memref<?xf32>, vector<4xi1>, vector<2xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %v: vector<4xi1>) {
  vector.compressstore %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, vector<4xi1> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?xui8>, %i: index, %k: vector<2xi1>, %v: vector<4xui8>) {
  vector.compressstore %m[%i], %k, %v : memref<?xui8>, vector<2xi1>, vector<4xui8> // error: vector-access
  return
}
// -----
func.func @f() {
  vector.constant_mask [1] : vector<i1>
  return
}
// -----
func.func @f() {
  vector.constant_mask [2, 4] : vector<4x[4]xi1>
  return
}
// -----
func.func @f() {
  vector.constant_mask [] : vector<i1> // error: mask-mismatch
  return
}
// -----
func.func @f() {
  vector.constant_mask [2] : vector<4x[4]xi1> // error: mask-mismatch
  return
}
// -----
func.func @f() {
  vector.constant_mask [0, 4] : vector<4x[4]xi1> // error: mask-mismatch
  return
}
// -----
func.func @f() {
  vector.constant_mask [2, 4] : vector<4x[5]xi1> // error: mask-mismatch
  return
}
// -----
func.func @f() {
  vector.constant_mask [2] : vector<i1> // error: mask-mismatch
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>, %c: f32) {
  vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %a, %b, %c : vector<4xf32>, vector<4xf32> into f32
  return
}
// -----
func.func @f(%a: vector<2x2xi8>, %b: vector<2x2xi8>, %c: vector<2xi32>) {
  vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x2xi8>, vector<2x2xi8> into vector<2xi32>
  return
}
// -----
func.func @f(%a: vector<2x4xf16>, %b: vector<4x[8]xf16>, %c: vector<2x[8]xf32>) {
  vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf16>, vector<4x[8]xf16> into vector<2x[8]xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>, %c: f32) {
  vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["parallel"], kind = #vector.kind<maxnumf>} %a, %b, %c : vector<4xf32>, vector<4xf32> into f32 // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<4xi8>, %b: vector<4xi8>, %c: i8) {
  vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %a, %b, %c : vector<4xi8>, vector<4xi8> into i8 // error: combining-kind
  return
}
// -----
func.func @f(%a: vector<8xf32>, %b: vector<4xf32>, %c: f32) {
  vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %a, %b, %c : vector<8xf32>, vector<4xf32> into f32 // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<[1]xf32>, %c: f32) {
  vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %a, %b, %c : vector<4xf32>, vector<[1]xf32> into f32 // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<2x2xi8>, %b: vector<2x2xi8>, %c: vector<2xi32>) {
  vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x2xi8>, vector<2x2xi8> into vector<2xi32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<2x2xi8>, %b: vector<2x2xi8>, %c: vector<i32>) {
  vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x2xi8>, vector<2x2xi8> into vector<i32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>, %c: f32) {
  vector.contract {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %a, %b, %c : vector<4xf32>, vector<4xf32> into f32 // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4xf32>, %c: f32) {
  vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %a, %b, %c : vector<2x4xf32>, vector<4xf32> into f32 // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<2x2xi8>, %b: vector<2x2xi8>, %c: vector<2xi32>) {
  vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x2xi8>, vector<2x2xi8> into vector<2xi32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<1xf32>, %b: vector<4xf32>, %c: f32) {
  vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %a, %b, %c : vector<1xf32>, vector<4xf32> into f32 // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<2x4xi8>, %b: vector<2x2x2xi8>, %c: vector<2xi32>) {
  vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x4xi8>, vector<2x2x2xi8> into vector<2xi32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<2x4xf16>, %b: vector<4x[4]xf16>, %c: vector<2x[8]xf32>) {
  vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf16>, vector<4x[4]xf16> into vector<2x[8]xf32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%a0: vector<2x2xi8>, %a1: vector<2x2xi8>, %a2: vector<1xi32>) {
  "vector.contract"(%a0, %a1, %a2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<2x2xi8>, vector<2x2xi8>, vector<1xi32>) -> vector<2xi32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%a0: vector<2x2xi8>, %a1: vector<2x2xi8>, %a2: vector<2xi32>) {
  "vector.contract"(%a0, %a1, %a2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<2x2xi8>, vector<2x2xi8>, vector<2xi32>) -> i32 // error: contraction-mismatch
  return
}
// -----
func.func @f(%n: index) {
  vector.create_mask %n, %n : vector<4x2xi1>
  return
}
// -----
func.func @f(%n: index) {
  vector.create_mask %n, %n : vector<i1> // error: mask-mismatch
  return
}
// -----
func.func @f(%n: index) {
  vector.create_mask %n : vector<8x2xi1> // error: mask-mismatch
  return
}
// -----
func.func @f(%v: vector<2x8xf32>) {
  vector.deinterleave %v : vector<2x8xf32> -> vector<2x4xf32>
  return
}
// -----
func.func @f(%m: memref<?x4xf32>, %i: index, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.expandload %m[%i, %i], %k, %v : memref<?x4xf32>, vector<2x4xi1>, vector<2x4xf32> into vector<2x4xf32>
  return
}
// -----
func.func @f(%m: memref<?x4xf32>, %i: index, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.expandload %m[%i], %k, %v : memref<?x4xf32>, vector<2x4xi1>, vector<2x4xf32> into vector<2x4xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?x4xf32>, %i: index, %k: vector<4x4xi1>, %v: vector<4xf32>) {
  vector.expandload %m[%i, %i], %k, %v : memref<?x4xf32>, vector<4x4xi1>, vector<4xf32> into vector<2x4xui8> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?x0xf32>, %i: index, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.expandload %m[%i, %i], %k, %v : memref<?x0xf32>, vector<2x4xi1>, vector<2x4xf32> into vector<4xf32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?x4xf32>, %i: index, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.expandload %m[%i, %i], %k, %v : memref<?x4xf32>, vector<2x4xi1>, vector<2x4xf32> into vector<2x1xf32> // error: vector-access
  return
}
// -----
func.func @f(%v: vector<2x2x[4]xf32>, %i: index) {
  vector.extract %v[1, %i] : vector<[4]xf32> from vector<2x2x[4]xf32>
  return
}
// -----
func.func @f(%v: vector<2x1xf32>) {
  vector.extract %v[1] : f32 from vector<2x1xf32>
  return
}
// -----
func.func @f(%v: vector<2xf32>) {
  vector.extract %v[1] : vector<1xf32> from vector<2xf32>
  return
}
// -----
func.func @f(%v: vector<f32>) {
  vector.extract %v[] : f32 from vector<f32>
  return
}
// -----
func.func @f(%a0: vector<2x2x[4]xf32>, %a1: index) {
  "vector.extract"(%a0, %a1) <{static_position = array<i64: 1, -4>}> : (vector<2x2x[4]xf32>, index) -> vector<[4]xf32> // error: position-mismatch
  return
}
// -----
func.func @f(%v: vector<2x1xf32>) {
  vector.extract %v[2] : f32 from vector<2x1xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%v: vector<2xf32>) {
  vector.extract %v[1, 2] : vector<1xf32> from vector<2xf32> // error: position-mismatch
  return
}
// -----
func.func @f(%v: vector<f32>) {
  vector.extract %v[1] : f32 from vector<f32> // error: position-mismatch
  return
}
// -----
func.func @f(%v: vector<2x1xf32>) {
  vector.extract %v[] : f32 from vector<2x1xf32> // error: position-mismatch
  return
}
// -----
func.func @f(%v: vector<4x[4]x2xf32>) {
  vector.extract_strided_slice %v {offsets = [1, 0], sizes = [2, 4], strides = [1, 1]} : vector<4x[4]x2xf32> to vector<2x[4]x2xf32>
  return
}
// -----
func.func @f(%v: vector<4x[4]x2xf32>) {
  vector.extract_strided_slice %v {offsets = [1, 2], sizes = [2, 4], strides = [1, 1]} : vector<4x[4]x2xf32> to vector<2x[4]x2xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%a0: vector<4x[4]x2xf32>) {
  "vector.extract_strided_slice"(%a0) <{offsets = [1, 0], sizes = [2, 1], strides = [1, 1]}> : (vector<4x[4]x2xf32>) -> vector<2x[4]x2xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%v: vector<4x[4]x2xf32>) {
  vector.extract_strided_slice %v {offsets = [1, 0], sizes = [2], strides = [1, 1]} : vector<4x[4]x2xf32> to vector<2x[4]x2xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%v: vector<4x[4]x4xf32>) {
  vector.extract_strided_slice %v {offsets = [1, 0], sizes = [2, 4], strides = [1, 1]} : vector<4x[4]x4xf32> to vector<2x[4]x2xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%v: vector<4x[4]x2xf32>) {
  vector.extract_strided_slice %v {offsets = [1, 0], sizes = [2, 4], strides = [2, 1]} : vector<4x[4]x2xf32> to vector<2x[4]x2xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  vector.fma %a, %a, %a : vector<4xf32>
  return
}
// -----
func.func @f(%a: f32, %b: f32) {
  vector.from_elements %a, %b : vector<1x2xf32>
  return
}
// -----
func.func @f(%m: memref<?x4xf32>, %i: index, %j: vector<2x4xi32>, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.gather %m[%i, %i] [%j], %k, %v : memref<?x4xf32>, vector<2x4xi32>, vector<2x4xi1>, vector<2x4xf32> into vector<2x4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %j: vector<2x2xi32>, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.gather %m[%i, %i] [%j], %k, %v : memref<?xf32>, vector<2x2xi32>, vector<2x4xi1>, vector<2x4xf32> into vector<2x4xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?x4xf32>, %i: index, %j: vector<2x4xi32>, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.gather %m[%i, %i] [%j], %k, %v : memref<?x4xf32>, vector<2x4xi32>, vector<2x4xi1>, vector<2x4xf32> into vector<2x4xi32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?x4xf32>, %i: index, %j: vector<1x4xi32>, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.gather %m[%i, %i] [%j], %k, %v : memref<?x4xf32>, vector<1x4xi32>, vector<2x4xi1>, vector<2x4xf32> into vector<3x4xf32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?x4xf32>, %i: index, %j: vector<2x4xi32>, %k: vector<2x4xi1>, %v: vector<2x2xf32>) {
  vector.gather %m[%i, %i] [%j], %k, %v : memref<?x4xf32>, vector<2x4xi32>, vector<2x4xi1>, vector<2x2xf32> into vector<2x4xf32> // error: vector-access
  return
}
// -----
func.func @f(%x: vector<4xf32>, %v: vector<2x4xf32>) {
  vector.insert %x, %v[-1] : vector<4xf32> into vector<2x4xf32>
  return
}
// -----
func.func @f(%x: f32, %v: vector<2x4xf32>, %i: index) {
  vector.insert %x, %v[1, %i] : f32 into vector<2x4xf32>
  return
}
// -----
func.func @f(%x: f32, %v: vector<2x4xf32>) {
  vector.insert %x, %v[1] : f32 into vector<2x4xf32> // error: position-mismatch
  return
}
// -----
func.func @f(%a0: f32, %a1: vector<2x4xf32>, %a2: index) {
  "vector.insert"(%a0, %a1, %a2) <{static_position = array<i64: 1, -4611686018427387904>}> : (f32, vector<2x4xf32>, index) -> vector<2x4xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%x: f32, %v: vector<2x1xf32>) {
  vector.insert %x, %v[1, 2] : f32 into vector<2x1xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%x: f32, %v: vector<4xf32>, %i: index) {
  vector.insert %x, %v[1, %i] : f32 into vector<4xf32> // error: position-mismatch
  return
}
// -----
func.func @f(%x: f32, %v: vector<f32>, %i: index) {
  vector.insert %x, %v[1, %i] : f32 into vector<f32> // error: position-mismatch
  return
}
// -----
func.func @f(%a: vector<2x[4]xf32>, %v: vector<2x4x[4]xf32>) {
  vector.insert_strided_slice %a, %v {offsets = [1, 2, 0], strides = [1, 1]} : vector<2x[4]xf32> into vector<2x4x[4]xf32>
  return
}
// -----
func.func @f(%a: vector<2x[4]xf32>, %v: vector<2x4x[4]xf32>) {
  vector.insert_strided_slice %a, %v {offsets = [2, 1, 0], strides = [1, 1]} : vector<2x[4]xf32> into vector<2x4x[4]xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%a: vector<2x[4]xf32>, %v: vector<2x4x[4]xf32>) {
  vector.insert_strided_slice %a, %v {offsets = [1, 2, 0], strides = [1]} : vector<2x[4]xf32> into vector<2x4x[4]xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%a: vector<2x[4]xf32>, %v: vector<2x4x[5]xf32>) {
  vector.insert_strided_slice %a, %v {offsets = [1, 2, 0], strides = [1, 1]} : vector<2x[4]xf32> into vector<2x4x[5]xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%a: vector<2x[4]xf32>, %v: vector<2x4x[4]xf32>) {
  vector.insert_strided_slice %a, %v {offsets = [1, 2, 0], strides = [2, 1]} : vector<2x[4]xf32> into vector<2x4x[4]xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%a: vector<[4]xf32>) {
  vector.interleave %a, %a : vector<[4]xf32> -> vector<[8]xf32>
  return
}
// -----
func.func @f(%m: memref<4x8xf32>, %i: index) {
  vector.load %m[%i, %i] : memref<4x8xf32>, vector<2x4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32, strided<[2]>>, %i: index) {
  vector.load %m[%i] : memref<4xf32, strided<[2]>>, vector<1xf32>
  return
}
// -----
func.func @f(%m: memref<4x8xf32>, %i: index) {
  vector.load %m[%i, %i] : memref<4x8xf32>, vector<2x2x4xf32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  vector.load %m[%i, %i] : memref<4xf32>, vector<2x4xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<4x8xi64>, %i: index) {
  vector.load %m[%i, %i, %i] : memref<4x8xi64>, vector<2x4xi64> // error: index-count
  return
}
// -----
func.func @f(%m: memref<4xf32, strided<[2]>>, %i: index) {
  vector.load %m[%i] : memref<4xf32, strided<[2]>>, vector<8xf32> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<4x1xi8>, %i: index) {
  vector.load %m[%i, %i] : memref<4x1xi8>, vector<2x4xf32> // error: vector-access
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<4xf32>) {
  vector.mask %k {
  %r = vector.reduction <add>, %v : vector<4xf32> into f32
  vector.yield %r : f32
  } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<4xf32>, %x: f32) {
  vector.mask %k { // error: mask-mismatch
  %r = vector.reduction <add>, %v : vector<4xf32> into f32
  vector.yield %x : f32
  } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<4xf32>) {
  vector.mask %k { arith.addf %v, %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32> // error: mask-mismatch
  return
}
// -----
func.func @f(%k: vector<2x[4]xi1>, %a: vector<2x[4]xf32>, %b: vector<[4]xf32>, %c: vector<2xf32>) {
  vector.mask %k { vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x[4]xf32>, vector<[4]xf32> into vector<2xf32> } : vector<2x[4]xi1> -> vector<2xf32>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %m: memref<?xf32>, %i: index, %j: vector<4xi32>, %q: vector<4xi1>, %v: vector<4xf32>) {
  vector.mask %k { vector.gather %m[%i] [%j], %q, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
// -----
func.func @f(%k: vector<2x[4]xi1>, %a: vector<2xf32>, %b: vector<[4]xf32>) {
  vector.mask %k { vector.outerproduct %a, %b : vector<2xf32>, vector<[4]xf32> } : vector<2x[4]xi1> -> vector<2x[4]xf32>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  vector.mask %k { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<4xf32>) {
  vector.mask %k { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
// -----
func.func @f(%k: vector<4xi1>) {
  vector.mask %k { } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %p: f32, %v: vector<4xf32>) {
  vector.mask %k, %p { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32 // error: mask-mismatch
  return
}
// -----
func.func @f(%k: vector<4xi1>, %p: vector<4xf32>, %t: tensor<?xf32>, %i: index, %x: f32) {
  vector.mask %k, %p { vector.transfer_read %t[%i], %x : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
// -----
func.func @f(%k: vector<2xi1>, %v: vector<4xf32>) {
  vector.mask %k { arith.addf %v, %v : vector<4xf32> } : vector<2xi1> -> vector<4xf32> // error: mask-mismatch
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %i: index, %x: f32) {
  vector.mask %k, %p { vector.transfer_read %t[%i], %x : tensor<?xf32>, vector<1xf32> } : vector<4xi1> -> () // error: mask-mismatch
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<8xf32>) {
  vector.mask %k { arith.addf %v, %v : vector<8xf32> } : vector<4xi1> -> vector<4xf32> // error: mask-mismatch
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<2xf32>) {
  vector.mask %k { vector.yield %v : vector<2xf32> } : vector<4xi1> -> () // error: mask-mismatch
  return
}
// -----
func.func @f(%k: vector<8xi1>, %v: vector<4xi4>, %x: i4) {
  vector.mask %k { // error: mask-mismatch
  %r = vector.reduction <add>, %v : vector<4xi4> into i4
  vector.yield %x : i4
  } : vector<8xi1> -> i4
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<4xf32>, %m: memref<?xf32>) {
  vector.mask %k { vector.transfer_write %v, %m[] : vector<4xf32>, memref<?xf32> } : vector<4xi1> // error: index-count
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: vector<4xf32>, %m: memref<2x?xf32>, %i: index) {
  vector.mask %k { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<2x?xf32> } : vector<4xi1> // error: index-count
  return
}
// -----
func.func @f(%k: vector<2x[4]xi1>, %a: vector<2x[4]xf32>, %b: vector<[4]xf32>, %c: vector<2xf32>) {
  vector.mask %k { vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "parallel"]} %a, %b, %c : vector<2x[4]xf32>, vector<[4]xf32> into vector<2xf32> } : vector<2x[4]xi1> -> vector<2xf32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%k: vector<8xi1>, %v: index, %m: index, %i: index) {
  vector.mask %k { vector.transfer_write %v, %m[%i] : vector<2x1xf32>, memref<?xf32> } : vector<8xi1> // error: vector-transfer
  return
}
// -----
func.func @f(%k: vector<4xi1>, %m: memref<?xf32>, %i: index, %j: vector<3xi32>, %q: vector<4xi1>, %v: vector<4xf32>) {
  vector.mask %k { vector.gather %m[%i] [%j], %q, %v : memref<?xf32>, vector<3xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32> // error: vector-access
  return
}
// -----
func.func @f(%k: vector<4xi1>, %p: f32, %v: vector<4xf32>) {
  vector.mask %k, %p { vector.reduction <minimumf>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32 // error: mask-mismatch
  return
}
// -----
func.func @f(%k: vector<2x[4]xi1>, %a: vector<2x1xf32>, %b: vector<[4]xf32>) {
  vector.mask %k { vector.outerproduct %a, %b : vector<2x1xf32>, vector<[4]xf32> } : vector<2x[4]xi1> -> vector<2x[4]xf32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%k: vector<4xi1>, %p: f32, %v: vector<2x4xf32>) {
  vector.mask %k, %p { vector.reduction <add>, %v : vector<2x4xf32> into f32 } : vector<4xi1> -> f32 // error: reduction-mismatch
  return
}
// -----
func.func @f(%k: vector<2x[4]xi1>, %a: vector<2x[4]xf32>, %b: vector<[4]xf32>, %c: vector<2xf32>) {
  vector.mask %k { vector.contract {indexing_maps = [affine_map<(d1, d0) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x[4]xf32>, vector<[4]xf32> into vector<2xf32> } : vector<2x[4]xi1> -> vector<2xf32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%k: vector<2x[4]xi1>, %a: vector<2x[2]xi1>, %b: vector<[4]xi1>, %c: vector<2xi1>) {
  vector.mask %k { vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x[2]xi1>, vector<[4]xi1> into vector<2xi1> } : vector<2x[4]xi1> -> vector<2xi1> // error: contraction-mismatch
  return
}
// -----
func.func @f(%k: vector<1xi1>, %v: vector<4xf32>) {
  vector.mask %k { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<1xi1> -> f32 // error: mask-mismatch
  return
}
// -----
func.func @f(%k: vector<2x[4]xi1>, %a: vector<2x[4]xf32>, %b: vector<[4]xf32>, %c: vector<1xf32>) {
  vector.mask %k { vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x[4]xf32>, vector<[4]xf32> into vector<1xf32> } : vector<2x[4]xi1> -> vector<1xf32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%k: vector<4xi1>, %m: memref<?xf32>, %i: index, %j: vector<4xi32>, %q: vector<4xi1>, %v: vector<2xf32>) {
  vector.mask %k { vector.gather %m[%i] [%j], %q, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<2xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %v: vector<4xf32>) {
  vector.maskedload %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %k: vector<4xi1>, %v: vector<4xf32>) {
  vector.maskedload %m[], %k, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %v: vector<4xf32>) {
  vector.maskedload %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf64> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<1xi1>, %v: vector<4xf32>) {
  vector.maskedload %m[%i], %k, %v : memref<?xf32>, vector<1xi1>, vector<4xf32> into vector<4xf32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %v: vector<8xf32>) {
  vector.maskedload %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, vector<8xf32> into vector<4xf32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.maskedstore %m[%i], %k, %v : memref<?xf32>, vector<2x4xi1>, vector<2x4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.maskedstore %m[], %k, %v : memref<?xf32>, vector<2x4xi1>, vector<2x4xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<2x?xf32>, %i: index, %k: vector<2x4xi1>, %v: vector<2x4xi16>) {
  vector.maskedstore %m[%i], %k, %v : memref<2x?xf32>, vector<2x4xi1>, vector<2x4xi16> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?xi8>, %i: index, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.maskedstore %m[%i], %k, %v : memref<?xi8>, vector<2x4xi1>, vector<2x4xf32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<2x4xi1>, %v: vector<4xf32>) {
  vector.maskedstore %m[%i], %k, %v : memref<?xf32>, vector<2x4xi1>, vector<4xf32> // error: vector-access
  return
}
// -----
func.func @f(%v: vector<2x[4]x8xf32>, %a: vector<[4]xf32>) {
  vector.multi_reduction <add>, %v, %a [0, 2] : vector<2x[4]x8xf32> to vector<[4]xf32>
  return
}
// -----
func.func @f(%v: vector<2xi32>, %a: i32) {
  vector.multi_reduction <minsi>, %v, %a [0] : vector<2xi32> to i32
  return
}
// -----
func.func @f(%v: vector<2x[4]xf32>, %a: vector<f32>) {
  vector.multi_reduction <add>, %v, %a [0, 2] : vector<2x[4]xf32> to vector<f32> // error: reduction-mismatch
  return
}
// -----
func.func @f(%v: vector<2xi32>, %a: i32) {
  vector.multi_reduction <minsi>, %v, %a [] : vector<2xi32> to i32 // error: reduction-mismatch
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<[4]xf32>, %c: vector<2x[4]xf32>) {
  vector.outerproduct %a, %b, %c {kind = #vector.kind<maxnumf>} : vector<2xf32>, vector<[4]xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %x: f32) {
  vector.outerproduct %a, %x : vector<2xf32>, f32
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2x[4]xf32>, %c: vector<2x2xf32>) {
  vector.outerproduct %a, %b, %c {kind = #vector.kind<maxnumf>} : vector<2xf32>, vector<2x[4]xf32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%a: vector<2xi8>, %b: vector<[4]xi8>, %c: vector<2x[4]xi8>) {
  vector.outerproduct %a, %b, %c {kind = #vector.kind<maxnumf>} : vector<2xi8>, vector<[4]xi8> // error: combining-kind
  return
}
// -----
func.func @f(%a0: vector<1xf32>, %a1: f32) {
  "vector.outerproduct"(%a0, %a1) <{kind = #vector.kind<add>}> : (vector<1xf32>, f32) -> vector<2xf32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%a0: vector<2xf32>, %a1: vector<[4]xf32>, %a2: vector<4x[4]xf32>) {
  "vector.outerproduct"(%a0, %a1, %a2) <{kind = #vector.kind<maxnumf>}> : (vector<2xf32>, vector<[4]xf32>, vector<4x[4]xf32>) -> vector<2x[4]xf32> // error: contraction-mismatch
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  vector.print %v : vector<4xf32> punctuation <comma>
  return
}
// -----
func.func @f() {
  vector.print str "a"
  return
}
// -----
func.func @f(%v: vector<4xf32>, %a: f32) {
  vector.reduction <minimumf>, %v, %a : vector<4xf32> into f32
  return
}
// -----
func.func @f(%v: vector<4xi32>) {
  vector.reduction <xor>, %v : vector<4xi32> into i32
  return
}
// -----
func.func @f(%v: vector<2x4xf32>, %a: f32) {
  vector.reduction <minimumf>, %v, %a : vector<2x4xf32> into f32 // error: reduction-mismatch
  return
}
// -----
func.func @f(%v: vector<4xi64>, %a: i64) {
  vector.reduction <minimumf>, %v, %a : vector<4xi64> into i64 // error: combining-kind
  return
}
// -----
func.func @f(%v: vector<4xbf16>) {
  vector.reduction <xor>, %v : vector<4xbf16> into bf16 // error: combining-kind
  return
}
// -----
func.func @f(%v: vector<[8]xf32>) {
  vector.scalable.extract %v[4] : vector<4xf32> from vector<[8]xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %v: vector<[8]xf32>) {
  vector.scalable.insert %a, %v[4] : vector<4xf32> into vector<[8]xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %v: vector<[8]xf32>) {
  vector.scalable.insert %a, %v[5] : vector<4xf32> into vector<[8]xf32> // error: position-mismatch
  return
}
// -----
func.func @f(%v: vector<2x4xf32>, %a: vector<2xf32>) {
  vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 1} : vector<2x4xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%v: vector<2x4xf32>, %a: vector<2xf32>) {
  vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 2} : vector<2x4xf32>, vector<2xf32> // error: reduction-mismatch
  return
}
// -----
func.func @f(%v: vector<2x4xi1>, %a: vector<2xi1>) {
  vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 0} : vector<2x4xi1>, vector<2xi1> // error: reduction-mismatch
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %j: vector<2x4xi32>, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.scatter %m[%i] [%j], %k, %v : memref<?xf32>, vector<2x4xi32>, vector<2x4xi1>, vector<2x4xf32>
  return
}
// -----
func.func @f(%m: tensor<?xf32>, %i: index, %j: vector<4xi32>, %k: vector<4xi1>, %v: vector<4xf32>) {
  vector.scatter %m[%i] [%j], %k, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %j: vector<2x4xi32>, %k: vector<2x4xi1>, %v: vector<2x[4]xf32>) {
  vector.scatter %m[] [%j], %k, %v : memref<?xf32>, vector<2x4xi32>, vector<2x4xi1>, vector<2x[4]xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?xi8>, %i: index, %j: vector<2x4xi32>, %k: vector<2x4xi1>, %v: vector<2x4xf32>) {
  vector.scatter %m[%i] [%j], %k, %v : memref<?xi8>, vector<2x4xi32>, vector<2x4xi1>, vector<2x4xf32> // error: vector-access
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %j: vector<2x4xi32>, %k: vector<2x3xi1>, %v: vector<2x4xf32>) {
  vector.scatter %m[%i] [%j], %k, %v : memref<?xf32>, vector<2x4xi32>, vector<2x3xi1>, vector<2x4xf32> // error: vector-access
  return
}
// -----
func.func @f(%v: vector<2x[4]xf32>) {
  vector.shape_cast %v : vector<2x[4]xf32> to vector<[8]xf32>
  return
}
// -----
func.func @f(%v: vector<2x[4]xf32>) {
  vector.shape_cast %v : vector<2x[4]xf32> to vector<f32> // error: cast-incompatible
  return
}
// -----
func.func @f(%a: vector<f32>, %b: vector<f32>) {
  vector.shuffle %a, %b [0, 1] : vector<f32>, vector<f32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<1x4xf32>) {
  vector.shuffle %a, %b [0, 2, -1] : vector<2x4xf32>, vector<1x4xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<1x4xf32>) {
  vector.shuffle %a, %b [0, 2] : vector<4xf32>, vector<1x4xf32> // error: shuffle-mismatch
  return
}
// -----
func.func @f(%a: vector<f32>, %b: vector<f32>) {
  vector.shuffle %a, %b [2, 1] : vector<f32>, vector<f32> // error: out-of-bounds
  return
}
// -----
func.func @f(%a0: vector<f32>, %a1: vector<f32>) {
  "vector.shuffle"(%a0, %a1) <{mask = array<i64: 0, 1>}> : (vector<f32>, vector<f32>) -> vector<4xf32> // error: shuffle-mismatch
  return
}
// -----
func.func @f() {
  vector.step : vector<4xindex>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xvector<4xf32>>, %i: index) {
  vector.store %v, %m[%i] : memref<8xvector<4xf32>>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<f32>, %m: memref<8xvector<4xf32>>, %i: index) {
  vector.store %v, %m[%i] : memref<8xvector<4xf32>>, vector<f32> // error: vector-access
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xvector<4xf32>>) {
  vector.store %v, %m[] : memref<8xvector<4xf32>>, vector<4xf32> // error: index-count
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<vector<4xf32>>, %i: index) {
  vector.store %v, %m[%i] : memref<vector<4xf32>>, vector<4xf32> // error: index-count
  return
}
// -----
func.func @f(%v: vector<2xf32>) {
  vector.to_elements %v : vector<2xf32>
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32, %k: vector<[8]x2xi1>) {
  vector.transfer_read %m[%i, %i], %x, %k {in_bounds = [true, false, true], permutation_map = affine_map<(d0, d1) -> (d1, 0, d0)>} : memref<?x?xf32>, vector<2x4x[8]xf32>
  return
}
// -----
func.func @f(%m: memref<4xvector<4xf32>>, %i: index, %x: vector<4xf32>) {
  vector.transfer_read %m[%i], %x : memref<4xvector<4xf32>>, vector<2x4xf32>
  return
}
// -----
func.func @f(%t: tensor<4x8xf32>, %i: index, %x: f32) {
  vector.transfer_read %t[%i, %i], %x : tensor<4x8xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%t: tensor<f32>, %x: f32) {
  vector.transfer_read %t[], %x : tensor<f32>, vector<f32>
  return
}
// -----
func.func @f(%m: memref<4xvector<4xf32>>, %x: vector<4xf32>) {
  vector.transfer_read %m[], %x : memref<4xvector<4xf32>>, vector<2x4xf32> // error: index-count
  return
}
// -----
func.func @f(%a0: tensor<4x8xf32>, %a1: index, %a2: f32) {
  "vector.transfer_read"(%a0, %a1, %a1, %a2) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d1)>}> : (tensor<4x8xf32>, index, index, f32) -> vector<4xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%t: tensor<4x8xf32>, %i: index, %x: f32) {
  vector.transfer_read %t[%i, %i, %i], %x : tensor<4x8xf32>, vector<4xf32> // error: index-count
  return
}
// -----
func.func @f(%m: index, %i: index, %x: index) {
  vector.transfer_read %m[%i], %x : memref<4xvector<4xf32>>, vector<2x4x1xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%t: tensor<f32>, %x: f32) {
  vector.transfer_read %t[], %x : tensor<f32>, vector<i8> // error: vector-transfer
  return
}
// -----
func.func @f(%a0: tensor<4x8xf32>, %a1: index, %a2: f32) {
  "vector.transfer_read"(%a0, %a1, %a1, %a2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> ()>}> : (tensor<4x8xf32>, index, index, f32) -> vector<4xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32, %k: vector<1xi1>) {
  vector.transfer_read %m[%i, %i], %x, %k {in_bounds = [true, false, true], permutation_map = affine_map<(d0, d1) -> (d1, 0, d0)>} : memref<?x?xf32>, vector<f32> // error: vector-transfer
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32, %k: vector<[8]x2xi1>) {
  vector.transfer_read %m[%i, %i], %x, %k {in_bounds = [true, false, true], permutation_map = affine_map<(d0, d1) -> (d1, 1, d0)>} : memref<?x?xf32>, vector<2x4x[8]xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%a0: memref<?x?xf32>, %a1: index, %a2: f32, %a3: vector<2xi1>) {
  "vector.transfer_read"(%a0, %a1, %a1, %a2, %a3) <{in_bounds = [true, false, true], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = affine_map<(d0, d1) -> (d1, 0, d0)>}> : (memref<?x?xf32>, index, index, f32, vector<2xi1>) -> vector<1x4x[8]xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%a0: memref<4xvector<4xf32>>, %a1: index, %a2: vector<f32>) {
  "vector.transfer_read"(%a0, %a1, %a2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (memref<4xvector<4xf32>>, index, vector<f32>) -> vector<2x4xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xf32>, %i: index) {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  return
}
// -----
func.func @f(%v: vector<2x4xf32>, %t: tensor<8x8xf32>, %i: index, %k: vector<4x2xi1>) {
  vector.transfer_write %v, %t[%i, %i], %k {permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<2x4xf32>, tensor<8x8xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xf32>, %i: index) {
  vector.transfer_write %v, %m[%i, %i] {in_bounds = [true]} : vector<4xf32>, memref<8xf32> // error: index-count
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xf32>, %n: index) {
  vector.transfer_write %v, %m[%n] {in_bounds = [true, true]} : vector<4xf32>, memref<8xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%v: vector<f32>, %m: memref<8xf32>, %i: index) {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<f32>, memref<8xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%v: vector<2x8xf32>, %t: tensor<f32>, %i: index, %k: vector<8x2xi1>) {
  vector.transfer_write %v, %t[%i, %i], %k {permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<2x8xf32>, tensor<f32> // error: index-count
  return
}
// -----
func.func @f(%v: index, %m: index, %i: index) {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<1xf32>, memref<f32> // error: vector-transfer
  return
}
// -----
func.func @f(%a0: vector<2x4xf32>, %a1: tensor<8x8xf32>, %a2: index, %a3: vector<4x2xi1>) {
  "vector.transfer_write"(%a0, %a1, %a2, %a2, %a3) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = affine_map<(d0, d1) -> (d1, d0)>}> : (vector<2x4xf32>, tensor<8x8xf32>, index, index, vector<4x2xi1>) -> tensor<2x8xf32> // error: destination-mismatch
  return
}
// -----
func.func @f(%a0: vector<2x4xf32>, %a1: tensor<8x8xf32>, %a2: index, %a3: vector<4x2xi1>) {
  "vector.transfer_write"(%a0, %a1, %a2, %a2, %a3) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = affine_map<(d0, d1) -> (d1, d0)>}> : (vector<2x4xf32>, tensor<8x8xf32>, index, index, vector<4x2xi1>) -> () // error: destination-mismatch
  return
}
// -----
func.func @f(%v: vector<4xi8>, %m: memref<8xi64>, %i: index) {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xi8>, memref<8xi64> // error: vector-transfer
  return
}
// -----
func.func @f(%a0: vector<2xf32>, %a1: memref<8xf32>, %a2: index) {
  "vector.transfer_write"(%a0, %a1, %a2) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> ()>}> : (vector<2xf32>, memref<8xf32>, index) -> () // error: vector-transfer
  return
}
// -----
func.func @f(%v: vector<2x4xf32>, %t: tensor<8x8xf32>, %i: index, %k: vector<4x2xi1>) {
  vector.transfer_write %v, %t[%i, %i], %k {permutation_map = affine_map<(d0, d1) -> (d1, d0, d0)>} : vector<2x4xf32>, tensor<8x8xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%a0: vector<2x4xf32>, %a1: tensor<8x8xf32>, %a2: index, %a3: vector<4x2xi1>) {
  "vector.transfer_write"(%a0, %a1, %a2, %a2, %a3) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = affine_map<(d1, d0) -> (d1, d0)>}> : (vector<2x4xf32>, tensor<8x8xf32>, index, index, vector<4x2xi1>) -> tensor<8x8xf32> // error: vector-transfer
  return
}
// -----
func.func @f(%v: vector<2x[4]x8xf32>) {
  vector.transpose %v, [1, 2, 0] : vector<2x[4]x8xf32> to vector<[4]x8x2xf32>
  return
}
// -----
func.func @f(%v: vector<2x[4]x8xf32>) {
  vector.transpose %v, [1, 2, 1] : vector<2x[4]x8xf32> to vector<[4]x8x2xf32> // error: transpose-mismatch
  return
}
// -----
func.func @f(%v: vector<2x[4]x8xf32>) {
  vector.transpose %v, [1, 2, 0] : vector<2x[4]x8xf32> to vector<[4]x8xf32> // error: transpose-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xf32>) {
  vector.type_cast %m : memref<2x4xf32> to memref<vector<2x4xf32>>
  return
}
// -----
func.func @f(%m: memref<2x4xf32, affine_map<(d0, d1)[s0] -> (d0 * 8 + d1 + s0)>>) {
  vector.type_cast %m : memref<2x4xf32, affine_map<(d0, d1)[s0] -> (d0 * 8 + d1 + s0)>> to memref<vector<2x4xf32>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xf32>) {
  vector.type_cast %m : memref<2x4xf32> to memref<vector<2x4xf32>, 3> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xf32>) {
  vector.type_cast %m : memref<2x4xf32> to memref<vector<2xf32>> // error: view-mismatch
  return
}

// -----

func.func @spare_position(%x: f32, %v: vector<4xf32>, %i: index) {
  %0 = "vector.insert"(%x, %v, %i, %i) <{static_position = array<i64: -9223372036854775808>}> : (f32, vector<4xf32>, index, index) -> vector<4xf32>
  return
}

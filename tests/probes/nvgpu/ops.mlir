func.func @f(%b: memref<2x8xf32, 3>, %i: index, %a: memref<8xf32>) {
  nvgpu.device_async_copy %a[%i], %b[%i, %i], 4 {bypassL1} : memref<8xf32> to memref<2x8xf32, 3>
  return
}
// -----
func.func @f(%b: memref<8xf16, #gpu.address_space<workgroup>>, %i: index, %a: memref<8xf16>, %n: index) {
  nvgpu.device_async_copy %a[%i], %b[%i], 4, %n : memref<8xf16> to memref<8xf16, #gpu.address_space<workgroup>>
  return
}
// -----
func.func @f(%b: memref<2x8xf32, 3>, %i: index, %a: memref<8xf32>) {
  nvgpu.device_async_copy %a[], %b[%i, %i], 4 {bypassL1} : memref<8xf32> to memref<2x8xf32, 3> // error: index-count
  return
}
// -----
func.func @f(%b: memref<2x8xf32, 3>, %i: index, %a: memref<2x8xf32>) {
  nvgpu.device_async_copy %a[%i], %b[%i, %i], 4 {bypassL1} : memref<2x8xf32> to memref<2x8xf32, 3> // error: index-count
  return
}
// -----
func.func @f(%b: memref<2x8xf32, 1>, %i: index, %a: memref<8xf32, affine_map<(d0) -> (d0, 0)>>) {
  nvgpu.device_async_copy %a[], %b[%i, %i], 4 {bypassL1} : memref<8xf32, affine_map<(d0) -> (d0, 0)>> to memref<2x8xf32, 1> // error: layout-mismatch
  return
}
// -----
func.func @f(%b: memref<2x8xf32, 3>, %i: index, %a: memref<8xf64>) {
  nvgpu.device_async_copy %a[], %b[%i, %i], 4 : memref<8xf64> to memref<2x8xf32, 3> // error: type-relation
  return
}
// -----
func.func @f(%b: memref<2x8xf64, 3>, %i: index, %a: memref<8xf64>) {
  nvgpu.device_async_copy %a[%i], %b[%i, %i], 4 {bypassL1} : memref<8xf64> to memref<2x8xf64, 3> // error: hardware-limit
  return
}
// -----
func.func @f(%b: memref<8xf32>, %i: index, %a: memref<8xf32>) {
  nvgpu.device_async_copy %a[%i], %b[%i, %i], 4 {bypassL1} : memref<8xf32> to memref<8xf32> // error: memory-space
  return
}
// -----
func.func @f(%m: memref<8x8xf16, 3>, %i: index) {
  nvgpu.ldmatrix %m[%i, %i] {numTiles = 4 : i32, transpose = true} : memref<8x8xf16, 3> -> vector<4x2xf16>
  return
}
// -----
func.func @f(%m: memref<8x8xf16, 3>, %i: index) {
  nvgpu.ldmatrix %m[%i, %i] {numTiles = 4 : i32, transpose = true} : memref<8x8xf16, 3> -> vector<3x2xf16> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8x8xf16, strided<[4, 4], offset: 2>>, %i: index) {
  nvgpu.ldmatrix %m[%i, %i] {numTiles = 4 : i32, transpose = true} : memref<8x8xf16, strided<[4, 4], offset: 2>> -> vector<4x2xf16> // error: memory-space
  return
}
// -----
func.func @f(%b: !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, %n: index, %i: index) {
  nvgpu.mbarrier.init %b[%i], %n : !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>
  return
}
// -----
func.func @f(%a: vector<4x4xi8>, %b: vector<4x4xi8>, %c: vector<2x2xi32>, %d: vector<2xi16>) {
  nvgpu.mma.sp.sync(%a, %b, %c) metadata(%d) {mmaShape = [16, 8, 64], sparsitySelector = 1 : i32} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}
// -----
func.func @f(%a: vector<4x4xi8>, %b: vector<4x4xi8>, %c: vector<2x2xi32>, %d: vector<2xi16>) {
  nvgpu.mma.sp.sync(%a, %b, %c) metadata(%d) {mmaShape = [8, 16, 64], sparsitySelector = 1 : i32} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x2xi32>) -> vector<2x2xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: vector<4x4xi8>, %a1: vector<4x2xi8>, %a2: vector<2x2xi32>, %a3: vector<2xi16>) {
  "nvgpu.mma.sp.sync"(%a0, %a1, %a2, %a3) <{mmaShape = [16, 8, 64], sparsitySelector = 1 : i32}> : (vector<4x4xi8>, vector<4x2xi8>, vector<2x2xi32>, vector<2xi16>) -> vector<4x2xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<4x4xi8>, %b: vector<4x4xi8>, %c: vector<2x8xi32>, %d: vector<2xi16>) {
  nvgpu.mma.sp.sync(%a, %b, %c) metadata(%d) {mmaShape = [16, 8, 64], sparsitySelector = 1 : i32} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x8xi32>) -> vector<2x2xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<4x4xi8>, %b: vector<4x4xi8>, %c: vector<2x2xi32>, %d: vector<2xi16>) {
  nvgpu.mma.sp.sync(%a, %b, %c) metadata(%d) {mmaShape = [16, 8, 64], sparsitySelector = 2 : i32} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x2xi32>) -> vector<2x2xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<4x4xi8>, %b: vector<4x4xi8>, %c: vector<2x2xi32>, %d: vector<2xi16>) {
  nvgpu.mma.sp.sync(%a, %b, %c) metadata(%d) {mmaShape = [1, 8, 64], sparsitySelector = 1 : i32} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x2xi32>) -> vector<2x2xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<4x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>) {
  nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}
// -----
func.func @f(%a: vector<2x1xf32>, %b: vector<1x1xf32>, %c: vector<2x2xf32>) {
  nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 4], tf32Enabled} : (vector<2x1xf32>, vector<1x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}
// -----
func.func @f(%a: vector<1x1xf64>, %b: vector<1x1xf64>, %c: vector<1x2xf64>) {
  nvgpu.mma.sync(%a, %b, %c) {mmaShape = [8, 8, 4]} : (vector<1x1xf64>, vector<1x1xf64>, vector<1x2xf64>) -> vector<1x2xf64>
  return
}
// -----
func.func @f(%a: vector<2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<1x1xf64>, %b: vector<2x1xf64>, %c: vector<1x2xf64>) {
  nvgpu.mma.sync(%a, %b, %c) {mmaShape = [8, 8, 4]} : (vector<1x1xf64>, vector<2x1xf64>, vector<1x2xf64>) -> vector<1x2xf64> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<1x1xf64>, %b: vector<1x1xf64>, %c: vector<1xf64>) {
  nvgpu.mma.sync(%a, %b, %c) {mmaShape = [8, 8, 4]} : (vector<1x1xf64>, vector<1x1xf64>, vector<1xf64>) -> vector<1x2xf64> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<1x1xi8>, %b: vector<1x1xi8>, %c: vector<1x2xi8>) {
  nvgpu.mma.sync(%a, %b, %c) {mmaShape = [8, 8, 4]} : (vector<1x1xi8>, vector<1x1xi8>, vector<1x2xi8>) -> vector<1x2xi8> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<1x1xi64>, %b: vector<1x1xi64>, %c: vector<1x2xi64>) {
  nvgpu.mma.sync(%a, %b, %c) {mmaShape = [8, 8, 4]} : (vector<1x1xi64>, vector<1x1xi64>, vector<1x2xi64>) -> vector<1x2xi64> // error: hardware-limit
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  nvgpu.rcp %v {rounding = approx, ftz} : vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  nvgpu.rcp %v {rounding = rn, ftz} : vector<4xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%v: vector<1xf32>) {
  nvgpu.rcp %v {rounding = rn, ftz} : vector<1xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: vector<4xf32>) {
  "nvgpu.rcp"(%a0) <{ftz, rounding = #nvgpu<rcp_rounding_mode approx>}> : (vector<4xf32>) -> vector<8xf32> // error: type-relation
  return
}
// -----
func.func @f(%m: memref<8x32xf32, 3>, %b: !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.load %d[%i, %i], %b[%i] to %m : !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>> -> memref<8x32xf32, 3>
  return
}
// -----
func.func @f(%m: memref<8xf32, 3>, %b: !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.load %d[%i, %i], %b[%i] to %m : !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>> -> memref<8xf32, 3> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8x32xf32, 3>, %b: !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8x1xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.load %d[%i, %i], %b[%i] to %m : !nvgpu.tensormap.descriptor<tensor = memref<8x1xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>> -> memref<8x32xf32, 3> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: memref<8x0xf32, 3>, %a1: !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, %a2: !nvgpu.tensormap.descriptor<tensor = memref<8x0xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %a3: index) {
  "nvgpu.tma.async.load"(%a0, %a1, %a2, %a3, %a3, %a3) <{operandSegmentSizes = array<i32: 1, 1, 1, 2, 1, 0, 0>}> : (memref<8x0xf32, 3>, !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, !nvgpu.tensormap.descriptor<tensor = memref<8x0xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, index, index, index) -> () // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8x32xi8, 3>, %b: !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.load %d[%i, %i], %b[%i] to %m : !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>> -> memref<8x32xi8, 3> // error: type-relation
  return
}
// -----
func.func @f(%m: memref<8x4xf32, 3>, %b: !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.load %d[%i, %i], %b[%i] to %m : !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>> -> memref<8x4xf32, 3> // error: type-relation
  return
}
// -----
func.func @f(%m: memref<8x32xf32>, %b: !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.load %d[%i, %i], %b[%i] to %m : !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>> -> memref<8x32xf32> // error: memory-space
  return
}
// -----
func.func @f(%m: memref<8xf32, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.store %m to %d[%i] : memref<8xf32, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
func.func @f(%m: memref<8xf32, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) {
  nvgpu.tma.async.store %m to %d[] : memref<8xf32, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8xi1, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8xi1, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.store %m to %d[%i] : memref<8xi1, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<8xi1, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8xi32, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<0xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.store %m to %d[%i] : memref<8xi32, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<0xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8xi16, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.store %m to %d[%i] : memref<8xi16, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none> // error: type-relation
  return
}
// -----
func.func @f(%m: memref<0xf32, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.store %m to %d[%i] : memref<0xf32, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none> // error: type-relation
  return
}
// -----
func.func @f(%m: memref<8xf32>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8xf32>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %i: index) {
  nvgpu.tma.async.store %m to %d[%i] : memref<8xf32> -> !nvgpu.tensormap.descriptor<tensor = memref<8xf32>, swizzle = none, l2promo = none, oob = zero, interleave = none> // error: memory-space
  return
}
// -----
func.func @f(%m: memref<*xf32>, %n: index) {
  nvgpu.tma.create.descriptor %m box[%n, %n] : memref<*xf32> -> !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
func.func @f(%m: memref<8x32xf32, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
  nvgpu.warpgroup.generate.descriptor %m, %d : memref<8x32xf32, 3>, !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> !nvgpu.warpgroup.descriptor<tensor = memref<8x32xf32, 3>>
  return
}
// -----
func.func @f(%m: memref<8x4xf32, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8x4xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
  nvgpu.warpgroup.generate.descriptor %m, %d : memref<8x4xf32, 3>, !nvgpu.tensormap.descriptor<tensor = memref<8x4xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> !nvgpu.warpgroup.descriptor<tensor = memref<8x4xf32, 3>> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8x32xf32, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<0x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
  nvgpu.warpgroup.generate.descriptor %m, %d : memref<8x32xf32, 3>, !nvgpu.tensormap.descriptor<tensor = memref<0x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> !nvgpu.warpgroup.descriptor<tensor = memref<8x32xf32, 3>> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<7x32xf32>, %d: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
  nvgpu.warpgroup.generate.descriptor %m, %d : memref<7x32xf32>, !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> !nvgpu.warpgroup.descriptor<tensor = memref<8x32xf32>> // error: memory-space
  return
}
// -----
func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<16x32xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>) {
  nvgpu.warpgroup.mma %a, %b, %c {transposeB} : !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x32xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>
  return
}
// -----
func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<16x1xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>) {
  nvgpu.warpgroup.mma %a, %b, %c {transposeB} : !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x1xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xi64, 3>>, %a1: !nvgpu.warpgroup.descriptor<tensor = memref<16x32xi64, 3>>, %a2: !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>) {
  "nvgpu.warpgroup.mma"(%a0, %a1, %a2) <{transposeB}> : (!nvgpu.warpgroup.descriptor<tensor = memref<64x16xi64, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x32xi64, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>) -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>> // error: hardware-limit
  return
}
// -----
func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<16x32xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>) {
  nvgpu.warpgroup.mma %a, %b, %c {transposeB} : !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x32xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<f32>> // error: hardware-limit
  return
}
// -----
func.func @f() {
  nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>
  return
}
// -----
func.func @f() {
  nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<1x32xf32>> // error: hardware-limit
  return
}
// -----
func.func @f() {
  nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x4xf32>> // error: hardware-limit
  return
}
// -----
func.func @f() {
  nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xi32>> // error: hardware-limit
  return
}
// -----
func.func @f(%c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>, %m: memref<64x32xf32, 3>) {
  nvgpu.warpgroup.mma.store %c, %m : !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>> to memref<64x32xf32, 3>
  return
}
// -----
func.func @f(%c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xi8>>, %m: memref<64x32xi8, 3>) {
  nvgpu.warpgroup.mma.store %c, %m : !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xi8>> to memref<64x32xi8, 3> // error: hardware-limit
  return
}
// -----
func.func @f(%c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>>, %m: memref<2x32xf32>) {
  nvgpu.warpgroup.mma.store %c, %m : !nvgpu.warpgroup.accumulator<fragmented = vector<64x32xf32>> to memref<2x32xf32> // error: hardware-limit
  return
}

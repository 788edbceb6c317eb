func.func @clauses(%i: index, %v: vector<8xf32>, %p: !llvm.ptr) {
  %m = memref.alloc() alignment = 64 : memref<8xf32> // newer
  %a = memref.load %m[%i] alignment(4) nontemporal(true) : memref<8xf32> // newer
  %s = vector.extract_strided_slice %v offsets = [2], sizes = [4], strides = [1] : vector<8xf32> to vector<4xf32> // newer
  %b = llvm.load %p <alignment = 4, nontemporal> {note} : !llvm.ptr -> f32 // newer
  %c = llvm.fadd %a, %b fastmath<nnan, ninf> : f32 // newer
  %t = bufferization.alloc_tensor() <{memory_space = 1}> : tensor<2xf32> // newer
  return
}
// -----
func.func @tosa(%a: tensor<2x3xf32>) {
  %0 = tosa.transpose %a perms([1, 0]) : (tensor<2x3xf32>) -> tensor<3x2xf32> // newer
  %1 = tosa.argmax %a axis(1) nan_mode<IGNORE> : (tensor<2x3xf32>) -> tensor<2xi32> // newer
  %2 = tosa.const values(dense<1> : tensor<2xi8>) : () -> tensor<2xi8> // newer
  return
}
// -----
memref.global "private" @last_clause : memref<2xf32> alignment = 8 // newer
module @before_a_region <sym_visibility = "private"> { // newer
}
// -----
gpu.module "private" @visibility { // newer
}
// -----
func.func @after_a_comma(%p: !llvm.ptr<3>) {
  nvvm.fence.proxy <async> // newer
  %0 = nvvm.ldmatrix %p, num = 1, layout = <row>, shape = <m = 8, n = 8>, element_type = <b16> : (!llvm.ptr<3>) -> i32 // newer
  return
}
// -----
func.func @new_attributes(%a: f32, %i: i32) {
  gpu.barrier memfence [#gpu.address_space<workgroup>] // newer
  %0 = arith.addf %a, %a downward : f32 // newer
  %1 = arith.extui %i nneg : i32 to i64 // newer
  %2 = "arith.extui"(%i) <{nonNeg}> : (i32) -> i64 // newer
  return
}
// -----
func.func @new_names(%m: memref<2xf32>) {
  linalg.elementwise <exp> ins(%m : memref<2xf32>) outs(%m : memref<2xf32>) // newer
  %0 = rocdl.wave.id : i32 // newer
  %1 = "gpu.thread_id"() <{dimension = #gpu.dim<x>}> : () -> index // newer
  return
}
func.func @new_kind(%m: memref<2xf32>) {
  linalg.elementwise <sin> ins(%m : memref<2xf32>) outs(%m : memref<2xf32>) // newer
  return
}
func.func private @new_case(memref<2xf32, #gpu.address_space<constant>>) // newer
func.func private @new_type(!llvm.byte<8>) // newer
func.func private @new_float(vector<2xf8E5M3FNU>) // newer
func.func private @the_same_again(vector<2xf8E5M3FNU>) // newer
// -----
func.func @other_syntax(%a: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 16x16x16 %a * %a + %c : vector<4xf16>, vector<4xf16>, vector<4xf32> // newer
  %1 = rocdl.mfma.f32.16x16x16f16 %a, %a, %c, 0, 0, none : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32> // newer
  return
}
// -----
func.func @other_types(%i: vector<4xindex>, %a: memref<8xf32>, %b: memref<2x4xf32>, %u: memref<*xf32>) {
  %0 = vector.step : vector<4xi8> // newer
  %1:2 = affine.delinearize_index %i into (4, 8) : vector<4xindex>, vector<4xindex> // newer
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b : memref<8xf32> -> memref<2x4xf32> // newer
  %2 = memref.cast %u : memref<*xf32> to memref<*xf32> // newer
  %3 = arith.constant dense<"0x010001"> : tensor<3xi1> // newer
  return
}
// -----
func.func @unused_stride(%m: memref<1x8xf32, strided<[8, 1]>>) {
  %0 = memref.cast %m : memref<1x8xf32, strided<[8, 1]>> to memref<?x8xf32, strided<[16, 1]>> // newer
  return
}
// -----

func.func @f(%x: f32) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("maxnumf") -> f32 { // newer
    affine.yield %x : f32
  }
  return
}
// -----

func.func @f(%k: i32) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("xori") -> i32 { // newer
    affine.yield %k : i32
  }
  return
}
// -----
%m = memref.alloc() alignmnet = 64 : memref<8xf32> // error: syntax
// -----
%m = memref.alloc() alignment = 64 alignment = 8 : memref<8xf32> // error: syntax
// -----
%m = memref.alloc() alignment = 64 : memref<?xf32> // error: dynamic-size-count
// -----
%0 = rocdl.wave.idd : i32 // error: unknown-op
// -----
func.func private @f(memref<2xf32, #gpu.address_space<constnat>>) // error: syntax
// -----
func.func @f(%v: vector<8xf32>) {
  %s = vector.extract_strided_slice %v offsets = [6], sizes = [4], strides = [1] : vector<8xf32> to vector<4xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  %0 = tosa.argmax %a axis(1) nan_mode<IGNOR> : (tensor<2x3xf32>) -> tensor<2xi32> // error: syntax
  return
}
// -----
func.func @f(%v: vector<8xf32>) {
  %0 = vector.reduction add, %v : vector<8xf32> into f32 // error: syntax
  return
}
// -----
func.func @f(%i: i32) {
  %0 = "arith.andi"(%i, %i) <{note = 1}> : (i32, i32) -> i32 // error: invalid-properties
  return
}
// -----
%0 = arith.constant dense<"0x01000100"> : tensor<3xi1> // error: invalid-literal

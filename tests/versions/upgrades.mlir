// from 19: tensor.pack
func.func @f(%a: tensor<8x8xf32>, %b: tensor<2x4x4x2xf32>) {
  %p = tensor.pack %a inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %b : tensor<8x8xf32> -> tensor<2x4x4x2xf32>
  %u = tensor.unpack %p inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %a : tensor<2x4x4x2xf32> -> tensor<8x8xf32>
  return
}
// -----
// from 19: bufferization
func.func @f(%m: memref<6xf32, 1>, %u: memref<*xi8>) {
  %t = bufferization.to_tensor %m restrict writable : memref<6xf32, 1>
  %b = bufferization.to_memref %t read_only : memref<6xf32, strided<[?], offset: ?>>
  %v = bufferization.to_tensor %u : memref<*xi8>
  return
}
// -----
// from 20: to_memref
func.func @f(%t: tensor<6xf32>) {
  %b = bufferization.to_memref %t : tensor<6xf32> to memref<6xf32>
  return
}
// -----
// from 19: transposed matmuls
func.func @f(%a: tensor<2x3xi8>, %c: tensor<3x3xi32>, %d: tensor<2x2xi32>, %x: memref<5x2x3xf32>, %y: memref<5x3x3xf32>, %z: memref<5x2x2xf32>) {
  %0 = linalg.matmul_transpose_a {cast = #linalg.type_fn<cast_unsigned>, tag} ins(%a, %a : tensor<2x3xi8>, tensor<2x3xi8>) outs(%c : tensor<3x3xi32>) -> tensor<3x3xi32>
  %1 = linalg.matmul_transpose_b ins(%a, %a : tensor<2x3xi8>, tensor<2x3xi8>) outs(%d : tensor<2x2xi32>) -> tensor<2x2xi32>
  linalg.batch_matmul_transpose_a ins(%x, %x : memref<5x2x3xf32>, memref<5x2x3xf32>) outs(%y : memref<5x3x3xf32>)
  linalg.batch_matmul_transpose_b ins(%x, %x : memref<5x2x3xf32>, memref<5x2x3xf32>) outs(%z : memref<5x2x2xf32>)
  return
}
// -----
// from 19: elemwise
func.func @f(%a: tensor<4xf32>, %s: f32, %i: tensor<4xi8>, %m: memref<4xf32>) {
  %0 = linalg.elemwise_unary ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.elemwise_binary {fun = #linalg.binary_fn<max_signed>} ins(%a, %s : tensor<4xf32>, f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %2 = linalg.elemwise_binary {fun = #linalg.binary_fn<mul>, tag = 1} ins(%i, %s : tensor<4xi8>, f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  linalg.elemwise_binary {fun = #linalg.binary_fn<min_unsigned>} ins(%m, %m : memref<4xf32>, memref<4xf32>) outs(%m : memref<4xf32>)
  return
}
// -----
// from 19: linalg.map
func.func @f(%a: tensor<4xf32>, %k: f32) {
  %0 = linalg.map ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%a : tensor<4xf32>)
    (%x: f32, %y: f32) {
      %init = arith.subf %y, %x : f32
      linalg.yield %init : f32
    }
  %1 = linalg.map outs(%a : tensor<4xf32>) () {
    linalg.yield %k : f32
  }
  return
}
// -----
// from 19: winograd
func.func @f(%f: tensor<2x3x3x5xf32>, %o: tensor<6x6x5x2xf32>) {
  %0 = linalg.winograd_filter_transform m(4) r(3) ins(%f : tensor<2x3x3x5xf32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}
// -----
// from 19: vector elements
func.func @f(%x: f32, %i: index, %j: i32, %z: vector<f32>) {
  %c2 = arith.constant 2 : i32
  %v = vector.splat %x : vector<4xf32>
  %0 = vector.extractelement %v[%i : index] : vector<4xf32>
  %1 = vector.extractelement %v[%j : i32] : vector<4xf32>
  %2 = vector.insertelement %x, %v[%c2 : i32] : vector<4xf32>
  %3 = vector.extractelement %z[] : vector<f32>
  %4 = vector.insertelement %x, %z[] : vector<f32>
  return
}
// -----
// from 19: vector matrices
func.func @f(%v: vector<4xf32>) {
  %0 = vector.flat_transpose %v {rows = 2 : i32, columns = 2 : i32} : vector<4xf32> -> vector<4xf32>
  %1 = vector.matrix_multiply %v, %v {lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}
// -----
// from 19: vector lists
func.func @f(%v: vector<4xf32>, %w: vector<2x4xf32>) {
  %0 = vector.shuffle %v, %v [0, 5] : vector<4xf32>, vector<4xf32>
  %1 = vector.constant_mask [1, 2] : vector<2x4xi1>
  %2 = vector.multi_reduction <maximumf>, %w, %v [0] : vector<2x4xf32> to vector<4xf32>
  return
}
// -----
// from 19: warp_execute_on_lane_0
func.func @f(%lane: index) {
  %r = vector.warp_execute_on_lane_0(%lane)[32] -> (vector<1xf32>) {
    %v = arith.constant dense<1.0> : vector<32xf32>
    vector.yield %v : vector<32xf32>
  }
  return
}
// -----
// from 19: gpu.printf
gpu.module @m {
  gpu.func @k(%a: i32, %b: f32) {
    gpu.printf "%d %f\n" %a, %b : i32, f32
    gpu.printf "%d\n"
      %a : i32
    gpu.return
  }
}
// -----
// from 19: gpu.module_end
"gpu.module"() ({
  "gpu.module_end"() : () -> ()
}) {sym_name = "empty"} : () -> ()
// -----
// from 21: gpu.rotate
func.func @f(%v: f32) {
  %offset = arith.constant 1 : i32
  %width = arith.constant 16 : i32
  %r, %valid = gpu.rotate %v, %offset, %width : f32
  return
}
// -----
// from 21: alignment
func.func @f() {
  %m = memref.alloc() {alignment = 0} : memref<4xf32>
  %n = memref.alloca() {alignment = 0, tag} : memref<4xf32>
  return
}
// -----
// from 19: affine and assume_alignment
func.func @f(%i: index, %m: memref<4xf32>) {
  %a, %b = affine.delinearize_index %i into (%i, %i) : index, index
  memref.assume_alignment %m, 16 : memref<4xf32>
  return
}
// -----
// from 19: spirv
spirv.func @f(%p: !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, %q: !spirv.ptr<f32, CrossWorkgroup>, %i: i32, %x: f32, %s: !spirv.ptr<i8, UniformConstant>) "None" {
  %one = spirv.Constant 1 : i32
  %0 = spirv.AccessChain %p[%one] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32
  %1 = spirv.AccessChain %0[%i] : !spirv.ptr<!spirv.array<4 x i32>, Function>, i32
  %2 = spirv.PtrAccessChain %q[%i] : !spirv.ptr<f32, CrossWorkgroup>, i32
  %3 = spirv.GroupNonUniformFAdd "Subgroup" "Reduce" %x : f32
  %4 = spirv.GroupNonUniformIAdd "Workgroup" "ClusteredReduce" %i cluster_size(%one) : i32
  %5 = spirv.CL.printf %s, %i, %x : (!spirv.ptr<i8, UniformConstant>, (i32, f32)) -> i32
  spirv.Return
}
func.func @g(%p: !spirv.ptr<i32, StorageBuffer>) {
  %0 = spirv.INTEL.SubgroupBlockRead "StorageBuffer" %p : vector<3xi32>
  return
}
// -----
// from 19: spirv images
!image = !spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
func.func @f(%s: !spirv.sampled_image<!image>, %at: vector<4xf32>, %d: f32) {
  %0 = spirv.Image %s : !spirv.sampled_image<!image>
  %1 = spirv.ImageQuerySize %0 : !image -> vector<2xi32>
  %2 = spirv.ImageDrefGather %s : !spirv.sampled_image<!image>, %at : vector<4xf32>, %d : f32 -> vector<4xi32>
  return
}
// -----
// from 19: llvm
llvm.func @start() {
  llvm.return
}
llvm.mlir.global_ctors {ctors = [@start], priorities = [7 : i32]}
llvm.func @f(%p: !llvm.ptr, %c: i1) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start -1, %a : !llvm.ptr
  %0 = llvm.intr.experimental.stepvector : vector<4xi32>
  %1 = llvm.getelementptr inbounds %p[1] : (!llvm.ptr) -> !llvm.ptr, f32
  llvm.call @start() : () -> ()
  "llvm.intr.assume"(%c) : (i1) -> ()
  llvm.intr.lifetime.end -1, %a : !llvm.ptr
  llvm.return
}
// -----
// from 19: llvm.vec
!pair = !llvm.struct<(vec<2 x ptr>, i8)>
llvm.func @f(%v: !llvm.vec<4 x ptr<1>>, %s: !llvm.vec<? x 4 x ptr>, %p: !pair) -> !llvm.vec<4 x ptr<1>> {
  %0 = llvm.freeze %v : !llvm.vec<4 x ptr<1>>
  llvm.return %0 : !llvm.vec<4 x ptr<1>>
}
// -----
// from 20, custom only: mesh
mesh.mesh @mesh0(shape = 2x?)
func.func @f(%t: tensor<4x8xf32>, %mesh_axes: !mesh.sharding) -> !mesh.sharding {
  %s = mesh.sharding @mesh0 split_axes = [[0], [1]] : !mesh.sharding
  %0 = mesh.shard %t to %s annotate_for_users : tensor<4x8xf32>
  %1 = mesh.shard %t to %mesh_axes : tensor<4x8xf32>
  %2 = mesh.all_reduce %t on @mesh0 mesh_axes = [0] reduction = max : tensor<4x8xf32> -> tensor<4x8xf32>
  %3:2 = mesh.mesh_shape @mesh0 : index, index
  %4 = mesh.all_gather %t on @mesh0 mesh_axes = [0] gather_axis = 1 : tensor<4x8xf32> -> tensor<4x16xf32>
  return %s : !mesh.sharding
}
// -----
// from 19: mpi
func.func @f(%m: memref<4xf32>, %tag: i32) {
  %rank = mpi.comm_rank : i32
  mpi.send(%m, %tag, %rank) : memref<4xf32>, i32, i32
  %e = mpi.recv(%m, %tag, %rank) : memref<4xf32>, i32, i32 -> !mpi.retval
  return
}
// -----
// from 19: irdl
irdl.dialect @d {
  irdl.type @t {
    %0 = irdl.any
    irdl.parameters(%0, %0)
  }
  irdl.operation @op {
    %0 = irdl.is i32
    %r = irdl.region
    irdl.operands(%0, variadic %0)
    irdl.results(optional %0)
    irdl.regions(%r)
  }
}
// -----
// from 19: arm_sme
func.func @f(%t: vector<[4]x[4]xf32>, %i: index) {
  %s = arm_sme.move_tile_slice_to_vector %t[%i] : vector<[4]xf32> from vector<[4]x[4]xf32>
  %u = arm_sme.move_vector_to_tile_slice %s, %t, %i layout<vertical> : vector<[4]xf32> into vector<[4]x[4]xf32>
  return
}
// -----
// from 19: amdgpu
func.func @f(%a: vector<16xf16>, %c: vector<8xf32>, %x: f32, %d: vector<32xf32>) {
  %0 = amdgpu.wmma %a * %a + %c : vector<16xf16>, vector<16xf16>, vector<8xf32>
  %1 = amdgpu.mfma %x * %x + %d {m = 32 : i32, n = 32 : i32, k = 1 : i32, blocks = 2 : i32} blgp = none : f32, f32, vector<32xf32>
  return
}
// -----
// from 20: rocdl
llvm.func @f(%w: i32, %x: f32, %g: !llvm.ptr<1>, %l: !llvm.ptr<3>, %h: vector<16xf16>, %v: vector<4xi32>, %c: vector<8xi32>) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %four = llvm.mlir.constant(4 : i32) : i32
  %no = llvm.mlir.constant(false) : i1
  %yes = llvm.mlir.constant(true) : i1
  rocdl.waitcnt 0
  rocdl.s.barrier.signal -1
  %0 = rocdl.cvt.f32.bf8 %w[%zero] : f32
  %1 = rocdl.cvt.pk.fp8.f32 %x, %x -> %w[%yes] : i32
  rocdl.global.load.lds %g, %l, %four, %zero, %zero
  %2 = rocdl.wmma.f16.16x16x16.f16 %h, %h, %h, %yes : (vector<16xf16>, vector<16xf16>, vector<16xf16>, i1) -> vector<16xf16>
  %3 = rocdl.wmma.i32.16x16x16.iu8 %yes, %v, %no, %v, %c, %no : (i1, vector<4xi32>, i1, vector<4xi32>, vector<8xi32>, i1) -> vector<8xi32>
  llvm.return
}
// -----
// from 20: nvvm
llvm.func @f(%s: !llvm.ptr<3>, %p: !llvm.ptr, %n: i32, %c: i1, %x: f32) {
  %0 = nvvm.vote.ballot.sync %n, %c : i32
  %1 = nvvm.cvt.float.to.tf32 %x {rnd = #nvvm.fp_rnd_mode<rna>}
  nvvm.mbarrier.init.shared %s, %n : !llvm.ptr<3>, i32
  %2 = nvvm.mbarrier.arrive.shared %s : !llvm.ptr<3> -> i64
  %3 = nvvm.mbarrier.test.wait.shared %s, %2 : !llvm.ptr<3>, i64 -> i1
  nvvm.mbarrier.arrive.expect_tx.shared %s, %n, predicate = %c : !llvm.ptr<3>, i32, i1
  nvvm.mbarrier.try_wait.parity.shared %s, %n, %n : !llvm.ptr<3>, i32, i32
  %4 = nvvm.mbarrier.arrive.nocomplete.shared %s, %n : !llvm.ptr<3>, i32 -> i64
  nvvm.cp.async.mbarrier.arrive.shared %s : !llvm.ptr<3>
  nvvm.mbarrier.inval.shared %s : !llvm.ptr<3>
  nvvm.prefetch.tensormap %p, predicate = %c : !llvm.ptr, i1
  %5 = nvvm.ldmatrix %s {num = 1 : i32, layout = #nvvm.mma_layout<row>} : (!llvm.ptr<3>) -> i32
  nvvm.stmatrix %s, %n {layout = #nvvm.mma_layout<row>} : !llvm.ptr<3>, i32
  llvm.return
}
// -----
// from 21: later nvvm
llvm.func @f(%p: !llvm.ptr, %n: i32, %x: f32) {
  nvvm.griddepcontrol.wait
  nvvm.griddepcontrol.launch.dependents
  %0 = nvvm.convert.f32x2.to.f8x2 <e4m3> %x, %x {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16
  %1 = nvvm.inline_ptx "ex2.approx.ftz.f32 $0, $1;" (%x) : f32 -> f32
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.tcgen05_group<cta_2>}
  nvvm.prefetch level = L2, %p : !llvm.ptr
  llvm.return
}
// -----
// from 21, custom only: emitc.expression
func.func @f(%a: i32, %b: i32) -> i32 {
  %r = emitc.expression noinline : i32 {
    %0 = emitc.add %a, %b : (i32, i32) -> i32
    %1 = emitc.mul %0, %a : (i32, i32) -> i32
    emitc.yield %1 : i32
  }
  return %r : i32
}
// -----
// from 19: transform
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%h: !transform.any_op {transform.consumed}) {
    %0, %l:2 = transform.structured.fuse %h {tile_sizes = [4, 8], tile_interchange = [1, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %1 = transform.apply_registered_pass "canonicalize" to %0 {options = "top-down=false max-iterations=3"} : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = "matmulintrinsics"
      transform.apply_patterns.vector.lower_transpose lowering_strategy = "flat_transpose"
    } : !transform.any_op
    %2:4 = transform.structured.tile_reduction_using_forall %1 by num_threads = [0, 4], tile_sizes = [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %3 = transform.structured.winograd_conv2d %2#0 {m = 4, r = 3} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
// -----
// from 19: xegpu blocks
func.func @f(%m: memref<?x?xf16>, %n: index) {
  %d = xegpu.create_nd_tdesc %m[0, 0], [%n, %n], [%n, 1] : memref<?x?xf16> -> !xegpu.tensor_desc<8x16xf16, #xegpu.tdesc_attr<memory_scope = global, boundary_check = false>>
  return
}
// -----
// from 19: xegpu offsets
func.func @f(%p: ui64, %n: index) {
  %d = xegpu.create_tdesc %p[0, 8, %n, 24] {chunk_size = 2} : ui64 -> !xegpu.tensor_desc<4x2xf32, #xegpu.tdesc_attr<scattered = true>>
  %e = xegpu.update_offset %d, [1, 1, 1, 1] : !xegpu.tensor_desc<4x2xf32, #xegpu.tdesc_attr<scattered = true>>
  return
}
// -----
// from 20: xegpu chunks
!chunks = !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>
func.func @f(%d: !chunks, %mask: vector<16xi1>, %m: memref<8x16xf32>) {
  %v = xegpu.load %d, %mask <{transpose, l1_hint = #xegpu.cache_hint<cached>}> : !chunks, vector<16xi1> -> vector<2x16xf32>
  xegpu.store %v, %d, %mask <{transpose}> : vector<2x16xf32>, !chunks, vector<16xi1>
  %b = xegpu.create_nd_tdesc %m[0, 0] : memref<8x16xf32> -> !xegpu.tensor_desc<8x16xf32, #xegpu.sg_map<wi_layout = [1, 16], wi_data = [1, 1]>>
  return
}
// -----
// from 19: omp
omp.declare_reduction @sum : i32 init {
^bb0(%x: i32):
  omp.yield(%x : i32)
} combiner {
^bb0(%x: i32, %y: i32):
  omp.yield(%y : i32)
}
func.func @f(%a: i32, %b: i32) {
  omp.parallel num_threads(%a : i32) {
    omp.wsloop ordered(0) {
      omp.loop_nest (%i) : i32 = (%a) to (%b) step (%a) {
        omp.ordered.region {
          omp.terminator
        }
        omp.yield
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
// from 19: acc
acc.private.recipe @own : memref<f32> init {
^bb0(%x: memref<f32>):
  acc.yield %x : memref<f32>
}
func.func @f(%a: memref<f32>, %b: memref<f32>) {
  acc.atomic.read %a = %b : memref<f32>, f32
  %p = acc.private varPtr(%a : memref<f32>) -> memref<f32>
  acc.parallel private(@own -> %p : memref<f32>) {
    acc.yield
  }
  return
}
// -----
// from 19: tosa shapes
func.func @f(%a: tensor<2x3xf32>, %d: tensor<?x6xf32>, %image: tensor<1x2x2x1xf32>) {
  %perms = "tosa.const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.transpose %a, %perms : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %1 = tosa.reshape %d {new_shape = array<i64: -1, 2, 3>} : (tensor<?x6xf32>) -> tensor<?x2x3xf32>
  %2 = tosa.slice %a {start = array<i64: 1, 0>, size = array<i64: 1, 2>} : (tensor<2x3xf32>) -> tensor<1x2xf32>
  %3 = tosa.tile %a {multiples = array<i64: 2, 1>} : (tensor<2x3xf32>) -> tensor<4x3xf32>
  %padding = "tosa.const"() {value = dense<[[0, 1], [2, 0]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %4 = tosa.pad %a, %padding : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x5xf32>
  %fill = "tosa.const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %5 = tosa.pad %a, %padding, %fill : (tensor<2x3xf32>, tensor<2x2xi32>, tensor<f32>) -> tensor<3x5xf32>
  %6 = tosa.resize %image {scale = array<i64: 2, 1, 2, 1>, offset = array<i64: 0, 0>, border = array<i64: 1, 1>, mode = "BILINEAR"} : (tensor<1x2x2x1xf32>) -> tensor<1x4x4x1xf32>
  %7 = tosa.reshape %fill {new_shape = array<i64>} : (tensor<f32>) -> tensor<f32>
  return
}
// -----
// from 19: tosa arithmetic
func.func @f(%a: tensor<2x3xi32>, %row: tensor<3xi32>, %h: tensor<4xf16>, %b: tensor<4xi8>, %c: tensor<i1>, %by: tensor<2x3xi8>) {
  %0 = tosa.mul %a, %a {shift = 3 : i8} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %1 = tosa.mul %h, %h {shift = 0 : i8} : (tensor<4xf16>, tensor<4xf16>) -> tensor<4xf16>
  %2 = tosa.int_div %a, %row : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  %3 = tosa.reduce_prod %h {axis = 0 : i32} : (tensor<4xf16>) -> tensor<1xf16>
  %4 = tosa.clamp %h {min_int = 0, max_int = 6, min_fp = 0.1 : f32, max_fp = 3.4e38 : f32} : (tensor<4xf16>) -> tensor<4xf16>
  %5 = tosa.clamp %b {min_int = -3, max_int = 2147483647, min_fp = 0.0 : f32, max_fp = 0.0 : f32} : (tensor<4xi8>) -> tensor<4xi8>
  %6 = tosa.negate %b {quantization_info = #tosa.unary_quant<input_zp = 1, output_zp = -2>} : (tensor<4xi8>) -> tensor<4xi8>
  %7 = tosa.rescale %b {input_zp = 5 : i32, output_zp = -3 : i32, multiplier = array<i32: 1073741824>, shift = array<i8: 31>, scale32 = true, double_round = false, per_channel = false} : (tensor<4xi8>) -> tensor<4xi8>
  %8 = tosa.apply_scale %a, %a, %by {double_round = true} : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi8>) -> tensor<2x3xi32>
  %r = tosa.cond_if %c -> (tensor<4xi8>) {
    tosa.yield %b : tensor<4xi8>
  } else {
    tosa.yield %5 : tensor<4xi8>
  }
  return
}
// -----
// from 19: tosa windows
!q = !quant.uniform<i8:f32, 0.5:3>
func.func @f(%x: tensor<1x4x4x2xi8>, %w: tensor<2x1x1x2xi8>, %b: tensor<2xi32>, %m: tensor<1x2x2xf32>, %y: tensor<1x4x4x2xf32>, %k: tensor<2x1x1x2xf32>, %c: tensor<2xf32>, %rows: tensor<?x2xf32>, %dense: tensor<2x2xf32>, %q: tensor<1x4x4x2x!q>) {
  %0 = tosa.conv2d %x, %w, %b {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, quantization_info = #tosa.conv_quant<input_zp = -128, weight_zp = 4>} : (tensor<1x4x4x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>) -> tensor<1x4x4x2xi32>
  %1 = tosa.matmul %m, %m : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %2 = tosa.avg_pool2d %y {acc_type = f32, kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32>
  %3 = tosa.transpose_conv2d %y, %k, %c {out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, out_shape = array<i64: 1, 4, 4, 2>} : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %4 = tosa.fully_connected %rows, %dense, %c : (tensor<?x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<?x2xf32>
  %5 = tosa.avg_pool2d %q {acc_type = i32, kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.unary_quant<input_zp = 3, output_zp = 3>} : (tensor<1x4x4x2x!q>) -> tensor<1x2x2x2x!q>
  return
}
// -----
// from 20: tosa variables
tosa.variable @v = dense<1> : tensor<2xi32>
func.func @f(%a: tensor<2xi32>, %x: tensor<2xf32>, %u: tensor<2xui8>) {
  %0 = tosa.variable.read @v : tensor<2xi32>
  tosa.variable.write @v, %a : tensor<2xi32>
  %1 = tosa.maximum %x, %x {nan_mode = "IGNORE"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %s = tosa.const_shape {value = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.tile %a, %s : (tensor<2xi32>, !tosa.shape<1>) -> tensor<4xi32>
  %3 = tosa.rescale %u {input_zp = 128 : i32, output_zp = 0 : i32, multiplier = array<i32: 16384>, shift = array<i8: 14>, scale32 = false, double_round = false, per_channel = false} : (tensor<2xui8>) -> tensor<2xi8>
  return
}
// -----
// from 19: attributes that are no longer heeded
llvm.func @pure() attributes {memory = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none>}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%h: !transform.any_op {transform.consumed}) {
    %0:3 = transform.structured.pad %h {pack_paddings = [1, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
// -----
// from 19: names in a script
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%h: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.pack"]} in %h : (!transform.any_op) -> !transform.op<"tensor.pack">
    %1:3 = transform.structured.lower_pack %0 : (!transform.op<"tensor.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    transform.yield
  }
}
// -----
// from 19: ptr
func.func private @f(!ptr.ptr) -> !ptr.ptr
// -----
// from 19: dlti
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"CPU": #dlti.target_device_spec<#dlti.dl_entry<"cache", 4096 : ui32>>>} {
}
// -----
// from 19: debug expressions
#file = #llvm.di_file<"a.c" in "">
#type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">
#var = #llvm.di_global_variable<name = "g", file = #file, line = 1, type = #type>
#expr = #llvm.di_global_variable_expression<var = #var, expr = <>>
llvm.mlir.global external @g() {dbg_expr = #expr} : i32
// -----
// from 21: types that a format no longer implies, and units that were booleans
func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %i: index, %m: memref<8xf16>, %l: memref<8xf16, 3>) {
  %0 = ptr.ptr_add inbounds %p, %i : <#ptr.generic_space>, index
  %1 = amdgpu.fat_raw_buffer_cast %m : memref<8xf16> to memref<8xf16, #amdgpu.address_space<fat_raw_buffer>>
  %2 = amdgpu.fat_raw_buffer_cast %m resetOffset : memref<8xf16> to memref<8xf16, #amdgpu.address_space<fat_raw_buffer>>
  amdgpu.gather_to_lds %m[%i], %l[%i] : vector<2xf16>, memref<8xf16>, memref<8xf16, 3>
  return
}
// -----
// from 19, custom only: a sharding that was an attribute
mesh.mesh @m(shape = 2x2)
func.func @f(%t: tensor<4x8xf32>) {
  %0 = mesh.shard %t to <@m, [[0], [1]]> annotate_for_users : tensor<4x8xf32>
  return
}
// -----
// from 21: linear variables
llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x i64 : (i32) -> !llvm.ptr
  omp.wsloop linear(%p = %n : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  llvm.return
}
// -----
// from 21: gpu.launch
func.func @f(%n: index) {
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    gpu.terminator
  } {kernelFunc = @k, kernelModule = @m}
  return
}

// Valid ops, for each feature of the format language and each directive of the smaller dialects.

"test.host"() ({
^bb0(%i: i32, %x: index, %f: f32, %c: i1, %v: vector<4xf32>, %t: tensor<8x?xf32>, %m: memref<8xf32>, %p: !llvm.ptr):
  %0 = arith.addi %i, %i overflow<nuw, nsw> : i32
  %1 = arith.mulf %f, %f fastmath<nnan,ninf> {note = "x"} : f32
  %2 = arith.cmpf "oge", %v, %v : vector<4xf32>
  %3 = arith.divsi %i, %i exact : i32
  %4:2 = arith.addui_extended %i, %i : i32, i1
  %5 = arith.constant 1.5 : f16
  %6 = arith.truncf %f downward : f32 to bf16
  %7 = index.cmp ule(%x, %x)
  %8 = tensor.extract_slice %t[%x, 0] [2, %x] [1,1] : tensor<8x?xf32> to tensor<2x?xf32>
  %9:4 = vector.to_elements %v : vector<4xf32>
  %10 = vector.from_elements %9#1, %f : vector<2xf32>
  %11 = vector.reduction <add>, %v, %f : vector<4xf32> into f32
  %12:2 = affine.delinearize_index %x into (4, %x) : index, index
  %13 = memref.alloc(%x) : memref<?xi8>
  %14 = llvm.add %i, %i overflow<nsw> : i32
  %16 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %17 = gpu.thread_id y upper_bound 64
  %18 = spirv.GroupNonUniformElect <Subgroup> : i1
  %19 = builtin.unrealized_conversion_cast to !ptr.ptr<#ptr.generic_space>
  %20 = ptr.load %19 alignment = 8 nontemporal : !ptr.ptr<#ptr.generic_space> -> f32
  %21 = amdgpu.mfma 32x32x2 %f * %f + %big blgp = none : f32, f32, vector<16xf32>
  %big = ub.poison : vector<16xf32>
  "test.end"() : () -> ()
}) : () -> ()

// -----

func.func @branches(%c: i1, %i: i32, %future: !async.value<f32>, %token: !async.token) {
  %0 = async.await %future : !async.value<f32>
  async.await %token : !async.token
  cf.cond_br %c weights([3, 1]), ^left(%i : i32), ^right
^left(%j: i32):
  func.call @branches(%c, %j, %future, %token) : (i1, i32, !async.value<f32>, !async.token) -> ()
  cf.br ^right
^right:
  emitc.switch %i : i32
  case 4 {
    emitc.yield
  }
  case -1 {
    emitc.yield
  }
  default {
    emitc.yield
  }
  %1, %2 = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<2xi32>
  %3 = ml_program.global_store_graph @state = %1 ordering(%2 -> !ml_program.token) : tensor<2xi32>
  return
}
emitc.global static const @table : !emitc.array<2xi32> = dense<[1, 2]>
ml_program.global private mutable @state(dense<0> : tensor<2xi32>) : tensor<2xi32>
shard.grid @devices(shape = 2x?x4)

// -----

pdl.pattern : benefit(1) {
  %type = pdl.type
  %input = pdl.operand
  %size = pdl.attribute
  %op = pdl.operation "my.op"(%input : !pdl.value) {"size" = %size} -> (%type : !pdl.type)
  %all = pdl.results of %op
  %first = pdl.results 0 of %op -> !pdl.value
  pdl.rewrite %op {
    %both = pdl.range %input, %all : !pdl.value, !pdl.range<value>
    %none = pdl.range : !pdl.range<type>
    pdl.erase %op
  }
}

irdl.dialect @tiny {
  irdl.type @unit
  irdl.operation @pair {
    %any = irdl.any
    irdl.operands(first: %any, rest: variadic %any)
    irdl.attributes {"tag" = %any}
  }
}

// -----

func.func @openacc(%m: memref<4xf32>, %n: i32, %x: index) {
  %0 = acc.copyin varPtr(%m : memref<4xf32>) varType(tensor<4xf32>) async -> memref<4xf32>
  acc.parallel num_gangs({%n : i32, %n : i32} [#acc.device_type<nvidia>]) vector_length(%n : i32) wait({devnum: %n : i32, %x : index}) dataOperands(%0 : memref<4xf32>) {
    acc.loop gang({num=%n : i32}) worker tile({%n : i32}) control(%i : index) = (%x : index) to (%x : index) step (%x : index) {
      acc.yield
    } attributes {independent = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true>}
    acc.yield
  }
  acc.copyout accPtr(%0 : memref<4xf32>) to varPtr(%m : memref<4xf32>)
  acc.wait async(%n : i32)
  return
}
acc.routine @routine func(@openacc) bind("name") gang(dim: 1 : i64)

// -----

omp.private {type = private} @own : i32
omp.declare_reduction @sum : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}
omp.critical.declare @lock hint(uncontended, speculative)
func.func private @copy(!llvm.ptr, !llvm.ptr)
func.func @openmp(%p: !llvm.ptr, %n: i32, %m: memref<i32>) {
  omp.parallel allocate(%m : memref<i32> -> %m : memref<i32>) proc_bind(close) private(@own %p -> %mine : !llvm.ptr) private_barrier reduction(@sum %p -> %total : !llvm.ptr) {
    omp.wsloop order(reproducible:concurrent) schedule(dynamic = %n : i32, monotonic, simd) linear(%m = %n : memref<i32>) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {linear_var_types = [i32]}
    omp.simd aligned(%m : memref<i32> -> 32 : i64) reduction(mod: inscan, @sum %p -> %part : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.single copyprivate(%p -> @copy : !llvm.ptr) {
      omp.terminator
    }
    omp.cancel cancellation_construct_type(parallel)
    omp.terminator
  }
  omp.task depend(taskdependin -> %m : memref<i32>) {
    omp.terminator
  }
  omp.taskloop grainsize(strict, %n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  %member = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(always, tofrom) capture(ByRef) -> !llvm.ptr
  %whole = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByCopy) members(%member : [0, 1] : !llvm.ptr) -> !llvm.ptr
  omp.target map_entries(%whole -> %there : !llvm.ptr) private(@own %p -> %mine [map_idx=0] : !llvm.ptr) {
    omp.terminator
  }
  %outer = omp.new_cli
  %grid = omp.new_cli
  %tile = omp.new_cli
  omp.canonical_loop(%outer) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.tile (%grid, %tile) <- (%outer) sizes(%n : i32)
  return
}

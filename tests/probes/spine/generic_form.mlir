func.func @f(%a: i32, %i: index) {
acc.parallel async([#acc.device_type<nvidia>], %a : i32 [#acc.device_type<host>]) num_gangs({%a : i32, %a : i32} [#acc.device_type<host>], {%a : i32}) num_workers(%a : i32) wait([#acc.device_type<nvidia>], {devnum: %a : i32, %a : i32} [#acc.device_type<host>], {%a : i32}) { acc.yield }
acc.parallel wait({%a : i32}) async(%a : i32) { acc.yield }
acc.parallel wait async { acc.yield }
acc.loop gang([#acc.device_type<nvidia>], {num=%a : i32, static=%a : i32} [#acc.device_type<host>]) control(%k : index) = (%i : index) to (%i : index) step (%i : index) { acc.yield } attributes {independent = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true>}
acc.loop gang({dim=%a : i32}) tile({%a : i32}) control(%k : index) = (%i : index) to (%i : index) step (%i : index) { acc.yield } attributes {independent = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true>}
acc.loop gang([#acc.device_type<nvidia>])  control(%k : index) = (%i : index) to (%i : index) step (%i : index) { acc.yield } attributes {independent = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true>}
return }
acc.routine @r func(@f) bind("a", @b [#acc.device_type<host>]) gang(dim: 1 : i64)
acc.routine @r3 func(@f) gang
acc.routine @r4 func(@f) worker([#acc.device_type<host>]) seq([#acc.device_type<nvidia>])
llvm.func @g() vscale_range(1, 2)
gpu.module @m { gpu.func @k() workgroup(%a : memref<1xf32, 3>, %b : memref<1xf32, 3> {a.b}) private(%c : memref<1xf32, 5> {a.c}) { gpu.return } }
// -----
omp.private {type = private} @p : i32
func.func @f(%a: !llvm.ptr, %i: index) {
 %m = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
 omp.target map_entries(%m -> %x : !llvm.ptr) private(@p %a -> %y [map_idx=0], @p %a -> %z : !llvm.ptr, !llvm.ptr) { omp.terminator }
 omp.target private(@p %a -> %z : !llvm.ptr) { omp.terminator }
 omp.task depend(taskdependin -> %a : !llvm.ptr) { omp.terminator }
 gpu.launch blocks(%0, %1, %2) in (%3 = %i, %4 = %i, %5 = %i) threads(%6, %7, %8) in (%9 = %i, %10 = %i, %11 = %i) workgroup(%w : memref<1xf32, 3>) { gpu.terminator }
 return }
// -----
func.func @f(%m: memref<8x8xf32>, %n: index, %x: i32) {
  affine.for %i = 0 to 4 {
    %v = affine.load %m[%i + symbol(%n), %i + symbol(%n) * 2] : memref<8x8xf32>
    "other.op"() <{p = 1}> {text = #other.a<"two  blanks">, type = !wasmssa<limit[2:]>} : () -> ()
  }
  %k = "arith.constant"() <{value = 1 : i32}> {value = 2 : i32} : () -> i32
  %j = arith.constant {value = 2 : i32} 1 : i32
  %s = llvm.add %x, %x {overflowFlags = #llvm.overflow<nsw>} : i32
  return
}

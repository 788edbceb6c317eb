omp.critical.declare @lock hint(contended, speculative)
func.func @f() {
  omp.critical(@lock) {
    omp.terminator
  }
  return
}
// -----
omp.declare_reduction @sum : f32 init {
^bb0(%x: f32):
  omp.yield(%x : f32)
} combiner {
^bb0(%x: f32, %y: f32):
  omp.yield(%y : f32)
}
omp.private {type = private} @own : i32
func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  omp.parallel private(@own %q -> %mine : !llvm.ptr) reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.terminator
  }
  return
}
// -----
func.func @f(%b: memref<i32>, %a: memref<i32>) {
  omp.atomic.read %a = %b hint(uncontended) memory_order(acquire) : memref<i32>, memref<i32>, i32
  return
}
// -----
func.func @f(%a: memref<i32>, %b: i32) {
  omp.atomic.write %a = %b memory_order(release) : memref<i32>, i32
  return
}
// -----
func.func @f(%a: memref<i32>, %b: memref<i32>) {
  omp.atomic.capture {
    omp.atomic.read %b = %a : memref<i32>, memref<i32>, i32
    omp.atomic.update %a : memref<i32> {
    ^bb0(%old: i32):
      omp.yield(%old : i32)
    }
  }
  return
}
// -----
func.func @f(%n: i64, %a: !llvm.ptr) {
  %b = omp.map.bounds extent(%n : i64)
  %0 = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(to) capture(ByRef) bounds(%b) -> !llvm.ptr
  omp.target_enter_data map_entries(%0 : !llvm.ptr)
  omp.target_update map_entries(%0 : !llvm.ptr)
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  omp.target_exit_data map_entries(%0 : !llvm.ptr)
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(always, tofrom) capture(ByRef) -> !llvm.ptr
  omp.target_data map_entries(%0 : !llvm.ptr) {
    omp.target map_entries(%0 -> %in : !llvm.ptr) {
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
omp.declare_reduction @sum : f32 init {
^bb0(%x: f32):
  omp.yield(%x : f32)
} combiner {
^bb0(%x: f32, %y: f32):
  omp.yield(%y : f32)
}
func.func @f(%p: !llvm.ptr) {
  omp.teams reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.terminator
  }
  omp.sections reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.terminator
  }
  omp.taskgroup task_reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.terminator
  }
  omp.task in_reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.terminator
  }
  return
}
// -----
omp.declare_reduction @sum : f32 init {
^bb0(%x: f32):
  omp.yield(%x : f32)
} combiner {
^bb0(%x: f32, %y: f32):
  omp.yield(%y : f32)
}
func.func @f(%p: !llvm.ptr, %a: i32, %b: i32, %c: i32) {
  omp.wsloop reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
      omp.yield
    }
  }
  omp.loop reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
      omp.yield
    }
  }
  omp.taskloop reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
      omp.yield
    }
  }
  return
}
// -----
omp.private {type = firstprivate} @own : !llvm.ptr copy {
^bb0(%x: !llvm.ptr, %y: !llvm.ptr):
  omp.yield(%y : !llvm.ptr)
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.teams {
    omp.parallel {
      omp.distribute {
        omp.wsloop {
          omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
            omp.yield
          }
        } {omp.composite}
      } {omp.composite}
      omp.terminator
    } {omp.composite}
    omp.terminator
  }
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.workshare {
    omp.workshare.loop_wrapper {
      omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%a: memref<i32>, %b: i32) {
  omp.atomic.write %a = %b memory_order(acq_rel) : memref<i32>, i32 // error: omp-clause
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target_exit_data map_entries(%0 : !llvm.ptr) // error: omp-clause
  return
}
// -----
func.func @f(%b: memref<i32>) {
  omp.atomic.read %b = %b hint(uncontended) memory_order(acquire) : memref<i32>, memref<i32>, i32 // error: omp-clause
  return
}
// -----
omp.declare_reduction @sum : f32 init {
^bb0(%x: f32):
  omp.yield(%x : f32)
} combiner {
^bb0(%x: f32, %y: f32):
  omp.yield(%y : f32)
}
omp.private {type = firstprivate} @own : i32 // error: omp-clause
func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  omp.parallel private(@own %q -> %mine : !llvm.ptr) reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.terminator
  }
  return
}
// -----
func.func @f(%n: i64, %a: !llvm.ptr) {
  %b = omp.map.bounds extent(%n : i64)
  %0 = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(priv) capture(ByRef) bounds(%b) -> !llvm.ptr
  omp.target_enter_data map_entries(%0 : !llvm.ptr)
  omp.target_update map_entries(%0 : !llvm.ptr) // error: omp-clause
  return
}
// -----
func.func @f(%arg0: memref<i32>, %arg1: memref<i32>) {
  "omp.atomic.read"(%arg0, %arg1) <{element_type = i32, hint = -1 : i64, memory_order = #omp<memoryorderkind acquire>}> : (memref<i32>, memref<i32>) -> () // error: omp-clause
  return
}
// -----
func.func @f(%arg0: !llvm.ptr) {
  %0 = "omp.map.info"(%arg0) <{map_capture_type = #omp<variable_capture_kind(ByRef)>, map_type = #omp<clause_map_flags from>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, partial_map = false, var_type = i32}> : (!llvm.ptr) -> !llvm.ptr
  "omp.target_exit_data"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>}> : (!llvm.ptr) -> () // error: omp-clause
  return
}
// -----
func.func @f(%arg0: memref<f32>, %arg1: memref<f32>) {
  "omp.atomic.capture"() ({
    "omp.atomic.read"(%arg0, %arg1) <{element_type = i32}> : (memref<f32>, memref<f32>) -> ()
    "omp.atomic.update"(%arg0) ({ // error: omp-clause
    ^bb0(%arg2: i32):
      "omp.yield"(%arg2) : (i32) -> ()
    }) : (memref<f32>) -> ()
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}
// -----
func.func @f(%a: memref<i1>, %b: i32) {
  omp.atomic.write %a = %b memory_order(release) : memref<i1>, i32 // error: omp-clause
  return
}
// -----
func.func @f(%arg0: memref<i32>) {
  "omp.atomic.capture"() ({ // error: omp-nesting
    "omp.atomic.update"(%arg0) ({
    ^bb0(%arg2: i32):
      "omp.yield"(%arg2) : (i32) -> ()
    }) : (memref<i32>) -> ()
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}
// -----
"omp.declare_reduction"() <{sym_name = "sum", type = f32}> ({
}, {
^bb0(%arg6: f32):
  "omp.yield"(%arg6) : (f32) -> ()
}, {
^bb0(%arg4: f32, %arg5: f32):
  "omp.yield"(%arg5) : (f32) -> ()
}, {
}, {
}, {
}) : () -> ()
"omp.private"() <{data_sharing_type = #omp<data_sharing_type{type = private}>, sym_name = "own", type = i32}> ({
}, {
}, {
}) : () -> ()
"func.func"() <{function_type = (!llvm.ptr, index) -> (), sym_name = "f"}> ({ // error: region-arguments
^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
  "omp.parallel"(%arg1, %arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 1, 1>, private_syms = [@own], reduction_byref = array<i1: false>, reduction_syms = [@sum]}> ({
  ^bb0(%arg2: !llvm.ptr, %arg3: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr, !llvm.ptr) -> ()
  "func.return"() : () -> ()
}) : () -> ()
// -----
omp.declare_reduction @sum : f32 init { // error: region-arguments
^bb0(%x: f32):
  omp.yield(%x : f32)
} combiner {
^bb0(%x: i8, %y: f32):
  omp.yield(%y : f32)
}
omp.private {type = private} @own : i32
func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  omp.parallel private(@own %q -> %mine : !llvm.ptr) reduction(@sum %p -> %acc : !llvm.ptr) {
    omp.terminator
  }
  return
}
// -----
omp.declare_reduction @sum : f32 init {
^bb0(%x: f32):
  omp.yield(%x : f32)
} combiner {
^bb0(%x: f32, %y: f32):
  omp.yield(%y : f32)
}
omp.private {type = private} @own : i32
func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  omp.parallel private(@f %q -> %mine : !llvm.ptr) reduction(@sum %p -> %acc : !llvm.ptr) { // error: symbol-kind
    omp.terminator
  }
  return
}

func.func @f(%p0: !llvm.ptr, %i32: i32) {
  "omp.single"(%p0, %i32) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> ({
    omp.terminator
  }) : (!llvm.ptr, i32) -> ()
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  "omp.single"(%p0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> ({ // error: omp-clause
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  "omp.task"(%p0) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  "omp.task"(%p0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({ // error: omp-clause
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.wsloop linear(%p0 = %i32 : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  } {linear_var_types = [i32]}
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.wsloop linear(%p0 = %i32 : !llvm.ptr) { // error: omp-clause
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  } {linear_var_types = [i32, i32]}
  return
}
// -----
func.func @f(%i32: i32) {
  omp.distribute dist_schedule_static dist_schedule_chunk_size(%i32 : i32) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%i32: i32) {
  omp.distribute dist_schedule_chunk_size(%i32 : i32) { // error: omp-clause
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  omp.allocate_dir (%p0 : !llvm.ptr) align(4)
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  omp.allocate_dir (%p0 : !llvm.ptr) align(3) // error: omp-clause
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.simd aligned(%p0 : !llvm.ptr -> 8) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.simd aligned(%p0 : !llvm.ptr -> 0) { // error: omp-clause
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.simd nontemporal(%p0, %p0 : !llvm.ptr, !llvm.ptr) { // error: omp-clause
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  }
  return
}
// -----
omp.private {type = firstprivate} @p : i32 copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
}
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.wsloop private(@p %p0 -> %x : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  }
  return
}
// -----
omp.private {type = firstprivate} @p : i32 copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
}
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.simd private(@p %p0 -> %x : !llvm.ptr) { // error: omp-clause
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.yield
    }
  }
  return
}
// -----
omp.private {type = private} @p : i32 init {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
}
func.func @f(%p0: !llvm.ptr) {
  omp.parallel private(@p %p0 -> %x : !llvm.ptr) {
    omp.terminator
  }
  return
}
// -----
omp.private {type = private} @p : i32 init {
^bb0(%a: !llvm.ptr<1>, %b: !llvm.ptr<1>):
  omp.yield(%b : !llvm.ptr<1>)
}
func.func @f(%p0: !llvm.ptr) {
  omp.parallel private(@p %p0 -> %x : !llvm.ptr) { // error: omp-clause
    omp.terminator
  }
  return
}
// -----
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}
func.func @f(%p0: !llvm.ptr) {
  omp.parallel reduction(@r %p0 -> %x : !llvm.ptr) {
    omp.terminator
  }
  return
}
// -----
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}
func.func @f(%p1: !llvm.ptr<1>) {
  omp.parallel reduction(@r %p1 -> %x : !llvm.ptr<1>) { // error: omp-clause
    omp.terminator
  }
  return
}
// -----
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}
func.func @f(%p0: !llvm.ptr) {
  omp.parallel reduction(@r %p0 -> %x, @r %p0 -> %y : !llvm.ptr, !llvm.ptr) { // error: omp-clause
    omp.terminator
  }
  return
}
// -----
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} cleanup {
^bb0(%a: f32):
  omp.yield
}
// -----
omp.declare_reduction @r : f32 init { // error: region-arguments
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} cleanup {
^bb0(%a: f32):
  omp.yield
}
// -----
omp.declare_reduction @r : f32 init { // error: region-arguments
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} cleanup {
^bb0(%a: i32):
  omp.yield
}
// -----
omp.private {type = private} @p : i32 init {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}
// -----
omp.private {type = private} @p : i32 init { // error: region-arguments
^bb0(%a: i32):
  omp.yield(%a : i32)
}
// -----
omp.private {type = private} @p : i32 init { // error: region-arguments
^bb0(%a: i32, %b: f32):
  omp.yield(%a : i32)
}
// -----
omp.private {type = private} @p : i32 init {
^bb0(%a: i32, %b: i32):
  omp.yield // error: yield-mismatch
}
// -----
omp.private {type = private} @p : i32 init {
^bb0(%a: i32, %b: i32):
  omp.terminator // error: yield-mismatch
}
// -----
llvm.func @copy(!llvm.ptr, !llvm.ptr)
func.func @f(%p0: !llvm.ptr) {
  omp.single copyprivate(%p0 -> @copy : !llvm.ptr) {
    omp.terminator
  }
  return
}
// -----
llvm.func @copy(!llvm.ptr, i32)
func.func @f(%p0: !llvm.ptr) {
  omp.single copyprivate(%p0 -> @copy : !llvm.ptr) { // error: omp-clause
    omp.terminator
  }
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p0 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target_data use_device_ptr(%m -> %x : !llvm.ptr) {
    omp.terminator
  }
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p0 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target_data use_device_ptr(%p0 -> %x : !llvm.ptr) { // error: omp-clause
    omp.terminator
  }
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p0 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p0 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) mapper(@f) -> !llvm.ptr // error: symbol-kind
  return
}
// -----
omp.declare_mapper @m : i32 {
^bb0(%a: !llvm.ptr):
  omp.declare_mapper.info
}
// -----
omp.declare_mapper @m : i32 { // error: missing-terminator
^bb0(%a: !llvm.ptr):
  omp.terminator
}
// -----
omp.private {type = private} @p : i32
func.func @f(%p0: !llvm.ptr) {
  "omp.parallel"(%p0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 1, 0>, private_syms = [@p]}> ({
  ^bb0(%x: !llvm.ptr):
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}
// -----
omp.private {type = private} @p : i32
func.func @f(%p0: !llvm.ptr) {
  "omp.parallel"(%p0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 1, 0>, private_syms = [@p]}> ({ // error: region-arguments
  ^bb0:
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}
// -----
func.func @f(%i32: i32) {
  omp.workshare {
    omp.workshare.loop_wrapper {
      omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%i32: i32) {
  omp.parallel {
    omp.workshare.loop_wrapper { // error: omp-nesting
      omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
// -----
func.func @f() {
  omp.target {
    omp.teams {
      omp.terminator
    }
    omp.parallel {
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
func.func @f() {
  omp.target { // error: omp-nesting
    omp.teams {
      omp.terminator
    }
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%i32: i32) {
  omp.parallel {
    omp.distribute {
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  } {omp.composite}
  return
}
// -----
func.func @f(%i32: i32) {
  omp.parallel { // error: omp-nesting
    omp.distribute { // compiler
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  }
  return
}
// -----
func.func @f(%i32: i32) {
  omp.parallel { // error: omp-nesting
    omp.distribute {
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.barrier
    omp.terminator
  } {omp.composite}
  return
}
// -----
func.func @f(%i32: i32) {
  omp.teams {
    omp.distribute { // error: omp-nesting
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  }
  return
}
// -----
func.func @f(%i32: i32, %i64: i64) {
  omp.wsloop ordered(1) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.ordered depend_type(dependsink) depend_vec(%i64 : i64) {doacross_num_loops = 1}
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%i32: i32, %i64: i64) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.ordered depend_type(dependsink) depend_vec(%i64 : i64) {doacross_num_loops = 1} // error: omp-nesting
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%i32: i32, %i64: i64) {
  omp.wsloop ordered(2) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.ordered depend_type(dependsink) depend_vec(%i64 : i64) {doacross_num_loops = 1} // error: omp-nesting
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%i32: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%i32: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.cancel cancellation_construct_type(loop) // error: omp-nesting
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%p0_a: !llvm.ptr, %p0: !llvm.ptr, %i32: i32) {
  omp.atomic.capture {
    omp.atomic.read %p0_a = %p0 : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %p0 = %i32 : !llvm.ptr, i32
  }
  return
}
// -----
func.func @f(%p0_a: !llvm.ptr, %p0: !llvm.ptr, %i32: i32) {
  omp.atomic.capture { // error: omp-clause
    omp.atomic.read %p0_a = %p0 memory_order(seq_cst) : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %p0 = %i32 : !llvm.ptr, i32
  }
  return
}
// -----
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
}
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.wsloop reduction(mod: inscan, @r %p0 -> %x : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.scan inclusive(%x : !llvm.ptr)
      omp.yield
    }
  }
  return
}
// -----
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
}
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  omp.wsloop reduction(@r %p0 -> %x : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.scan inclusive(%x : !llvm.ptr) // error: omp-nesting
      omp.yield
    }
  }
  return
}
// -----
func.func @f() {
  omp.teams {
    omp.workdistribute {
      omp.flush
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
func.func @f() {
  omp.parallel {
    omp.workdistribute { // error: omp-nesting
      omp.flush
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
func.func @f() {
  omp.teams {
    omp.workdistribute { // error: omp-nesting
      omp.barrier
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%i32: i32) {
  %l = omp.new_cli
  omp.canonical_loop(%l) %i : i32 in range(%i32) {
    omp.terminator
  }
  omp.unroll_heuristic(%l)
  return
}
// -----
func.func @f(%i32: i32) {
  %l = omp.new_cli // error: omp-nesting
  omp.canonical_loop %i : i32 in range(%i32) {
    omp.terminator
  }
  omp.unroll_heuristic(%l)
  return
}
// -----
func.func @f(%i32: i32) {
  %l = omp.new_cli
  omp.canonical_loop(%l) %i : i32 in range(%i32) {
    omp.terminator
  }
  omp.tile <-(%l) sizes(%i32 : i32)
  return
}
// -----
func.func @f(%i32: i32) {
  %l = omp.new_cli
  omp.canonical_loop(%l) %i : i32 in range(%i32) {
    omp.terminator
  }
  omp.tile <-(%l) sizes(%i32, %i32 : i32, i32) // error: omp-nesting
  return
}
// -----
func.func @f(%i32: i32, %i64: i64, %index: index) {
  %r = omp.target_allocmem %i32 : i32, f32(%i64 : i64), %index {uniq_name = "x"}
  return
}
// -----
func.func @f(%i32: i32, %i64: i64, %index: index) {
  %r = omp.target_allocmem %i32 : i32 f32(%i64 : i64), %index {uniq_name = "x"} // error: syntax
  return
}
// -----
func.func @f(%i32: i32) {
  omp.wsloop ordered(0) {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.ordered.region {
        omp.terminator
      }
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%i32: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%i32) to (%i32) step (%i32) {
      omp.ordered.region { // error: omp-nesting
        omp.terminator
      }
      omp.yield
    }
  }
  return
}
// -----
omp.private {type = private} @p : i32
func.func @f(%p0: !llvm.ptr) {
  omp.target private(@p %p0 -> %x : !llvm.ptr) {
    omp.terminator
  } {private_maps = array<i64: -1>}
  return
}
// -----
omp.private {type = private} @p : i32
func.func @f(%p0: !llvm.ptr) {
  omp.target private(@p %p0 -> %x : !llvm.ptr) { // error: omp-clause
    omp.terminator
  } {private_maps = array<i64: -1, -1>}
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p0 : !llvm.ptr, i32) map_clauses(present, to) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%m : !llvm.ptr)
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p0 : !llvm.ptr, i32) map_clauses(always, to) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%m : !llvm.ptr) // error: omp-clause
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p0 : !llvm.ptr, i32) map_clauses(close, to) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%m : !llvm.ptr) // error: omp-clause
  return
}
// -----
func.func @f(%p0: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p0 : !llvm.ptr, i32) map_clauses(implicit, to) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%m : !llvm.ptr) // error: omp-clause
  return
}
// -----
func.func @f(%i32: i32) {
  omp.target host_eval(%i32 -> %n : i32) {
    omp.teams thread_limit(%n : i32) {
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%i32: i32) {
  omp.target host_eval(%i32 -> %n : i32) { // error: omp-clause
    omp.masked filter(%n : i32) {
      omp.terminator
    }
    omp.terminator
  }
  return
}

func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%i, %j) : i32 = (%a, %a) to (%b, %b) inclusive step (%c, %c) collapse(2) tiles(4, 4) {
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.wsloop {
    omp.simd simdlen(2) safelen(4) {
      omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.teams num_teams(%a : i32 to %b : i32) {
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.taskloop grainsize(%a : i32) {
    omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%n: i32) {
  %h = omp.new_cli
  omp.canonical_loop(%h) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.unroll_heuristic(%h)
  return
}
// -----
func.func @f() {
  omp.parallel {
    omp.cancel cancellation_construct_type(parallel)
    omp.sections {
      omp.section {
        omp.cancellation_point cancellation_construct_type(sections)
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}
// -----
func.func @f() {
  omp.task {
    omp.cancel cancellation_construct_type(taskgroup)
    omp.terminator
  }
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.wsloop {
    omp.simd simdlen(8) safelen(4) { // error: omp-clause
      omp.loop_nest (%i) : i32 = (%a) to (%b) step (%c) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%i, %j) : i32 = (%a, %a) to (%b, %b) inclusive step (%c, %c) collapse(3) tiles(4, 4) { // error: omp-clause
      omp.yield
    }
  }
  return
}
// -----
func.func @f() {
  omp.task {
    omp.cancel cancellation_construct_type(loop) // error: omp-nesting
    omp.terminator
  }
  return
}
// -----
func.func @f() {
  omp.parallel {
    omp.cancel cancellation_construct_type(parallel)
    omp.parallel {
      omp.section { // error: wrong-parent
        omp.cancellation_point cancellation_construct_type(sections)
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}

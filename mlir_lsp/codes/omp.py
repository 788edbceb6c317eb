"""The codes of the omp dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("omp", "The rules that only the omp dialect has")

OMP_CLAUSE = GROUP.error(
    "omp-clause",
    """The clauses of an OpenMP op conflict, or do not fit the values that they name.

    Wrong:
        omp.critical.declare @lock hint(contended, uncontended)

    Right:
        omp.critical.declare @lock hint(contended, speculative)
    """,
)

OMP_NESTING = GROUP.error(
    "omp-nesting",
    """An OpenMP construct stands in, or holds, one that it cannot.

    A loop wrapper such as `omp.wsloop` holds exactly one `omp.loop_nest` or another wrapper.
    Wrappers that are nested directly are each marked `omp.composite`.

    Wrong:
        func.func @f(%n: i32) {
          omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
            omp.yield
          }
          return
        }

    Right:
        func.func @f(%n: i32) {
          omp.wsloop {
            omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
              omp.yield
            }
          }
          return
        }
    """,
)

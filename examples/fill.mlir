// LLVM 21 and older cast a fill's value silently. LLVM 22 wants the cast written out.
func.func @clear(%level: f64, %rows: index) -> (tensor<?x8xf32>, tensor<?x8xf32>) {
  %empty = tensor.empty(%rows) : tensor<?x8xf32>
  %floor = linalg.fill ins(%level : f64) outs(%empty : tensor<?x8xf32>) -> tensor<?x8xf32>
  %zero = arith.constant 0 : i32
  %blank = linalg.fill ins(%zero : i32) outs(%empty : tensor<?x8xf32>) -> tensor<?x8xf32>
  return %floor, %blank : tensor<?x8xf32>, tensor<?x8xf32>
}

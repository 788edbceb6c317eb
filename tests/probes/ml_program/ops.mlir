ml_program.global private mutable @g(dense<4> : tensor<4xi32>) : tensor<?xi32>
ml_program.func @f() -> tensor<?xi32> {
  %0 = ml_program.global_load @g : tensor<?xi32>
  ml_program.global_store @g = %0 : tensor<?xi32>
  ml_program.return %0 : tensor<?xi32>
}
// -----
ml_program.global private mutable @g(dense<4> : tensor<4xi32>) : tensor<?xi32>
ml_program.func @f() -> tensor<?xf32> {
  %0 = ml_program.global_load @g : tensor<?xi32>
  ml_program.global_store @g = %0 : tensor<?xi32>
  ml_program.return %0 : tensor<?xi32>  // error: return-mismatch
}
// -----
ml_program.global private @g(dense<4> : tensor<4xi32>) : tensor<?xi32>
ml_program.func @f() -> tensor<?xi32> {
  %0 = ml_program.global_load @g : tensor<?xi32>
  ml_program.global_store @g = %0 : tensor<?xi32>  // error: ml-program-global
  ml_program.return %0 : tensor<?xi32>
}
// -----
ml_program.global private mutable @g(dense<4> : tensor<4xi32>) : tensor<?xi32>
ml_program.func @f() -> tensor<?xi32> {
  %0 = ml_program.global_load @zz : tensor<?xi32>  // error: undefined-symbol
  ml_program.global_store @g = %0 : tensor<?xi32>
  ml_program.return %0 : tensor<?xi32>
}
// -----
ml_program.global public @g(#ml_program.extern<tensor<4xi32>>) : tensor<4xi32>
ml_program.func @f() {
  %0 = ml_program.global_load_const @g : tensor<4xi32>
  ml_program.return
}
// -----
ml_program.global public @g(#ml_program.extern<tensor<4xi32>>) : tensor<4xf32>
ml_program.func @f() {
  %0 = ml_program.global_load_const @g : tensor<4xi32>  // error: ml-program-global
  ml_program.return
}
// -----
ml_program.global public @g(#ml_program.extern<tensor<?xi32>>) : tensor<4xi32>
ml_program.func @f() {
  %0 = ml_program.global_load_const @g : tensor<4xi32>
  ml_program.return
}
// -----
ml_program.global private mutable @g : tensor<4xi32>
ml_program.subgraph @f() -> tensor<4xi32> {
  %t = ml_program.token
  %0, %t1 = ml_program.global_load_graph @g ordering(() -> !ml_program.token) : tensor<4xi32>
  %t2 = ml_program.global_store_graph @g = %0 ordering(%t, %t1 -> !ml_program.token) : tensor<4xi32>
  ml_program.output %0 : tensor<4xi32>
}
// -----
ml_program.global private mutable @g : tensor<4xi32>
ml_program.subgraph @f() -> tensor<4xf32> {
  %t = ml_program.token
  %0, %t1 = ml_program.global_load_graph @g ordering(() -> !ml_program.token) : tensor<4xi32>
  %t2 = ml_program.global_store_graph @g = %0 ordering(%t, %t1 -> !ml_program.token) : tensor<4xi32>
  ml_program.output %0 : tensor<4xi32>  // error: return-mismatch
}
// -----
ml_program.global private mutable @g : tensor<?xi32>
ml_program.subgraph @f() -> tensor<?xi32> {
  %t = ml_program.token
  %0, %t1 = ml_program.global_load_graph @g ordering(() -> !ml_program.token) : tensor<?xi32>
  %t2 = ml_program.global_store_graph @g = %0 ordering(%t, %t1 -> !ml_program.token) : tensor<?xi32>
  ml_program.output %0 : tensor<?xi32>
}
// -----
ml_program.global private @g : tensor<4xi32>  // error: ml-program-global
ml_program.subgraph @f() -> tensor<4xi32> {
  %t = ml_program.token
  %0, %t1 = ml_program.global_load_graph @g ordering(() -> !ml_program.token) : tensor<4xi32>
  %t2 = ml_program.global_store_graph @g = %0 ordering(%t, %t1 -> !ml_program.token) : tensor<4xi32>
  ml_program.output %0 : tensor<4xi32>
}

func.func @f(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [0] : (tensor<2x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<3xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  stablehlo.reduce(%a init: %b) applies stablehlo.and across dimensions = [0] : (tensor<2x3xf32>, tensor<f32>) -> tensor<3xf32> // error: type-constraint
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  stablehlo.reduce(%a init: %b) applies stablehlo.subtract across dimensions = [0] : (tensor<2x3xf32>, tensor<f32>) -> tensor<3xf32> // error: syntax
  return
}
// -----
func.func @f(%a: tensor<2xi8>, %b: tensor<i8>) {
  stablehlo.reduce(%a init: %b) across dimensions = [0] : (tensor<2xi8>, tensor<i8>) -> tensor<i32>
  reducer(%x: tensor<i32>, %y: tensor<i32>) {
  stablehlo.return %x : tensor<i32>
  }
  return
}
// -----
func.func @f(%a: tensor<2xi64>, %b: tensor<i64>) {
  stablehlo.reduce(%a init: %b) across dimensions = [0] : (tensor<2xi64>, tensor<i64>) -> tensor<i32> // error: type-relation
  reducer(%x: tensor<i32>, %y: tensor<i32>) {
  stablehlo.return %x : tensor<i32>
  }
  return
}
// -----
func.func @f(%a: tensor<8xf32>, %b: tensor<f32>) {
  "stablehlo.reduce_window"(%a, %b) <{window_dimensions = array<i64: 3>, window_strides = array<i64: 2>}> ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
  stablehlo.return %x : tensor<f32>
  }) : (tensor<8xf32>, tensor<f32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%a: tensor<8xf32>, %b: tensor<f32>) {
  "stablehlo.reduce_window"(%a, %b) <{window_dimensions = array<i64: 3>, window_strides = array<i64: 2>}> ({ // error: stablehlo-shape
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
  stablehlo.return %x : tensor<f32>
  }) : (tensor<8xf32>, tensor<f32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%a: tensor<8xf32>, %b: tensor<f32>) {
  "stablehlo.reduce_window"(%a, %b) <{window_dimensions = array<i64: 3>, window_strides = array<i64: 2>}> ({ // error: region-arguments
  ^bb0(%x: tensor<f32>):
  stablehlo.return %x : tensor<f32>
  }) : (tensor<8xf32>, tensor<f32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>, %c: tensor<3x4xf32>) {
  "stablehlo.scatter"(%a, %b, %c) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
  stablehlo.return %x : tensor<f32>
  }) : (tensor<9x4xf32>, tensor<3x1xi32>, tensor<3x4xf32>) -> tensor<9x4xf32>
  return
}
// -----
func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x1xi32>, %c: tensor<3x5xf32>) {
  "stablehlo.scatter"(%a, %b, %c) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({ // error: stablehlo-shape
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
  stablehlo.return %x : tensor<f32>
  }) : (tensor<9x4xf32>, tensor<3x1xi32>, tensor<3x5xf32>) -> tensor<9x4xf32>
  return
}
// -----
func.func @f(%a: tensor<i32>, %c: tensor<i1>) {
  stablehlo.while(%i = %a) : tensor<i32> cond {
  stablehlo.return %c : tensor<i1>
  } do {
  stablehlo.return %i : tensor<i32>
  }
  return
}
// -----
func.func @f(%a: tensor<i32>, %c: tensor<i1>) {
  stablehlo.while(%i = %a) : tensor<i32> cond { // compiler
  stablehlo.return %i : tensor<i32> // error: yield-mismatch
  } do {
  stablehlo.return %i : tensor<i32>
  }
  return
}
// -----
func.func @f(%a: tensor<i1>) {
  "stablehlo.if"(%a) ({ // compiler
  stablehlo.return %a : tensor<i1>
  }, {
  stablehlo.return // error: yield-mismatch
  }) : (tensor<i1>) -> tensor<i1>
  return
}
// -----
func.func @f(%a: tensor<2xi32>) {
  "stablehlo.sort"(%a) ({ // error: region-arguments
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
  stablehlo.return %x : tensor<f32>
  }) : (tensor<2xi32>) -> tensor<2xi32>
  return
}
// -----
func.func @f(%a: tuple<tensor<f32>>) {
  stablehlo.get_tuple_element %a[1] : (tuple<tensor<f32>>) -> tensor<f32> // error: attribute-constraint
  return
}
// -----
func.func @f(%a: tensor<f32>) {
  %t = stablehlo.create_token : !stablehlo.token
  %u = stablehlo.after_all %t, %t : !stablehlo.token
  %v:2 = stablehlo.optimization_barrier %a, %u : tensor<f32>, !stablehlo.token
  stablehlo.tuple %v#0, %v#1 : tuple<tensor<f32>, !stablehlo.token>
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  "stablehlo.all_gather"(%a) <{all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<2xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  "stablehlo.all_gather"(%a) <{all_gather_dim = 0, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>}> : (tensor<2xf32>) -> tensor<4xf32> // error: stablehlo-collective
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  "stablehlo.all_gather"(%a) <{all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<2xf32>) -> tensor<5xf32> // error: stablehlo-shape
  return
}
// -----
func.func @f(%a: tensor<f32>) {
  "stablehlo.collective_permute"(%a) <{source_target_pairs = dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>}> : (tensor<f32>) -> tensor<f32> // error: stablehlo-collective
  return
}
// -----
func.func @f(%a: !stablehlo.token) {
  "stablehlo.send"(%a) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>}> : (!stablehlo.token) -> !stablehlo.token // error: stablehlo-collective
  return
}
// -----
func.func @f(%a: tensor<f32>) {
  stablehlo.custom_call @g(%a) {backend_config = {n = 1}} : (tensor<f32>) -> tensor<f32> // error: attribute-constraint
  return
}
// -----
func.func @f(%a: tensor<2x2xf32>) {
  stablehlo.custom_call @g(%a) {operand_layouts = [dense<0> : tensor<2xindex>], result_layouts = []} : (tensor<2x2xf32>) -> () // error: attribute-constraint
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  stablehlo.custom_call @g(%a) {output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2xf32>) -> tensor<3xf32> // error: attribute-constraint
  return
}
// -----
func.func @f(%a: tensor<f32>) {
  stablehlo.composite "my.op" %a {decomposition = @f} : (tensor<f32>) -> tensor<f32> // error: call-mismatch
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  chlo.scan(%a) inits (%b) dimension = 0 {
  ^bb0(%x: tensor<3xf32>, %y: tensor<3xf32>):
  stablehlo.return %x, %y : tensor<3xf32>, tensor<3xf32>
  } : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  return
}

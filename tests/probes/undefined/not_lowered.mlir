llvm.func @f() attributes {target_cpu = 3} // warning: dropped-attribute
llvm.func @g() attributes {target_cpu = "generic"}
llvm.mlir.global @h(1 : i32) {alignment = "8"} : i32 // warning: dropped-attribute
// -----
llvm.mlir.global @g(1 : i32) {alignment = 8 : i32} : i32 // error: attribute-constraint
// -----
"llvm.func"() ({}) {sym_name = "f", function_type = !llvm.func<void ()>, target_cpu = 3} : () -> () // error: attribute-constraint
// -----
func.func @f(%a: memref<2x2xf32>) {
  linalg.copy ins(%a : memref<2x2xf32>) outs(%a : memref<2x2xf32>) {cast = 3} // warning: dropped-attribute
  return
}
// -----
func.func @f(%a: memref<2x2xf32>) {
  linalg.copy {cast = 3} ins(%a : memref<2x2xf32>) outs(%a : memref<2x2xf32>) // error: attribute-constraint
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %n: index) {
  %a = tensor.expand_shape %t [[0, 1]] output_shape [2, %n] : tensor<?xf32> into tensor<2x?xf32>
  %b = tensor.expand_shape %t [[0, 1]] output_shape [2, 8] : tensor<?xf32> into tensor<2x?xf32>
  %c = tensor.expand_shape %t [[0, 1]] output_shape [3, %n] : tensor<?xf32> into tensor<2x?xf32> // warning: output-shape-conflict
  %d = tensor.expand_shape %t [[0, 1]] output_shape [%n, %n] : tensor<?xf32> into tensor<2x?xf32> // warning: output-shape-conflict
  return
}
// -----
ml_program.global private mutable @a(dense<1> : tensor<4xi32>) : tensor<?xi32>
ml_program.global private mutable @b(dense<1> : tensor<4xi32>) : tensor<4xi64> // warning: initializer-mismatch
ml_program.global private mutable @c(dense<1> : tensor<4xi32>) : tensor<5xi32> // warning: initializer-mismatch
ml_program.global private mutable @d(#ml_program.extern<tensor<4xi32>>) : tensor<4xi32>

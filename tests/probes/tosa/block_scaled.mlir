func.func @f(%a0: tensor<4x8x64xf8E4M3FN>, %a1: tensor<4x8x2xf8E8M0FNU>, %a2: tensor<4x16x64xf8E4M3FN>, %a3: tensor<4x16x2xf8E8M0FNU>) {
  tosa.matmul_t_block_scaled %a0, %a1, %a2, %a3 {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<4x16x64xf8E4M3FN>, tensor<4x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x8x64xf8E4M3FN>, %a1: tensor<4x8x2xf8E8M0FNU>, %a2: tensor<4x16x64xf8E4M3FN>, %a3: tensor<4x16x2xf8E8M0FNU>) {
  tosa.matmul_t_block_scaled %a0, %a1, %a2, %a3 {block_size = BLOCK_SIZE_32} : (tensor<1x8x64xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<4x16x64xf8E4M3FN>, tensor<4x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x8x64xf8E4M3FN>, %a1: tensor<4x8x2xf8E8M0FNU>, %a2: tensor<4x16x64xf8E4M3FN>, %a3: tensor<4x16x2xf8E8M0FNU>) {
  tosa.matmul_t_block_scaled %a0, %a1, %a2, %a3 {block_size = BLOCK_SIZE_32} : (tensor<?x8x64xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<4x16x64xf8E4M3FN>, tensor<4x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>
  return
}
// -----
func.func @f(%a0: tensor<4x64xf8E4M3FN>, %a1: tensor<4x2xf8E8M0FNU>) {
  tosa.cast_from_block_scaled %a0, %a1 {block_size = BLOCK_SIZE_32} : (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>) -> tensor<4x64xf32>
  return
}
// -----
func.func @f(%a0: tensor<1x64xf8E4M3FN>, %a1: tensor<4x2xf8E8M0FNU>) {
  tosa.cast_from_block_scaled %a0, %a1 {block_size = BLOCK_SIZE_32} : (tensor<1x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>) -> tensor<4x64xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x64xf8E4M3FN>, %a1: tensor<4x2xf8E8M0FNU>) {
  tosa.cast_from_block_scaled %a0, %a1 {block_size = BLOCK_SIZE_32} : (tensor<?x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>) -> tensor<4x64xf32>
  return
}
// -----
func.func @f(%a0: tensor<4x64xf8E4M3FN>, %a1: tensor<1x2xf8E8M0FNU>) {
  tosa.cast_from_block_scaled %a0, %a1 {block_size = BLOCK_SIZE_32} : (tensor<4x64xf8E4M3FN>, tensor<1x2xf8E8M0FNU>) -> tensor<4x64xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<4x64xf32>) {
  tosa.cast_to_block_scaled %a0 {block_size = BLOCK_SIZE_32} : (tensor<4x64xf32>) -> (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>)
  return
}
// -----
func.func @f(%a0: tensor<1x64xf32>) {
  tosa.cast_to_block_scaled %a0 {block_size = BLOCK_SIZE_32} : (tensor<1x64xf32>) -> (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>)  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x64xf32>) {
  tosa.cast_to_block_scaled %a0 {block_size = BLOCK_SIZE_32} : (tensor<?x64xf32>) -> (tensor<4x64xf8E4M3FN>, tensor<4x2xf8E8M0FNU>)
  return
}
// -----
func.func @f(%a0: tensor<4x64xf32>) {
  tosa.cast_to_block_scaled %a0 {block_size = BLOCK_SIZE_32} : (tensor<4x64xf32>) -> (tensor<4x64xf8E4M3FN>, tensor<1x2xf8E8M0FNU>)  // error: tosa-shape
  return
}

func.func @f(%a: vector<8xf32>) {
  x86vector.avx.rsqrt %a : vector<8xf32>
  return
}
// -----
func.func @f(%k: vector<8xi1>, %a: vector<8xi64>) {
  x86vector.avx512.mask.compress %k, %a {constant_src = dense<1> : vector<8xi64>} : vector<8xi64>
  return
}
// -----
func.func @f(%k: vector<16xi1>, %a: vector<16xf32>, %b: vector<16xf32>) {
  x86vector.avx512.mask.compress %k, %a, %b : vector<16xf32>, vector<16xf32>
  return
}
// -----
func.func @f(%k: vector<8xi1>, %a: vector<8xi64>, %b: vector<8xi64>) {
  x86vector.avx512.mask.compress %k, %a, %b {constant_src = dense<1> : vector<8xi64>} : vector<8xi64>, vector<8xi64> // error: type-relation
  return
}
// -----
func.func @f(%k: vector<8xi1>, %a: vector<8xf32>, %b: vector<16xf32>) {
  x86vector.avx512.mask.compress %k, %a, %b : vector<8xf32>, vector<16xf32> // error: type-relation
  return
}

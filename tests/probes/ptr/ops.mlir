func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  ptr.from_ptr %p : !ptr.ptr<#ptr.generic_space> -> memref<4xf32, #ptr.generic_space>
  return
}
// -----
func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  ptr.from_ptr %p : !ptr.ptr<#ptr.generic_space> -> memref<4xf32, affine_map<(d0) -> (d0, 0)>> // error: cast-incompatible
  return
}
// -----
func.func @f(%p: vector<4x!ptr.ptr<#ptr.generic_space>>, %k: vector<4xi1>, %v: vector<4xf32>) {
  ptr.gather %p, %k, %v alignment = 8 : vector<4x!ptr.ptr<#ptr.generic_space>> -> vector<4xf32>
  return
}
// -----
func.func @f(%p: vector<8x!ptr.ptr<#ptr.generic_space>>, %k: vector<4xi1>, %v: vector<4xf32>) {
  ptr.gather %p, %k, %v alignment = 8 : vector<8x!ptr.ptr<#ptr.generic_space>> -> vector<4xf32> // error: type-relation
  return
}
// -----
func.func @f(%a0: vector<4x!ptr.ptr<#ptr.generic_space>>, %a1: vector<4xi1>, %a2: vector<4xf32>) {
  "ptr.gather"(%a0, %a1, %a2) <{alignment = [8, 8]}> : (vector<4x!ptr.ptr<#ptr.generic_space>>, vector<4xi1>, vector<4xf32>) -> vector<4x!ptr.ptr<#ptr.generic_space>> // error: type-relation
  return
}
// -----
func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  ptr.load %p atomic acquire : !ptr.ptr<#ptr.generic_space> -> f32 // error: attribute-constraint
  return
}
// -----
func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  ptr.load %p atomic acquire alignment = 8 : !ptr.ptr<#ptr.generic_space> -> f32
  return
}
// -----
func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  ptr.load %p atomic release alignment = 8 : !ptr.ptr<#ptr.generic_space> -> f32 // error: attribute-constraint
  return
}
// -----
func.func @f(%v: vector<4xf32>, %p: !ptr.ptr<#ptr.generic_space>, %k: vector<4xi1>) {
  ptr.masked_store %v, %p, %k alignment = 8 : vector<4xf32>, !ptr.ptr<#ptr.generic_space>
  return
}
// -----
func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %n: vector<4xi64>) {
  ptr.ptr_add %p, %n : !ptr.ptr<#ptr.generic_space>, vector<4xi64>
  return
}
// -----
func.func @f(%p: vector<4x!ptr.ptr<#ptr.generic_space>>, %n: vector<4xi64>) {
  ptr.ptr_add %p, %n : vector<4x!ptr.ptr<#ptr.generic_space>>, vector<4xi64>
  return
}
// -----
func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %n: index) {
  ptr.ptr_add inbounds %p, %n : !ptr.ptr<#ptr.generic_space>, index
  return
}
// -----
func.func @f(%a0: tensor<!ptr.ptr<#ptr.generic_space>>, %a1: vector<4xi64>) {
  "ptr.ptr_add"(%a0, %a1) <{flags = 0 : i32}> : (tensor<!ptr.ptr<#ptr.generic_space>>, vector<4xi64>) -> vector<4x!ptr.ptr<#ptr.generic_space>> // error: type-relation
  return
}
// -----
func.func @f(%p: vector<1x!ptr.ptr<#ptr.generic_space>>, %n: vector<4xi64>) {
  ptr.ptr_add %p, %n : vector<1x!ptr.ptr<#ptr.generic_space>>, vector<4xi64> // error: type-relation
  return
}
// -----
func.func @f(%p: vector<4x!ptr.ptr<#ptr.generic_space>>) {
  ptr.ptr_diff %p, %p : vector<4x!ptr.ptr<#ptr.generic_space>> -> vector<4xi64>
  return
}
// -----
func.func @f(%p: vector<8x!ptr.ptr<#ptr.generic_space>>) {
  ptr.ptr_diff %p, %p : vector<8x!ptr.ptr<#ptr.generic_space>> -> vector<4xi64> // error: type-relation
  return
}
// -----
func.func @f(%x: f32, %p: !ptr.ptr<#ptr.generic_space>) {
  ptr.store %x, %p alignment = 4 : f32, !ptr.ptr<#ptr.generic_space>
  return
}
// -----
func.func @f(%x: f32, %p: !ptr.ptr<#ptr.generic_space>) {
  ptr.store %x, %p atomic syncscope("a") release alignment = 4 : f32, !ptr.ptr<#ptr.generic_space>
  return
}
// -----
func.func @f(%m: memref<4xf32, #ptr.generic_space>) {
  ptr.to_ptr %m : memref<4xf32, #ptr.generic_space> -> !ptr.ptr<#ptr.generic_space>
  return
}
// -----
func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  ptr.to_ptr %p : !ptr.ptr<#ptr.generic_space> -> !ptr.ptr<#ptr.generic_space> // error: cast-incompatible
  return
}
// -----
func.func @f(%m: memref<3xf32, strided<[2], offset: ?>, 3>) {
  ptr.to_ptr %m : memref<3xf32, strided<[2], offset: ?>, 3> -> !ptr.ptr<#ptr.generic_space> // error: cast-incompatible
  return
}

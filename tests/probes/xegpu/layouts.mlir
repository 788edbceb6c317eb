func.func @f(%v16f32: vector<16xf32>) {
  %r = xegpu.convert_layout %v16f32 <{input_layout = #xegpu.layout<lane_layout = [16]>, target_layout = #xegpu.layout<lane_layout = [8]>}> : vector<16xf32>
  return
}
// -----
func.func @f(%v16f32: vector<16xf32>) {
  %r = xegpu.convert_layout %v16f32 <{input_layout = #xegpu.layout<lane_layout = [16]>, target_layout = #xegpu.layout<sg_layout = [2]>}> : vector<16xf32> // error: type-relation
  return
}
// -----
func.func @f(%v16f32: vector<16xf32>) {
  %r = xegpu.convert_layout %v16f32 <{input_layout = #xegpu.layout<lane_layout = [16]>, target_layout = #xegpu.layout<lane_layout = [8, 1]>}> : vector<16xf32> // error: type-relation
  return
}
// -----
func.func @f() {
  %m = "toy.memory"() : () -> !xegpu.mem_desc<16x16xf16>
  %r = xegpu.load_matrix %m[0, 0] : !xegpu.mem_desc<16x16xf16> -> vector<8x16xf16>
  return
}
// -----
func.func @f() {
  %m = "toy.memory"() : () -> !xegpu.mem_desc<16x16xf16>
  %r = xegpu.load_matrix %m[0, 0] : !xegpu.mem_desc<16x16xf16> -> vector<32x16xf16> // error: type-relation
  return
}
// -----
func.func @f() {
  %m = "toy.memory"() : () -> !xegpu.mem_desc<16x16xf16>
  %r = xegpu.load_matrix %m[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<16x16xf16> -> f16 // error: type-relation
  return
}
// -----
#a = #xegpu.layout<sg_layout = [2], sg_data = [4]>
// -----
#a = #xegpu.layout<sg_data = [4]> // error: invalid-attribute
// -----
#a = #xegpu.layout<sg_layout = [2], sg_data = [4, 4]> // error: invalid-attribute
// -----
#a = #xegpu.layout<inst_data = [2], order = [0]> // error: invalid-attribute
// -----
#a = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2, 2]>, dims = [0, 1]>
// -----
#a = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2, 2]>, dims = [0, 0]> // error: invalid-attribute
// -----
#a = #xegpu.range<[1, 2]>
// -----
#a = #xegpu.range<[1, 1]> // error: invalid-attribute

!a = !gpu.nope // error: unknown-type

// -----
!a = tensor<4x!arith.number> // error: unknown-type

// -----
#a = #gpu<dimm x> // error: unknown-attribute

// -----
#a = [#llvm.linkages<internal>] // error: unknown-attribute

// -----
// These are defined in C++ alone.
func.func private @f(!gpu.async.token, !llvm.void, !spirv.rtarray<f32>, !quant.any<i8>)
#a = #spirv.vce<v1.0, [Shader], []>

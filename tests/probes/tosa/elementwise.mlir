func.func @f(%a0: tensor<2x3xf32>) {
  tosa.abs %a0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>) {
  tosa.abs %a0 : (tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x1xf32>, %a1: tensor<2x3xf32>) {
  tosa.add %a0, %a1 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<?x1xf32>, %a1: tensor<2x3xf32>) {
  tosa.add %a0, %a1 : (tensor<?x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x1xf32>, %a1: tensor<2x3xf32>) {
  tosa.equal %a0, %a1 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  return
}
// -----
func.func @f(%a0: tensor<?x1xf32>, %a1: tensor<2x3xf32>) {
  tosa.equal %a0, %a1 : (tensor<?x1xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  return
}
// -----
func.func @f(%a0: tensor<2x1xi32>, %a1: tensor<1x3xi32>) {
  tosa.greater %a0, %a1 : (tensor<2x1xi32>, tensor<1x3xi32>) -> tensor<2x3xi1>
  return
}
// -----
func.func @f(%a0: tensor<?x1xi32>, %a1: tensor<1x3xi32>) {
  tosa.greater %a0, %a1 : (tensor<?x1xi32>, tensor<1x3xi32>) -> tensor<2x3xi1>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.cast %a0 : (tensor<2x3xf32>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>) {
  tosa.cast %a0 : (tensor<?x3xf32>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<1x3xf32>) {
  tosa.maximum %a0, %a1 {nan_mode = IGNORE} : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>, %a1: tensor<1x3xf32>) {
  tosa.maximum %a0, %a1 {nan_mode = IGNORE} : (tensor<?x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<3xi32>, %a1: tensor<3xi32>, %a2: tensor<3xi8>) {
  tosa.apply_scale %a0, %a1, %a2 {rounding_mode = DOUBLE_ROUND} : (tensor<3xi32>, tensor<3xi32>, tensor<3xi8>) -> tensor<3xi32>
  return
}
// -----
func.func @f(%a0: tensor<?xi32>, %a1: tensor<3xi32>, %a2: tensor<3xi8>) {
  tosa.apply_scale %a0, %a1, %a2 {rounding_mode = DOUBLE_ROUND} : (tensor<?xi32>, tensor<3xi32>, tensor<3xi8>) -> tensor<3xi32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.clamp %a0 {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.clamp %a0 {min_val = 0.0 : f16, max_val = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>) {
  tosa.clamp %a0 {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.clamp %a0 {min_val = 9.0 : f32, max_val = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.clamp %a0 {min_val = 0x7FC00000 : f32, max_val = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<2x3xi8>) {
  tosa.clamp %a0 {min_val = 0 : i8, max_val = 4 : i8} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return
}
// -----
func.func @f(%a0: tensor<?x3xi8>) {
  tosa.clamp %a0 {min_val = 0 : i8, max_val = 4 : i8} : (tensor<?x3xi8>) -> tensor<2x3xi8>
  return
}
// -----
func.func @f(%a0: tensor<2x3xi8>) {
  tosa.clamp %a0 {min_val = 5 : i8, max_val = 4 : i8} : (tensor<2x3xi8>) -> tensor<2x3xi8>  // error: tosa-attribute
  return
}
// -----
func.func @f(%a0: tensor<2x3xui8>) {
  tosa.clamp %a0 {min_val = 2 : ui8, max_val = 200 : ui8} : (tensor<2x3xui8>) -> tensor<2x3xui8>
  return
}
// -----
func.func @f(%a0: tensor<?x3xui8>) {
  tosa.clamp %a0 {min_val = 2 : ui8, max_val = 200 : ui8} : (tensor<?x3xui8>) -> tensor<2x3xui8>
  return
}
// -----
%c = "tosa.const"() <{values = dense<1> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
// -----
%c = "tosa.const"() <{values = dense<1> : tensor<2x3xi8>}> : () -> tensor<2x3xi32>  // error: tosa-element-type
// -----
func.func @f(%a0: tensor<2x1xf32>, %a1: tensor<2x3xf32>) {
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x1xf16>, %a1: tensor<2x3xf32>) {
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<2x1xf16>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x1xf32>, %a1: tensor<2x3xf32>) {
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<?x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<3x1xf32>, %a1: tensor<2x3xf32>) {
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<3x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<f32>, %a1: tensor<2x3xf32>) {
  %a2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<f32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x1xf32>, %a1: tensor<2x3xf32>) {
  %a2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<2x1xi16>, %a1: tensor<2x3xi16>) {
  %a2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<2x1xi16>, tensor<2x3xi16>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a0: tensor<2x1xi16>, %a1: tensor<2x3xi16>) {
  %a2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<2x1xi16>, tensor<2x3xi16>, tensor<1xi8>) -> tensor<2x3xi8>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x1xi16>, %a1: tensor<2x3xi16>) {
  %a2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.mul %a0, %a1, %a2 : (tensor<?x1xi16>, tensor<2x3xi16>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.negate %a0, %a1, %a2 : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf16>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.negate %a0, %a1, %a2 : (tensor<2x3xf16>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<1x3xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.negate %a0, %a1, %a2 : (tensor<1x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>) {
  %a1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.negate %a0, %a1, %a2 : (tensor<?x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  %a1 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.negate %a0, %a1, %a2 : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  %a1 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.negate %a0, %a1, %a2 : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<2x3xi32>, %a2: tensor<1xi32>) {
  %a1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  tosa.negate %a0, %a1, %a2 : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a0: tensor<?x3xi32>, %a2: tensor<1xi32>) {
  %a1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  tosa.negate %a0, %a1, %a2 : (tensor<?x3xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xi32>, %a2: tensor<1xi32>) {
  %a1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  tosa.negate %a0, %a1, %a2 : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x3xi32>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<2x3xi32>, %a1: tensor<1xi32>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<1xi32>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xf32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<2x3xi8>, %a1: tensor<1xi32>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<2x3xi32>, %a1: tensor<1xi16>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x3xi32>, %a1: tensor<1xi32>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}
// -----
func.func @f(%a0: tensor<2x3xi32>, %a1: tensor<2xi32>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<2xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xi32>, %a1: tensor<1xi32>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<2x3xi32>, %a1: tensor<1xi32>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xi32>, %a1: tensor<1xi32>, %a2: tensor<1xi8>) {
  %a3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<2x3xi16>, %a1: tensor<3xi16>, %a2: tensor<3xi8>) {
  %a3 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xi16>, tensor<3xi16>, tensor<3xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a0: tensor<?x3xi16>, %a1: tensor<3xi16>, %a2: tensor<3xi8>) {
  %a3 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<?x3xi16>, tensor<3xi16>, tensor<3xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a0: tensor<i16>, %a1: tensor<3xi16>, %a2: tensor<3xi8>) {
  %a3 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<i16>, tensor<3xi16>, tensor<3xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xi16>, %a1: tensor<3xi16>, %a2: tensor<3xi8>) {
  %a3 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %a4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xi16>, tensor<3xi16>, tensor<3xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>  // error: tosa-zero-point
  return
}
// -----
func.func @f(%a0: tensor<2x1xi1>, %a1: tensor<2x3xf32>, %a2: tensor<1x3xf32>) {
  tosa.select %a0, %a1, %a2 : (tensor<2x1xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x1xi1>, %a1: tensor<2x3xf16>, %a2: tensor<1x3xf32>) {
  tosa.select %a0, %a1, %a2 : (tensor<2x1xi1>, tensor<2x3xf16>, tensor<1x3xf32>) -> tensor<2x3xf32>  // error: tosa-element-type
  return
}
// -----
func.func @f(%a0: tensor<?x1xi1>, %a1: tensor<2x3xf32>, %a2: tensor<1x3xf32>) {
  tosa.select %a0, %a1, %a2 : (tensor<?x1xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<2x3xi8>, %a1: tensor<256xi8>) {
  tosa.table %a0, %a1 : (tensor<2x3xi8>, tensor<256xi8>) -> tensor<2x3xi8>
  return
}
// -----
func.func @f(%a0: tensor<1x3xi8>, %a1: tensor<256xi8>) {
  tosa.table %a0, %a1 : (tensor<1x3xi8>, tensor<256xi8>) -> tensor<2x3xi8>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xi8>, %a1: tensor<?xi8>) {
  tosa.table %a0, %a1 : (tensor<2x3xi8>, tensor<?xi8>) -> tensor<2x3xi8>
  return
}
// -----
func.func @f(%a0: tensor<i8>, %a1: tensor<256xi8>) {
  tosa.table %a0, %a1 : (tensor<i8>, tensor<256xi8>) -> tensor<2x3xi8>  // error: tosa-shape
  return
}
// -----
func.func @f(%a0: tensor<2x3xf32>) {
  tosa.identity %a0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a0: tensor<?x3xf32>) {
  tosa.identity %a0 : (tensor<?x3xf32>) -> tensor<2x3xf32>
  return
}

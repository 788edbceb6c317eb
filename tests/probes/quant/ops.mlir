func.func @f(%a: tensor<2x3xf32>) {
  quant.qcast %a : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  quant.qcast %a : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i64:f32, 0.5:3>>  // error: invalid-type
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  quant.qcast %a : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:f16, 0.5:3>>  // error: quant-cast
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  quant.qcast %a : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:i8, 0.5:3>>  // error: invalid-type
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  quant.qcast %a : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:f32, -0.0:3>>  // error: invalid-type
  return
}
// -----
func.func @f(%a: tensor<2x3x!quant.uniform<i8<-127:127>:f32:1, {0.5, 1.5:2, 2.0}>>) {
  quant.dcast %a : tensor<2x3x!quant.uniform<i8<-127:127>:f32:1, {0.5, 1.5:2, 2.0}>> to tensor<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3x!quant.uniform<i1<-127:127>:f32:1, {0.5, 1.5:2, 2.0}>>) {  // error: invalid-type
  quant.dcast %a : tensor<2x3x!quant.uniform<i8<-127:127>:f32:1, {0.5, 1.5:2, 2.0}>> to tensor<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3x!quant.uniform<i8<-127:127>:f32:1, {0.5, 1.5:2, 2.0}>>) {
  quant.dcast %a : tensor<2x3x!quant.uniform<i8<-127:127>:f32:1, {0.5, 1.5:2, 2.0}>> to tensor<2x3xf16>  // error: quant-cast
  return
}
// -----
func.func @f(%a: tensor<2x3x!quant.uniform<i8<-127:127>:f32:-1, {0.5, 1.5:2, 2.0}>>) {  // error: invalid-type
  quant.dcast %a : tensor<2x3x!quant.uniform<i8<-127:127>:f32:1, {0.5, 1.5:2, 2.0}>> to tensor<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xi8>) {
  quant.scast %a : tensor<2x3xi8> to tensor<2x3x!quant.uniform<u8:f32, 0.5>>
  return
}
// -----
func.func @f(%a: tensor<2x3xi16>) {
  quant.scast %a : tensor<2x3xi16> to tensor<2x3x!quant.uniform<u8:f32, 0.5>>  // error: quant-cast
  return
}
// -----
func.func @f(%a: tensor<4x4xf32>) {
  quant.qcast %a : tensor<4x4xf32> to tensor<4x4x!quant.uniform<i8:f32:{0:2, 1:2}, {{0.5, 1.5:2}, {2.0, 1.0}}>>
  return
}
// -----
func.func @f(%a: tensor<4x4xf32>) {
  quant.qcast %a : tensor<4x4xf32> to tensor<4x4x!quant.uniform<i8:f32:{1:2, 1:2}, {{0.5, 1.5:2}, {2.0, 1.0}}>>  // error: quant-cast
  return
}
// -----
func.func @f(%a: tensor<4x4xf32>) {
  quant.qcast %a : tensor<4x4xf32> to tensor<4x4x!quant.uniform<i8:f32:{5:2, 1:2}, {{0.5, 1.5:2}, {2.0, 1.0}}>>  // error: quant-cast
  return
}
// -----
func.func @f(%a: tensor<4x4xf32>) {
  quant.qcast %a : tensor<4x4xf32> to tensor<4x4x!quant.uniform<i8:f32:{0:0, 1:2}, {{0.5, 1.5:2}, {2.0, 1.0}}>>  // error: invalid-type
  return
}
// -----
func.func @f(%a: tensor<4x4xf32>) {
  quant.qcast %a : tensor<4x4xf32> to tensor<4x4x!quant.uniform<i8:f32:{0:1, 1:2}, {{0.5, 1.5:2}, {2.0, 1.0}}>>  // error: quant-cast
  return
}
// -----
func.func @f(%a: !quant.any<i8<-8:7>:f32>, %b: !quant.any<u16>, %c: !quant.calibrated<f32<-0.5:1.5>>) {
  return
}
// -----
func.func @f(%a: f32) {
  quant.qcast %a : f32 to !quant.uniform<i16:f32, 0.5>
  return
}

// A SPIR-V bitcast must change the type, and an arith one must keep the width.
spirv.func @same(%lanes: vector<2xf32>) -> vector<2xf32> "None" {
  %copy = spirv.Bitcast %lanes : vector<2xf32> to vector<2xf32>
  spirv.ReturnValue %copy : vector<2xf32>
}

func.func @widen(%half: f16) -> f32 {
  %single = arith.bitcast %half : f16 to f32
  return %single : f32
}

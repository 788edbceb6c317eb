func.func @clean_up(%voice: !audio.stream<f32, 1>, %volume: f32) -> !audio.stream<f32> {
  %steady = audio.filter high %voice at 80 : <f32>
  %loud = audio.gain %steady by %volume clip : <f32>
  %soft = audio.map %loud : <f32> {
  ^bb0(%sample: f32):
    %rounded = math.tanh %sample : f32
    audio.yield %rounded : f32
  }
  return %soft : !audio.stream<f32>
}

// -----

func.func @mistakes(%voice: !audio.stream<f32, 2>, %volume: f64) {
  // `band` is `low` or `high`.
  %steady = audio.filter middle %voice at 80 : <f32, 2>
  // `factor` is an f32.
  %loud = audio.gain %voice by %volume : <f32, 2>
  return
}

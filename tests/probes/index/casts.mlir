func.func @f(%n: index) {
  %r = index.casts %n : index to ui8
  return
}

// -----

func.func @f(%k: i32) {
  %r = index.casts %k : i32 to i64 // error: cast-incompatible
  return
}

// -----

func.func @f(%n: index) {
  %r = index.castu %n : index to index // error: cast-incompatible
  return
}

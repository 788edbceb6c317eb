// A small out-of-tree dialect. README.md beside it shows how to check files that use it.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Audio_Dialect : Dialect {
  let name = "audio";
  let cppNamespace = "::audio";
  let summary = "Streams of samples and the filters between them";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

def Audio_Stream : TypeDef<Audio_Dialect, "Stream"> {
  let mnemonic = "stream";
  let summary = "an audio stream";
  let parameters = (ins "::mlir::Type":$sample, DefaultValuedParameter<"unsigned", "1">:$channels);
  let assemblyFormat = "`<` $sample (`,` $channels^)? `>`";
}

def Audio_Band : I32EnumAttr<"Band", "the part of the spectrum that a filter keeps", [
    I32EnumAttrCase<"Low", 0, "low">,
    I32EnumAttrCase<"High", 1, "high">]> {
  let cppNamespace = "::audio";
  let genSpecializedAttr = 0;
}
def Audio_BandAttr : EnumAttr<Audio_Dialect, Audio_Band, "band">;

class Audio_Op<string mnemonic, list<Trait> traits = []> : Op<Audio_Dialect, mnemonic, traits>;

def Audio_GainOp : Audio_Op<"gain", [Pure, AllTypesMatch<["input", "output"]>]> {
  let summary = "Scale a stream";
  let description = [{
    Multiplies every sample by `factor`. With `clip`, samples stay within their type's range.
  }];
  let arguments = (ins Audio_Stream:$input, F32:$factor, UnitAttr:$clip);
  let results = (outs Audio_Stream:$output);
  let assemblyFormat = "$input `by` $factor (`clip` $clip^)? attr-dict `:` type($input)";
}

def Audio_FilterOp : Audio_Op<"filter", [Pure, SameOperandsAndResultType]> {
  let summary = "Keep the frequencies on one side of a cutoff";
  let arguments = (ins Audio_Stream:$input, Audio_BandAttr:$band,
                       ConfinedAttr<I32Attr, [IntPositive]>:$hertz);
  let results = (outs Audio_Stream:$output);
  let assemblyFormat = "$band $input `at` $hertz attr-dict `:` type($input)";
}

def Audio_MapOp : Audio_Op<"map", [SingleBlock, AllTypesMatch<["input", "output"]>]> {
  let summary = "Compute each sample from the input's";
  let arguments = (ins Audio_Stream:$input);
  let results = (outs Audio_Stream:$output);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$input `:` type($input) $body attr-dict";
}

def Audio_YieldOp : Audio_Op<"yield", [Pure, Terminator, HasParent<"MapOp">]> {
  let summary = "Give `audio.map` its sample";
  let arguments = (ins AnyFloat:$sample);
  let assemblyFormat = "$sample attr-dict `:` type($sample)";
}

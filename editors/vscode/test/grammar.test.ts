import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

const MLIR = "source.mlir-lsp";
const MARKDOWN = "text.html.markdown";
const FENCE = "markdown.mlir-lsp.codeblock";
const GRAMMARS: Record<string, string> = {
  [MLIR]: readFileSync("syntaxes/mlir.tmLanguage.json", "utf8"),
  [FENCE]: readFileSync("syntaxes/markdown.tmLanguage.json", "utf8"),
  [MARKDOWN]: JSON.stringify({ scopeName: MARKDOWN, patterns: [] }),
};

const wasm = readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const registry = new Registry({
  onigLib: loadWASM(wasm).then(() => ({ createOnigScanner, createOnigString })),
  loadGrammar: async (scope) => parseRawGrammar(GRAMMARS[scope] ?? "", "grammar.json"),
  getInjections: (scope) => (scope === MARKDOWN ? [FENCE] : []),
});

/** Each token's innermost scope, by its text. */
async function scopes(text: string, language = MLIR): Promise<Map<string, string | undefined>> {
  const grammar = await registry.loadGrammar(language);
  assert(grammar);
  const found = new Map<string, string | undefined>();
  let state = INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const token of tokens) {
      const scope = token.scopes.at(-1)?.replace(/\.mlir$/, "");
      found.set(line.slice(token.startIndex, token.endIndex).trim(), scope);
    }
    state = ruleStack;
  }
  return found;
}

const CASES: Record<string, Record<string, string>> = {
  "%r:2 = my.op %x-1, %q#1 : i32 // why": {
    "%r": "variable.other.value",
    "my.op": "support.function.operation",
    "%x-1": "variable.other.value",
    "%q#1": "variable.other.value",
    i32: "support.type",
    why: "comment.line.double-slash",
  },
  '%0 = "arith.addi"(%a) {my.key = "a.b", n = -1.5e3} : (f8E4M3FN) -> !my.t': {
    '"arith.addi"': "support.function.operation",
    "my.key": "entity.other.attribute-name",
    "a.b": "string.quoted.double",
    "-1.5e3": "constant.numeric",
    f8E4M3FN: "support.type",
    "!my.t": "entity.name.type",
  },
  'func.func private @"a b"(tensor<0x?x[4]xf32>, memref<*xindex, #map>)': {
    private: "storage.modifier",
    '@"a b"': "entity.name.function.symbol",
    tensor: "support.type",
    "0": "constant.numeric.dimension",
    "?": "constant.numeric.dimension",
    f32: "support.type",
    index: "support.type",
    "#map": "variable.other.constant.attribute",
  },
  "^bb1: return dense<0xFF> true": {
    "^bb1": "entity.name.label",
    return: "keyword.control",
    dense: "storage.type.attribute",
    "0xFF": "constant.numeric",
    true: "constant.language",
  },
  '"open // string\n%next': {
    "open // string": "string.quoted.double",
    "%next": "variable.other.value",
  },
  "// RUN: mlir-opt %s": { "RUN:": "keyword.control.lit", "%s": "variable.other.substitution" },
  "// CHECK-NEXT: %[[V:[a-z]+]] = f {{.*}} rest": {
    "CHECK-NEXT:": "keyword.control.filecheck",
    V: "variable.other.filecheck",
    "[a-z]": "string.regexp",
    "{{.*}}": "string.regexp",
    rest: "comment.line.double-slash",
  },
  "// TILED-LABEL: f\n// TODO: later": {
    "TILED-LABEL:": "keyword.control.filecheck",
    "TODO: later": "comment.line.double-slash",
  },
  "// expected-error @+1 {{bad}}": {
    "expected-error": "keyword.control.expected",
    "@+1": "constant.numeric.offset",
    "{{bad}}": "string.unquoted.expected",
  },
  "// -----\n// ------": { "// -----": "markup.heading", "------": "comment.line.double-slash" },
};

for (const [text, expected] of Object.entries(CASES)) {
  test(`colours ${JSON.stringify(text)}`, async () => {
    const found = await scopes(text);
    const actual = Object.keys(expected).map((token) => [token, found.get(token)]);
    assert.deepEqual(Object.fromEntries(actual), expected);
  });
}

test("colours fenced MLIR in Markdown, and nothing after it", async () => {
  const found = await scopes("```mlir\n%in = a.b\n```\n%out\n```c\n%other\n```", MARKDOWN);
  assert.equal(found.get("%in"), "variable.other.value");
  assert.equal(found.get("%out"), MARKDOWN);
  assert.equal(found.get("%other"), MARKDOWN);
});

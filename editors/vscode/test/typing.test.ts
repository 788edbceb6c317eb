import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { Typist } from "./typist";
import { environment, Workbench } from "./workbench";

const START_MS = 240_000;
const MATRIX = "tensor<4x4xf32>";
// Its body sets the indent. A file that opens while a new profile still loads its extensions can
// miss their tab size.
const CALLEE = `func.func @scale(%factor: f32, %step: index) -> f32 {
  return %factor : f32
}
`;
const TYPED = `${CALLEE}func.func @dense(%in: ${MATRIX}, %n: index) -> (${MATRIX}, f32) {
  %one = arith.constant 1 : index
  %three = arith.constant 3 : i32
  %double = arith.addi %one, %one : index
  %zero = arith.constant 0.0 : f32
  %init = linalg.fill ins(%zero : f32) outs(%in : ${MATRIX}) -> ${MATRIX}
  %product = linalg.matmul ins(%in, %in : ${MATRIX}, ${MATRIX}) outs(%init : ${MATRIX}) -> ${MATRIX}
  %copy = tensor.cast %product : ${MATRIX} to ${MATRIX}
  %sum = scf.for %k = %n to %n step %n iter_args(%acc = %zero) -> (f32) {
    %next = func.call @scale(%acc, %k) : (f32, index) -> f32
    scf.yield %next : f32
  }
  return %copy, %sum : ${MATRIX}, f32
}`;

async function typeByHand(person: Typist): Promise<void> {
  await person.type(`func.func @dense(%in: ${MATRIX}, %n: index) -> (${MATRIX}, f32) {`);
  await person.press("Enter");
  await person.type("%one = arith.constant 1 : ");
  await person.word("index");
  await person.press("Enter");
  await person.type("%three = arith.constant 3 : i32");
  await person.press("Enter");
  await person.choose("%double = arith.addi %one, %one : ", "index");
  await person.press("Enter");
}

/** Types a value over a placeholder, and goes on to the next. */
async function value(person: Typist, name: string): Promise<void> {
  await person.word(name);
  await person.press("Tab");
}

/** Takes the type that appears at a placeholder, and goes on to the next. */
async function knownType(person: Typist, type: string): Promise<void> {
  await person.accept(type);
  await person.press("Tab");
}

async function fillInSnippets(person: Typist): Promise<void> {
  await person.choose("%zero = arith.consta", "arith.constant", "Enter");
  await person.type("0.0");
  await person.press("Tab");
  await person.first("index").waitFor();
  await person.word("f32");
  await person.press("Tab");
  await person.press("Enter");

  await person.choose("%init = linalg.fil", "linalg.fill");
  await value(person, "%zero");
  await knownType(person, "f32");
  await value(person, "%in");
  await knownType(person, MATRIX);
  await person.press("Enter");
}

async function completeTypes(person: Typist): Promise<void> {
  await person.choose("%product = linalg.matmul ins(%in, %in", `%in : ${MATRIX}, ${MATRIX}`);
  await person.choose(") outs(%init ", `: ${MATRIX}`);
  await person.choose(") ", `-> ${MATRIX}`);
  await person.press("Enter");
  await person.choose("%copy = tensor.cast %product : ", MATRIX);
  await person.type(` to ${MATRIX}`);
  await person.press("Enter");
}

async function loopAndReturn(person: Typist): Promise<void> {
  await person.choose("%sum = scf.fo", "scf.for");
  await person.type("%k");
  await person.press("Tab");
  for (const bound of ["%n", "%n", "%n"]) await value(person, bound);
  await person.type("%acc");
  await person.press("Tab");
  await value(person, "%zero");
  await knownType(person, "f32");

  await person.choose("%next = call", "func.call");
  await value(person, "%acc");
  await value(person, "%k");
  await person.press("Tab");
  await value(person, "%next");
  await person.press("Enter");
  await person.choose("ret", "return");
}

test("a function is typed key by key with default settings, and mlir-opt accepts it", async (t) => {
  const editor = await Workbench.open(t, CALLEE, environment("PYTHON"));
  const { page } = editor;
  try {
    await page.locator(".statusbar-item[aria-label*='(bundled)']").waitFor({ timeout: START_MS });
    await editor.clickAt(editor.line("@scale"));
    await page.keyboard.press("Control+End");
    for (const part of [typeByHand, fillInSnippets, completeTypes, loopAndReturn]) {
      await part(new Typist(page));
    }
  } finally {
    await editor.screenshot("typing");
  }
  await page.keyboard.press("Control+s");
  await page.locator(".tab.dirty").waitFor({ state: "detached" });
  assert.equal(readFileSync(editor.file, "utf8"), TYPED);
  execFileSync(environment("MLIR_OPT"), [editor.file]);
});

test("the server hears of a settings file that another program writes", async (t) => {
  const editor = await Workbench.open(t, "func.nothing", environment("PYTHON"));
  const squiggle = editor.page.locator(".monaco-editor .squiggly-error");
  const settings = path.join(path.dirname(editor.file), "mlir-lsp.toml");
  await squiggle.waitFor({ timeout: START_MS });
  // Twice, as the first change could still be noticed by a request of the opening.
  writeFileSync(settings, 'ignore = ["unknown-op"]');
  await squiggle.waitFor({ state: "detached" });
  writeFileSync(settings, 'severity.unknown-op = "warning"');
  await editor.page.locator(".monaco-editor .squiggly-warning").waitFor();
});

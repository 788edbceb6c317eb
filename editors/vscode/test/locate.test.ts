import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { locateServer, type Search } from "../src/locate";

let root = "";
beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), "locate-"));
  mkdirSync(path.join(root, "project"));
});
afterEach(() => rmSync(root, { recursive: true }));

function program(name: string, script: string): string {
  const file = path.join(root, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return file;
}

const server = (name: string) => program(name, "echo mlir-lsp 1.2.3");
const python = (name: string, version: string) =>
  program(name, `[ "$1" = --version ] && echo Python ${version} || echo mlir-lsp 0.1.0`);

function locate(changes: Partial<Search> = {}) {
  return locateServer({
    serverSetting: "",
    pythonSetting: "",
    searchPath: [".", path.join(root, "project/bin"), path.join(root, "bin")].join(path.delimiter),
    launcher: path.join(root, "launch.py"),
    workspaceFolders: [path.join(root, "project")],
    trusted: true,
    log: () => {},
    ...changes,
  });
}

test("the setting comes first", async () => {
  server("bin/mlir-lsp");
  const chosen = server("project/tools/mine");
  for (const serverSetting of [chosen, "tools/mine", `$\{workspaceFolder}/tools/mine`]) {
    assert.equal((await locate({ serverSetting })).command, chosen);
  }
});

test("variables of the environment are expanded, but trust still decides", async () => {
  const onPath = server("bin/mlir-lsp");
  const chosen = server("project/tools/mine");
  const serverSetting = `$\{env:LOCATE_TOOLS}/mine`;
  await assert.rejects(locate({ serverSetting }), /LOCATE_TOOLS\}, which is not set/);
  process.env.LOCATE_TOOLS = path.dirname(chosen);
  assert.equal((await locate({ serverSetting })).command, chosen);
  assert.equal((await locate({ serverSetting, trusted: false })).command, onPath);
});

test("a bare name in the setting is looked up on PATH", async () => {
  const chosen = server("bin/mine");
  assert.equal((await locate({ serverSetting: "mine" })).command, chosen);
});

test("a wrong setting is reported, not passed over", async () => {
  server("bin/mlir-lsp");
  await assert.rejects(locate({ serverSetting: "no/such" }), /mlirLsp\.path is "no\/such"/);
});

test("PATH comes before the bundle, without its relative entries", async () => {
  python("bin/python3", "3.12.1");
  server("project/mlir-lsp");
  const chosen = server("bin/mlir-lsp");
  const { command, version, origin } = await locate();
  assert.deepEqual([command, version, origin], [chosen, "1.2.3", "PATH"]);
});

test("the bundle replaces a broken server, on a Python that is new enough", async () => {
  program("bin/mlir-lsp", "exit 1");
  python("bin/python3", "3.9.2");
  const chosen = python("bin/python3.13", "3.13.0");
  const { command, origin } = await locate();
  assert.deepEqual([command, origin], [chosen, "bundled"]);
});

test("with no Python, the message says what to install", async () => {
  python("bin/python3", "3.10.4");
  await assert.rejects(locate(), /needs Python 3\.11 or later.*Install it/);
});

test("an untrusted workspace supplies no executable and no working directory", async () => {
  server("project/bin/mlir-lsp");
  python("project/bin/python3", "3.12.1");
  const chosen = python("bin/python3", "3.11.0");
  const { command, cwd } = await locate({
    trusted: false,
    serverSetting: "bin/mlir-lsp",
    pythonSetting: "bin/python3",
  });
  assert.deepEqual([command, cwd], [chosen, root]);
});

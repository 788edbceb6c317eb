import * as vscode from "vscode";
import { onceMlirIsOpen, recognizeCaptures } from "./captures";
import { Connection } from "./connection";
import { Passes } from "./passes";
import { suggestAtPlaceholders } from "./placeholders";
import { SECTION } from "./settings";

let active: Connection | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const passes = new Passes();
  const launcher = context.asAbsolutePath("dist/server/launch.py");
  const connection = new Connection(launcher, (command, result) => passes.show(command, result));
  active = connection;
  context.subscriptions.push(
    connection,
    passes,
    recognizeCaptures(),
    onceMlirIsOpen(() => connection.restart()),
    suggestAtPlaceholders(),
    vscode.commands.registerCommand("mlirLsp.restart", () => connection.restart()),
    vscode.commands.registerCommand("mlirLsp.showLog", () => connection.log.show()),
    vscode.commands.registerCommand("mlirLsp.runTest", () => onActiveTest("run")),
    vscode.commands.registerCommand("mlirLsp.updateChecks", () => onActiveTest("update")),
    vscode.workspace.onDidGrantWorkspaceTrust(() => connection.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (["path", "python"].some((key) => change.affectsConfiguration(`${SECTION}.${key}`))) {
        await connection.restart();
      } else if (change.affectsConfiguration(SECTION)) {
        await connection.sendSettings();
      }
    }),
  );
}

/** The language client registers the server's own commands. */
async function onActiveTest(command: "run" | "update"): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri.toString();
  if (uri) await vscode.commands.executeCommand(`mlir-lsp.lit.${command}`, { uri });
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}

import * as vscode from "vscode";
import { Bytecode } from "./bytecode";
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
  const bytecode = new Bytecode((uri) => connection.textOfBytecode(uri));
  const restart = () => connection.restart().then(() => bytecode.refresh());
  active = connection;
  announceTrust();
  context.subscriptions.push(
    connection,
    passes,
    bytecode,
    recognizeCaptures(),
    onceMlirIsOpen(() => connection.startOnce()),
    suggestAtPlaceholders(),
    vscode.commands.registerCommand("mlirLsp.restart", restart),
    vscode.commands.registerCommand("mlirLsp.showLog", () => connection.log.show()),
    vscode.commands.registerCommand("mlirLsp.runTest", () => onActiveTest("run")),
    vscode.commands.registerCommand("mlirLsp.updateChecks", () => onActiveTest("update")),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidGrantWorkspaceTrust(announceTrust),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (["path", "python"].some((key) => change.affectsConfiguration(`${SECTION}.${key}`))) {
        await restart();
      } else if (change.affectsConfiguration(SECTION)) {
        await connection.sendSettings();
        bytecode.refresh();
      }
    }),
  );
}

/** For our commands' enablement. On a busy machine, VS Code's own key can be unset for long. */
function announceTrust(): void {
  void vscode.commands.executeCommand(
    "setContext",
    "mlirLsp.isTrusted",
    vscode.workspace.isTrusted,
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

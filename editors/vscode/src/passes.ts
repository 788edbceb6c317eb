import * as vscode from "vscode";

const SCHEME = "mlir-lsp-diff";
const GIVE_DIFFS = ["mlir-lsp.passes.diff", "mlir-lsp.passes.run"];

interface Diff {
  title: string;
  before: string;
  after: string;
}

interface Pass {
  name: string;
  summary: string;
}

/** The commands about passes, and the read-only sides of their diffs. */
export class Passes implements vscode.Disposable {
  private readonly sides = new Map<string, string>();
  private opened = 0;
  private readonly registrations = [
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: (uri) => this.sides.get(uri.toString()),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.sides.delete(uri.toString())),
    atCursor("mlirLsp.showPassDiff", (spot) => ask("diff", spot)),
    atCursor("mlirLsp.goToPass", (spot) => ask("origin", spot)),
    atCursor("mlirLsp.runPass", async (spot) => {
      const passes = await ask<Pass[] | null>("list", spot);
      const pipeline = passes && (await choosePipeline(passes));
      if (pipeline) await ask("run", { ...spot, pipeline });
    }),
  ];

  /** Hears the result of each of the server's commands, also of those that a lens runs. */
  async show(command: string, result: unknown): Promise<void> {
    if (!result || !GIVE_DIFFS.includes(command)) return;
    const diff = result as Diff;
    this.opened += 1;
    const sides = (["before", "after"] as const).map((side) => {
      const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${this.opened}/${side}.mlir` });
      this.sides.set(uri.toString(), diff[side]);
      return uri;
    });
    await vscode.commands.executeCommand("vscode.diff", ...sides, diff.title);
  }

  dispose(): void {
    vscode.Disposable.from(...this.registrations).dispose();
  }
}

function atCursor(command: string, run: (spot: object) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(command, () => {
    const editor = vscode.window.activeTextEditor;
    if (editor) return run({ uri: `${editor.document.uri}`, line: editor.selection.active.line });
    return undefined;
  });
}

function ask<T>(command: string, spot: object): Thenable<T> {
  return vscode.commands.executeCommand<T>(`mlir-lsp.passes.${command}`, spot);
}

/** One of the tool's passes, or what was typed. */
function choosePipeline(passes: Pass[]): Promise<string | undefined> {
  const listed = passes.map(({ name, summary }) => ({ label: name, description: summary }));
  const picker = vscode.window.createQuickPick();
  picker.title = "Run a Pass";
  picker.placeholder = "A pass, or a pipeline such as func.func(cse,canonicalize)";
  picker.items = listed;
  picker.onDidChangeValue((typed) => {
    const own = { label: typed, description: "Run this pipeline" };
    picker.items = /^-|[,({]/.test(typed) ? [own] : listed;
  });
  return new Promise((resolve) => {
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]?.label ?? picker.value);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}

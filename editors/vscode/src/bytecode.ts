import * as vscode from "vscode";

/** The server takes a file's address under this scheme for the file itself. */
export const BYTECODE_SCHEME = "mlir-bytecode";

/** Opens a `.mlirbc` file as the read-only text that the user's tool prints. */
export class Bytecode implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly files = vscode.workspace.createFileSystemWatcher("**/*.mlirbc");
  private readonly registrations: vscode.Disposable[];

  constructor(textOf: (uri: vscode.Uri) => Promise<string>) {
    this.registrations = [
      vscode.workspace.registerTextDocumentContentProvider(BYTECODE_SCHEME, {
        onDidChange: this.changed.event,
        provideTextDocumentContent: (uri) => textOf(uri).catch(asComment),
      }),
      // Only a custom editor is asked about a binary file. Ours hands over to a text editor.
      vscode.window.registerCustomEditorProvider("mlirLsp.bytecode", {
        openCustomDocument: (uri) => ({ uri, dispose: () => {} }),
        resolveCustomEditor: ({ uri }, panel) => void handOver(uri, panel),
      }),
      this.files.onDidChange((uri) => this.changed.fire(asText(uri))),
      this.files.onDidCreate((uri) => this.changed.fire(asText(uri))),
    ];
  }

  /** Prints each open file again, as after a change of the tool. */
  refresh(): void {
    for (const { uri } of vscode.workspace.textDocuments) {
      if (uri.scheme === BYTECODE_SCHEME) this.changed.fire(uri);
    }
  }

  dispose(): void {
    vscode.Disposable.from(...this.registrations, this.files, this.changed).dispose();
  }
}

function asText(file: vscode.Uri): vscode.Uri {
  return file.with({ scheme: BYTECODE_SCHEME });
}

async function handOver(file: vscode.Uri, panel: vscode.WebviewPanel): Promise<void> {
  const viewColumn = panel.viewColumn ?? vscode.ViewColumn.Active;
  const document = await vscode.workspace.openTextDocument(asText(file));
  await vscode.window.showTextDocument(document, { viewColumn, preview: false });
  panel.dispose();
}

/** The reason stands where the text would, until the tool is set or the file mended. */
function asComment(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^/gm, "// ");
}

import * as vscode from "vscode";

/** What a snippet shows in the place of a type or a callee, which the server can fill in. */
const FILLABLE = /^(?:(?:\w+_)?types?\d*|callee)$/;

/** Opens the list when Tab reaches such a placeholder, so that another Tab fills it. */
export function suggestAtPlaceholders(): vscode.Disposable {
  return vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections, kind }) => {
    const { document } = textEditor;
    const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
    const [selection] = selections;
    if (document.languageId !== "mlir" || kind === Keyboard || kind === Mouse) return;
    if (selection?.isSingleLine && FILLABLE.test(document.getText(selection))) {
      void vscode.commands.executeCommand("editor.action.triggerSuggest", { auto: true });
    }
  });
}

import * as vscode from "vscode";

export const SECTION = "mlirLsp";

/** The settings for the server. Those left at their default yield to the project's file. */
export function serverSettings(): Record<string, unknown> {
  const configuration = vscode.workspace.getConfiguration(SECTION);
  const settings: Record<string, unknown> = { inlayHints: configuration.get("inlayHints") };
  // Even the user's own verifier may be a relative path, which the workspace would supply.
  const programs = vscode.workspace.isTrusted ? ["tool", "verifier"] : [];
  for (const key of ["select", "ignore", "severity", "dialects", "llvmVersion", ...programs]) {
    const value = configuration.get(key);
    if (value && Object.keys(value).length > 0) settings[key] = value;
  }
  return settings;
}

export function executableSetting(key: "path" | "python"): string {
  return String(vscode.workspace.getConfiguration(SECTION).get(key) ?? "").trim();
}

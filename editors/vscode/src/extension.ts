import { window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(): Promise<void> {
  const command = workspace.getConfiguration("pith").get("path", "pith");
  client = new LanguageClient(
    "pith",
    "pith",
    { command, args: ["lsp"] },
    { documentSelector: [{ language: "pat" }] },
  );
  try {
    await client.start();
  } catch {
    void window.showErrorMessage(
      `Could not start "${command} lsp". Install pith, or set pith.path and reload the window.`,
    );
  }
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}

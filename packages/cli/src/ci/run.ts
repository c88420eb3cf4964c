import { type Command, maskCredentials, type StreamedClassification } from "@pith/core";
import { cleanLine } from "@pith/core/internal";
import { isExempt, messageOf, runInForeground, runStreaming } from "@pith/runtime/internal";
import { commandLine } from "@pith/store";
import { exitAs } from "../exit.js";
import { createPresenter } from "../presenter.js";
import { notice } from "../print.js";
import { INSTALLATION } from "../startup/installation.js";
import { GitHubLog } from "./github.js";
import { GitLabLog } from "./gitlab.js";
import { Log } from "./log.js";

function logOf({ GITHUB_ACTIONS, GITLAB_CI }: NodeJS.ProcessEnv): Log {
  if (GITHUB_ACTIONS === "true") return new GitHubLog();
  return GITLAB_CI === "true" ? new GitLabLog() : new Log();
}

function titleOf(command: Command): string {
  const line = maskCredentials(commandLine(command)).replace(/\s+/g, " ");
  return `Output of ${cleanLine(line)}`;
}

/** The text to print after the output. Output that is shown whole is repeated only if the log has folded it away. */
function textOf({ whole, display, headline, verdict }: StreamedClassification, log: Log): string {
  if (!whole) return display;
  const firstLine = verdict === "failed" ? `${headline}\n` : "";
  return log.folds ? firstLine + display.split("\n").map(cleanLine).join("\n") : firstLine;
}

export async function runAndExit({ command }: { readonly command: Command }): Promise<never> {
  if (isExempt(command, process.env))
    exitAs(await runInForeground(INSTALLATION, command, createPresenter(false)));
  const log = logOf(process.env);
  log.open(titleOf(command));
  const { ending, classification, notices } = await runStreaming(INSTALLATION, command, (chunk) =>
    log.write(chunk),
  );
  log.close();
  try {
    if (classification) log.report(textOf(classification, log), classification);
  } catch (error) {
    notice(messageOf(error));
  }
  notices.forEach(notice);
  exitAs(ending);
}

// https://docs.gitlab.com/ci/jobs/job_logs/#custom-collapsible-sections
import { randomUUID } from "node:crypto";
import { print } from "../print.js";
import { Log } from "./log.js";

const CLEAR = "\x1b[0K";

export class GitLabLog extends Log {
  override readonly folds = true;
  /** The name is random, so that the command's output cannot close the section. */
  readonly #name = `pith_${randomUUID()}`;

  override open(title: string): void {
    print(`${this.#mark("section_start", "[collapsed=true]")}${title}\n`);
  }

  override close(): void {
    this.endLine();
    print(`${this.#mark("section_end")}\n`);
  }

  #mark(kind: string, options = ""): string {
    return `${CLEAR}${kind}:${Math.floor(Date.now() / 1000)}:${this.#name}${options}\r${CLEAR}`;
  }
}

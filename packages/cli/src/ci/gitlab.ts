// https://docs.gitlab.com/ci/jobs/job_logs/#custom-collapsible-sections
import { randomUUID } from "node:crypto";
import { print } from "../print.js";
import { Log } from "./log.js";

const CLEAR = "\x1b[0K";

export class GitLabLog extends Log {
  override readonly folds = true;
  /** Only a mark with this name ends the section, so the output cannot. */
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

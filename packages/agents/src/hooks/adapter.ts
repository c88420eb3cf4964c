import type { PluginHost } from "@pith/compact";
/** A file in which the host kept the whole output. */
export interface SpillFile {
  readonly path: string;
  readonly size: number;
  /** The file was made for pith, which deletes it once read. */
  readonly disposable?: boolean;
}

/** A finished shell command, as its host reported it. */
export interface ShellResult {
  readonly kind: "result";
  readonly session: string;
  readonly cwd: string;
  readonly command: string;
  /** `null` when the host does not say. */
  readonly exitCode: number | null;
  readonly output: string | SpillFile;
  /** The host lost part of the output before the hook saw it. */
  readonly partial: boolean;
  /** What the model reads if pith does nothing: the output, a cut of it, or a stub that names a file. */
  readonly unhooked: { readonly form: "whole" | "cut" | "stub"; readonly bytes: number };
  /** It goes to a script that the model wrote, and the model reads only what that script prints. */
  readonly feedsScript?: boolean;
  /** Absent where the host would ignore a replacement. */
  readonly replacement: Replacement | undefined;
}

export interface Replacement {
  /** The host cuts or spills a display of more bytes than this. */
  readonly limit?: number;
  /** The hook's reply: the display and the exit status, in the host's own form, if it can carry them. */
  reply(display: string): object | undefined;
}

/** A session whose start the host has just replaced with a summary. */
export interface CompactedSession {
  readonly session: string;
  readonly cwd: string;
  /** The host's own log, or messages in Anthropic's format. */
  readonly conversation:
    | { readonly logPath: string }
    | { readonly host: PluginHost; readonly messages: readonly unknown[] }
    | undefined;
}

export interface Compaction extends CompactedSession {
  readonly kind: "compaction";
  reply(ledger: string): object;
}

export type HookEvent = ShellResult | Compaction;

/** Reads one shape of payload. `undefined` means "not mine" or "leave it alone". */
export type Adapter = (payload: unknown) => HookEvent | undefined | Promise<HookEvent | undefined>;

export function unhooked(form: ShellResult["unhooked"]["form"], text: string): ShellResult["unhooked"] {
  return { form, bytes: Buffer.byteLength(text) };
}

/** Joins the parts of a reply, one to a line, leaving out the empty ones. */
export function lines(...parts: readonly (string | undefined)[]): string {
  return parts
    .map((part) => part?.trimEnd())
    .filter(Boolean)
    .join("\n");
}

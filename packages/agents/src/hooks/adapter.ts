import type { PluginHost } from "@pith/compact";
/** A file in which the host kept the whole output. */
export interface SpillFile {
  readonly path: string;
  readonly size: number;
  /** The file was made for pith, which deletes it once read. */
  readonly disposable?: boolean;
}

interface CapturedResult {
  readonly kind: "result";
  readonly session: string;
  readonly cwd: string;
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

/** A finished shell command, as its host reported it. */
export interface ShellResult extends CapturedResult {
  readonly command: string;
}

/** What any other tool gave, when it succeeded and gave only text. */
export interface ToolResult extends CapturedResult {
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** For a tool that runs a script, the tools that the script called. */
  readonly innerTools?: readonly string[] | undefined;
}

export type HostResult = ShellResult | ToolResult;

export type Captured = Pick<HostResult, "output" | "unhooked">;

export function toolResult(fields: Omit<ToolResult, "kind" | "exitCode" | "partial">): ToolResult {
  return { kind: "result", exitCode: null, partial: false, ...fields };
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

export type HookEvent = HostResult | Compaction;

/** Reads one shape of payload. `undefined` means "not mine" or "leave it alone". */
export type Adapter = (payload: unknown) => HookEvent | undefined | Promise<HookEvent | undefined>;

export function unhooked(form: ShellResult["unhooked"]["form"], text: string): ShellResult["unhooked"] {
  return { form, bytes: Buffer.byteLength(text) };
}

/** For a host that cuts a result of more characters than `limit` after its hooks have run. */
export function unhookedUpTo(limit: number, text: string): ShellResult["unhooked"] {
  return unhooked(text.length > limit ? "cut" : "whole", text.slice(0, limit));
}

/** Joins the parts of a reply, one to a line, leaving out the empty ones. */
export function lines(...parts: readonly (string | undefined)[]): string {
  return parts
    .map((part) => part?.trimEnd())
    .filter(Boolean)
    .join("\n");
}

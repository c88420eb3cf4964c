import type { PluginHost } from "@pith/compact";
import type { ContextReport } from "../context/protocol.js";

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
  /** What the model reads without pith: the whole output, a part of it, or only a notice that names a file. */
  readonly unhooked: { readonly form: "whole" | "cut" | "stub"; readonly bytes: number };
  /** The result goes to a script that the model wrote. The model reads only what that script prints. */
  readonly feedsScript?: boolean;
  /** Absent where the host would ignore a replacement. */
  readonly replacement: Replacement | undefined;
}

/** A finished shell command, as its host reported it. */
export interface ShellResult extends CapturedResult {
  readonly command: string;
}

/** The result of a tool other than a shell, if it succeeded and holds only text. */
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
  /** The most bytes that the host shows of a display. It cuts a longer one, or saves it to a file. */
  readonly limit?: number;
  /** Builds the hook's reply in the host's format. Returns undefined if that format cannot carry this display. */
  reply(display: string): object | undefined;
}

/** A session whose start the host has just replaced with a summary. */
export interface CompactedSession {
  readonly session: string;
  readonly cwd: string;
  /** Given by a plugin, which asks again after a restart and must get the same ledger. */
  readonly summaryId?: string | undefined;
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

/** A conversation whose host lets pith edit it. */
export interface HostContext extends ContextReport {
  readonly kind: "context";
  readonly host: PluginHost;
  readonly session: string;
  readonly cwd: string;
}

export type HookEvent = HostResult | Compaction | HostContext;

/** Reads one shape of payload. `undefined` means "not mine" or "leave it alone". */
export type Adapter = (payload: unknown) => HookEvent | undefined | Promise<HookEvent | undefined>;

export function unhooked(form: ShellResult["unhooked"]["form"], text: string): ShellResult["unhooked"] {
  return { form, bytes: Buffer.byteLength(text) };
}

/** What the model reads without pith, in a host that cuts a result to `limit` characters after its hooks have run. */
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

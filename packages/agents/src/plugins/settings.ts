/** What `pith init` writes at the top of each plugin, as the constant `PITH`. */
export interface PluginSettings {
  /** The program and arguments that run this agent's hook. */
  readonly hook: readonly [string, ...string[]];
  readonly smallBytes: number;
  readonly timeoutMs: number;
}

declare const PITH: PluginSettings;

export const settings = PITH;

export function isSmall(text: string): boolean {
  return new TextEncoder().encode(text).length <= settings.smallBytes;
}

export function areSmall(blocks: readonly { text?: string }[]): boolean {
  return isSmall(blocks.map(({ text }) => text).join(""));
}

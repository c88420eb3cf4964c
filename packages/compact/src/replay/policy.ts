import type { Registry } from "@pith/core";
import type { ThinOptions } from "../in-place.js";

interface CommonResult {
  readonly output: string;
  readonly exitCode: number | null;
}

/** What a shell command printed, or what any other tool gave. */
export type LoggedResult =
  | (CommonResult & { readonly command: string })
  | (CommonResult & { readonly tool: string; readonly input: Readonly<Record<string, unknown>> });

/** What a host's hooks would do. Sizes of a context count its messages alone. */
export interface ReplayPolicy {
  readonly registry: Registry;
  /** The display that would stand for a result, if any. */
  condense(result: LoggedResult): Promise<string | undefined>;
  /** A context of this size or more is thinned. */
  readonly thinFrom: number;
  /** How much a context must grow before a thinning that failed is tried again. */
  readonly retryGrowth: number;
  readonly sizeFor: ThinOptions["sizeFor"];
}

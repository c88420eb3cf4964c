import type { Limits } from "@pith/core";
import { DEFAULT_LIMITS } from "@pith/core/internal";
import { DEFAULT_RETENTION, type Retention } from "@pith/store";

export const CONFIG_FILE = "config.json";

export interface Config {
  readonly limits: Limits;
  readonly retention: Retention;
  /** `disabled` holds package names, such as `@pith/pack-cargo`. */
  readonly packs: { readonly disabled: readonly string[] };
  /** Tools and programs whose output the hooks leave alone. `*` stands for any characters. */
  readonly exclude: readonly string[];
  /** How long a command is silent before pith shows what it has printed. 0 is never. */
  readonly quietSeconds: number;
  readonly statistics: boolean;
  /** Whether an agent's conversation is thinned at good moments, before its window forces that. */
  readonly thinEarly: boolean;
}

export const DEFAULT_CONFIG: Config = {
  limits: DEFAULT_LIMITS,
  retention: DEFAULT_RETENTION,
  packs: { disabled: [] },
  exclude: [],
  quietSeconds: 5,
  statistics: true,
  thinEarly: true,
};

/** What one file sets. */
export type Settings = {
  readonly [Key in Exclude<keyof Config, "exclude">]?: Partial<Config[Key]>;
} & Partial<Pick<Config, "exclude">>;

/** Whose file it is. The store is shared by all projects, so only the user's file may set its retention. */
export type Owner = "user" | "project";

export function applySettings(config: Config, settings: Settings): Config {
  return {
    limits: { ...config.limits, ...settings.limits },
    retention: { ...config.retention, ...settings.retention },
    packs: { disabled: [...config.packs.disabled, ...(settings.packs?.disabled ?? [])] },
    exclude: [...config.exclude, ...(settings.exclude ?? [])],
    quietSeconds: settings.quietSeconds ?? config.quietSeconds,
    statistics: settings.statistics ?? config.statistics,
    thinEarly: settings.thinEarly ?? config.thinEarly,
  };
}

/**
 * Used when the user's retention settings cannot be read. The defaults could delete runs that the user meant to keep.
 */
export function keepingEveryRun(config: Config): Config {
  const unlimited = { days: Number.POSITIVE_INFINITY, maxTotalBytes: Number.POSITIVE_INFINITY };
  return { ...config, retention: { ...config.retention, ...unlimited } };
}

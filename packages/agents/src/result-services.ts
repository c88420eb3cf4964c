import type { Pith } from "@pith/runtime";
import type { decideReading } from "./decide.js";
import type { HookServices } from "./hook.js";

export type Debug = (message: string) => void;

/** The services that a tool's result needs. Those for a conversation are many times their size. */
export type ResultServices = Pick<HookServices, "decide" | "condense" | "keep">;

type Open = (options: { cwd: string }) => Pick<Pith, "config" | "condense" | "loadRegistry">;

/** `decide` is given, so that a bundle of these services can leave it with the engine, whose patterns it reads. */
export function createResultServices(open: Open, decide: typeof decideReading, debug: Debug): ResultServices {
  return {
    async decide(result) {
      const pith = open({ cwd: result.cwd });
      return decide(result, (await pith.loadRegistry()).registry, pith.config.exclude);
    },

    async condense(run, terms) {
      const { display, notices } = await open({ cwd: run.cwd }).condense({ ...run, ...terms });
      notices.forEach(debug);
      return display;
    },

    async keep(run, isShownWhole) {
      debug("the agent cannot take a replacement here");
      if (!isShownWhole) await open({ cwd: run.cwd }).condense({ ...run, isCounted: false });
    },
  };
}

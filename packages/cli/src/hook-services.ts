import type { AgentName, HookServices } from "@pith/agents/hook";
import { createHookServices } from "@pith/agents/hook-services";
import { openPith } from "./startup/open.js";

export function hookServices(debug: (message: string) => void): HookServices {
  return createHookServices(openPith, debug);
}

export async function hasUserHook(agent: AgentName): Promise<boolean> {
  const { isSetUp } = await import("@pith/agents");
  const { thisMachine } = await import("./commands/init.js");
  return isSetUp(agent, "user", thisMachine());
}

// Replaces the part of `node:vm` that the core uses for its time limit. A browser cannot interrupt a
// function, so the page stops the whole worker if it takes too long.

export function createContext(): object {
  return {};
}

export class Script {
  runInContext({ work }: { work(): unknown }): unknown {
    return work();
  }
}

// Stands in for the part of `node:vm` that gives the core its time limit. A browser cannot interrupt a function,
// so the work runs to its end, and the page ends a worker that takes too long.

export function createContext(): object {
  return {};
}

export class Script {
  runInContext({ work }: { work(): unknown }): unknown {
    return work();
  }
}

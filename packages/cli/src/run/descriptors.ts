import { readdirSync, readlinkSync } from "node:fs";

function openDescriptors(): [number, string][] {
  const targetOf = (name: string): [number, string][] => {
    try {
      return [[Number(name), readlinkSync(`/proc/self/fd/${name}`)]];
    } catch {
      // The descriptor of the listing itself.
      return [];
    }
  };
  try {
    return readdirSync("/proc/self/fd").flatMap(targetOf);
  } catch {
    return [];
  }
}

/**
 * The `stdio` entries from 3 on that pass down what pith inherited, as in `pith cmd 3<file`: Node would
 * close them. Call it before opening anything. Linux only.
 */
export function inheritedDescriptors(): (number | "ignore")[] {
  const open = openDescriptors().filter(([fd]) => fd > 2);
  const jobServer = /--jobserver-\w+=(\d+),(\d+)/.exec(process.env.MAKEFLAGS ?? "")?.slice(1) ?? [];
  // Node's own are event descriptors, and pipes of which it holds both ends. So is make's job server.
  const isNodes = ([fd, target]: [number, string]): boolean =>
    target.startsWith("anon_inode:") ||
    (target.startsWith("pipe:") &&
      !jobServer.includes(String(fd)) &&
      open.some(([other, otherTarget]) => other !== fd && otherTarget === target));
  const inherited = open.filter((entry) => !isNodes(entry)).map(([fd]) => fd);
  const length = Math.max(2, ...inherited) - 2;
  return Array.from({ length }, (_, index) => (inherited.includes(index + 3) ? index + 3 : "ignore"));
}

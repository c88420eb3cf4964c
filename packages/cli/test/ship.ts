import { join } from "node:path";
import { sandbox } from "./sandbox.js";

export const SHIP_PATTERN = `pattern ship {
  command ship
  noise   "loaded {...}"
  problem "FAIL {name}" indented
  tally   "{passed:int} aboard, {failed:int} lost"
  check   count(problem) == sum(failed)
  summary "[{sum(failed)} lost, ]{sum(passed)} aboard"
}
`;

export const SHIPPED = "✓ ship: 500 aboard";

const SCRIPT = `#!/bin/sh
seq 500 | sed 's/^/loaded crate /'
[ "$1" != sink ] && echo "500 aboard, 0 lost" && exit
echo "FAIL the anchor holds"
echo "  expected 3 chains, got 2 in $HOME/hold with token=s3cr3tvalue" >&2
echo "500 aboard, 1 lost"
exit 3
`;

/** A sandbox with a tool that no pack knows: `ship` passes, and `ship sink` fails. */
export function shipyard() {
  const box = sandbox();
  box.write(join(box.root, "bin/ship"), SCRIPT, 0o755);
  return { ...box, config: join(box.home, ".config/pith") };
}

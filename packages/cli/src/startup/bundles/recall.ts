// `pith recall`, which an agent waits for.
import * as recall from "../../commands/recall.js";
import { dispatch } from "../../dispatch.js";

export function dispatchRecall(args: readonly string[]): Promise<void> {
  return dispatch(args, () => recall);
}

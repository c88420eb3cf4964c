// `pith recall` has its own bundle so that it starts quickly: an agent is waiting for the answer.
import * as recall from "../../commands/recall.js";
import { dispatch } from "../../dispatch.js";

export function dispatchRecall(args: readonly string[]): Promise<void> {
  return dispatch(args, () => recall);
}

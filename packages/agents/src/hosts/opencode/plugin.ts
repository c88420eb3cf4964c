// One file for both major versions: version 2 calls `setup`, and version 1 calls `server`.
import { server } from "./plugin-1.js";
import { setup } from "./plugin-2.js";

export default { id: "pith", setup, server };

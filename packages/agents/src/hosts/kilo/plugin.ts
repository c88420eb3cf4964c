import { server } from "../opencode/plugin-1.js";

export default { id: "pith", server };

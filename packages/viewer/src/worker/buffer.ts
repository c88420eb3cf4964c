// The bundler puts this in place of Node's global.
export { Buffer } from "buffer/index.js";

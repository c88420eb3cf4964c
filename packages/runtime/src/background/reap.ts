import { signalTree } from "../run/process-tree.js";

signalTree(Number(process.argv[2]), "SIGKILL");

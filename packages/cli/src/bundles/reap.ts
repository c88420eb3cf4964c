// Started by the sentinel when pith was killed outright, so that the command does not outlive it.
import { signalTree } from "../run/process-tree.js";

signalTree(Number(process.argv[2]), "SIGKILL");

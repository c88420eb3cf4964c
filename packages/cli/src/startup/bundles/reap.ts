// Started by the helper shell when pith was killed outright, so that the command does not outlive it.
import { signalTree } from "@pith/runtime/internal";

signalTree(Number(process.argv[2]), "SIGKILL");

import { messageOf } from "@pith/runtime/internal";
import { Command, CommanderError } from "commander";
import { outputWasLost, print, printError } from "./print.js";
import { loadBundle } from "./startup/load.js";
import { SUBCOMMANDS } from "./subcommands.js";

declare const PITH_VERSION: string;

const USAGE_ERROR = 2;

const USAGE = `[--json] CMD…         run a command and condense its output
       pith [--json] -c 'LINE'    the same for a pipeline or a compound command
       pith --ci CMD…             in a CI job: the whole output, and then the display
       pith -- CMD…               when CMD is one of the words below
       pith COMMAND [--help]`;

/** What each of `commands/NAME.ts` exports. */
export interface CommandModule {
  /** Adds arguments, options, subcommands and an action to a command that already has its name. */
  define(command: Command): void;
}

type LoadCommand = (name: string) => CommandModule;

const loadCommand: LoadCommand = (name) => loadBundle(`command-${name}`);

/** Only the chosen subcommand is loaded; the others are names in the help. */
function createProgram(chosen: string | undefined, load: LoadCommand): Command {
  const program = new Command("pith")
    .description("Keeps a coding agent's context small. What it leaves out comes back with `pith recall`.")
    .usage(USAGE)
    .version(PITH_VERSION, "-V, --version", "print the version")
    .option("--json", "print the classification as JSON")
    .option("--ci", "stream the output, fold it and annotate its problems")
    .option("-c <line>", "run a shell line")
    .helpOption("-h, --help", "print help")
    .helpCommand(false)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: print,
      writeErr: printError,
      outputError: (text, write) => write(text.replace(/^error:/, "pith:")),
    });
  for (const [name, summary] of SUBCOMMANDS) {
    const command = program.command(name).description(summary);
    if (name === chosen) load(name).define(command);
  }
  return program;
}

/** `pith --json runs` means `pith runs --json`. */
function withJsonLast(args: readonly string[]): readonly string[] {
  const [first, name = "", ...rest] = args;
  if (first !== "--json" || !SUBCOMMANDS.has(name)) return args;
  const end = rest.includes("--") ? rest.indexOf("--") : rest.length;
  return [name, ...rest.toSpliced(end, 0, first)];
}

/** `pith help pack add` means `pith pack add --help`. */
function withHelpLast(args: readonly string[]): readonly string[] {
  return args[0] === "help" ? [...args.slice(1), "--help"] : args;
}

export async function dispatch(typed: readonly string[], load: LoadCommand = loadCommand): Promise<void> {
  const args = withJsonLast(withHelpLast(typed));
  try {
    const program = createProgram(args[0], load);
    if (args.slice(0, 2).includes("-c") && !SUBCOMMANDS.has(args[0] ?? "")) {
      program.error("pith: -c takes one shell line, in quotes: pith -c 'make && make test'");
    }
    if (args.slice(0, 2).includes("--ci") && !SUBCOMMANDS.has(args[0] ?? "")) {
      program.error("pith: --ci takes a command to run, and no other option: pith --ci make test");
    }
    await program.parseAsync(args, { from: "user" });
    if (outputWasLost()) process.exitCode ||= 1;
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
      return;
    }
    printError(`pith: ${messageOf(error)}\n`);
    process.exitCode = 1;
  }
}

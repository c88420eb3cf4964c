import { type Command, maskCredentials } from "@pith/core";
import { quoteWord } from "@pith/core/internal";

export function commandLine(command: Command): string {
  return typeof command === "string" ? command : command.map(quoteWord).join(" ");
}

/** A list of words that holds a credential becomes a line, since an option and its value are masked together. */
export function maskCommand(command: Command): Command {
  const line = commandLine(command);
  const masked = maskCredentials(line);
  return masked === line ? command : masked;
}

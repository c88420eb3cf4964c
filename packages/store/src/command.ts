import { type Command, maskCredentials } from "@pith/core";
import { quoteWord } from "@pith/core/internal";

export function commandLine(command: Command): string {
  return typeof command === "string" ? command : command.map(quoteWord).join(" ");
}

/** Masks credentials. A list of words that has one is returned as a string, since a match can span two words. */
export function maskCommand(command: Command): Command {
  const line = commandLine(command);
  const masked = maskCredentials(line);
  return masked === line ? command : masked;
}

// The options that say where a pattern is written.
import { existsSync } from "node:fs";
import { isPatternName } from "@pith/pat/authoring";
import { type Place, patternPath } from "@pith/pat/place";
import { type Pith, type PlaceOptions, PROJECT_FOLDER, placesFor } from "@pith/runtime/internal";
import { type Command, InvalidArgumentError, Option } from "commander";

const TO_ACTIVATE: Readonly<Record<Place["kind"], string>> = {
  user: "It is active for your next command.",
  project: "To activate it in this project: pith pattern trust",
  pack: "To try the pack on your own commands, add its folder: pith pack add FOLDER",
};

/** Where the pattern is, or else where a new one goes. */
export function placeOf(pith: Pith, name: string, options: PlaceOptions): Place {
  const { all, forNew } = placesFor(pith, options);
  return all.find((place) => existsSync(patternPath(place, name))) ?? forNew;
}

export function withPlaceOptions(command: Command): Command {
  return command
    .addOption(new Option("--project", `use this project's ${PROJECT_FOLDER} folder`).conflicts("user"))
    .option("--user", "use your own patterns, even from inside a pack");
}

export function parsePatternName(name: string): string {
  if (isPatternName(name)) return name;
  throw new InvalidArgumentError(
    "A name starts with a letter, holds letters, digits, - and _, and is not generic.",
  );
}

export function howToActivate({ kind }: Place): string {
  return TO_ACTIVATE[kind];
}

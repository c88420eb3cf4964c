import type { Command } from "commander";
import { defineExplain } from "../pattern/explain.js";
import { defineFormat } from "../pattern/format.js";
import { defineImport } from "../pattern/import.js";
import { defineLearn } from "../pattern/learn.js";
import { defineList } from "../pattern/list.js";
import { defineNew } from "../pattern/new.js";
import { defineTest } from "../pattern/test.js";
import { defineTrust } from "../pattern/trust.js";

export function define(command: Command): void {
  defineNew(command.command("new").description("record a sample, and draft a pattern for it"));
  defineLearn(command.command("learn").description("have a model write a pattern from samples"));
  defineTest(command.command("test").description("check patterns against their samples"));
  defineFormat(command.command("fmt").description("lay out .pat files in the usual way"));
  defineExplain(command.command("explain").description("show which pattern and rule read each line"));
  defineList(command.command("list").description("list the patterns in use, and where each is from"));
  defineImport(command.command("import").description("convert oo's TOML patterns"));
  defineTrust(
    command.command("trust").description("activate this project's patterns, packs and configuration"),
  );
}

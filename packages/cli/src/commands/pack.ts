import type { Command } from "commander";
import { defineAdd, defineRemove } from "../pack/add.js";
import { defineBuild } from "../pack/build.js";
import { defineList } from "../pack/list.js";
import { defineNew } from "../pack/new.js";
import { defineSearch } from "../pack/search.js";
import { defineSwitch } from "../pack/switch.js";

export function define(command: Command): void {
  defineNew(command.command("new").description("start a pack that can be published to npm"));
  defineBuild(command.command("build").description("compile a pack, and check it"));
  defineSearch(command.command("search").description("find packs in your npm registry"));
  defineAdd(command.command("add").description("install packs for yourself; none of their code runs"));
  defineRemove(command.command("remove").description("uninstall packs that you added"));
  defineSwitch(command.command("enable").description("use packs again"), true);
  defineSwitch(command.command("disable").description("stop using packs, and keep them installed"), false);
  defineList(command.command("list").description("list the packs that were found"));
}

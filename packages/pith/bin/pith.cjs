#!/usr/bin/env -S node --
// Without the `--` above, Node takes a command's own --env-file argument for itself.
require("../dist/main.cjs");

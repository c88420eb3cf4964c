import { readFileSync } from "node:fs";
import { writeThirdPartyNotices } from "../../../scripts/third-party-notices.mjs";

writeThirdPartyNotices("dist", JSON.parse(readFileSync("src/generated/metafiles.json", "utf8")));

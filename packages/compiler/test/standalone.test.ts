import { compilePack, standalone } from "@pith/compiler";
import { expect, it } from "vitest";

const shared = {
  file: "shared.pat",
  text: 'fragment outer { use inner; drop "x" }\nfragment inner { drop "y" }\nfragment idle { drop "z" }\n',
};
const fileFor = (name) => ({
  file: `${name}.pat`,
  text: `pattern ${name} {\r\n  command ${name}\r\n  problem "FAIL {name}" indented { use outer, node-frames }\r\n}\r\n`,
});
const withoutPlaces = (pack) => JSON.stringify(pack, (key, value) => (key === "at" ? undefined : value));

it("files that leave their folder compile as before, even side by side", () => {
  const files = ["a", "b"].map(fileFor);
  const alone = files.map((own, index) => ({ ...own, text: standalone(own, [shared], `-${index}`) }));
  expect(withoutPlaces(compilePack("p", alone))).toBe(withoutPlaces(compilePack("p", [...files, shared])));
  expect(alone[0].text).not.toContain("idle");
});

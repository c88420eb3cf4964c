import { beginRun, forget, recall, type Store, StoreError } from "@pith/store";
import fc from "fast-check";
import { expect, test } from "vitest";
import { backdate, finishRun, scratchStore, storeRun } from "./scratch.js";

const LOG = [
  "TypeError in parseConfig",
  "def load_user_file():",
  "設定ファイルが見つかりません",
  "无法打开数据库连接",
  "파일을 찾을 수 없습니다",
  "\x1b[31mÉchec\x1b[0m de la compilation",
  'say "this" AND that NOT (those)*',
  "at src/http/HTTPServer.ts:41:7",
  "Ошибка сборки",
  "फ़ाइल नहीं मिली",
].join("\n");

const matchingLines = (store: Store, query: string) =>
  recall(store, { query }).excerpts.flatMap(({ lines }) =>
    lines.filter(({ match }) => match).map(({ number }) => number),
  );

test.each([
  ["parseConfig", 1],
  ["parse_config", 1],
  ["config", 1],
  ["typeerror", 1],
  ["loadUserFile", 2],
  ["user", 2],
  ["ファイル", 3],
  ["設定", 3],
  ["数据库", 4],
  ["파일", 5],
  ["echec", 6],
  ["compil", 6],
  ["AND", 7],
  ['"this', 7],
  ["NOT (those)*", 7],
  ["httpserver.ts:41", 8],
  ["http server", 8],
  ["ошибка", 9],
  ["मिली", 10],
  ["parseConfig nowhere", 1],
])("%s finds line %i", (query, line) => {
  const store = scratchStore();
  storeRun(store, [LOG]);
  expect(matchingLines(store, query)).toEqual([line]);
});

test("a line with all the words comes before a run that has them apart", () => {
  const store = scratchStore();
  const together = storeRun(store, [`${"filler\n".repeat(300)}connection refused\n`], "one");
  storeRun(store, ["connection made\nrequest refused\n".repeat(20)], "two");
  expect(recall(store, { query: "connection refused" }).excerpts[0].run.id).toBe(together);
});

test("a run that is still growing is searched as it is now", () => {
  const store = scratchStore();
  const writer = beginRun(
    store,
    { id: "live", command: "serve", cwd: "/" },
    Buffer.from(`first\n${"starting\n".repeat(2000)}lis`),
  );
  expect(matchingLines(store, "listening")).toEqual([]);
  writer.write(Buffer.from("tening\n"));
  expect(matchingLines(store, "listening")).toEqual([2002]);
  expect(matchingLines(store, "first")).toEqual([1]);
  writer.close();
});

test("any query stays text, and any answer stays within the cap", () => {
  const store = scratchStore();
  for (let run = 0; run < 8; run++)
    storeRun(store, [`${LOG} ${"長".repeat(600)}\n`.repeat(20)], "長".repeat(200));
  const word = fc.oneof(
    fc.constantFrom('"', "'", "*", "-", "^", ":", "(", "AND", "OR", "NEAR", "text:", "\0", "長", "parse"),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), fc.integer({ min: 1024, max: 9000 }), (words, cap) => {
      for (const request of [{ query: words.join(" ") }, { grep: words[0] }, {}]) {
        try {
          expect(Buffer.byteLength(recall(store, { ...request, cap }).text)).toBeLessThanOrEqual(cap);
        } catch (error) {
          if (!(error instanceof StoreError && /needs a letter|regular expression/.test(error.message)))
            throw error;
        }
      }
    }),
    { seed: 6, numRuns: 80 },
  );
});

test("an exact phrase is found among pages that are full of its words", () => {
  const store = scratchStore();
  storeRun(store, [
    `${"filler\n".repeat(1000)}connection refused\n`,
    "refused a connection today\n".repeat(20_000),
  ]);
  expect(matchingLines(store, "connection refused")).toContain(1001);
});

test("a long run is read to its end, with word of the progress", () => {
  const store = scratchStore();
  const filler = "the same few words over and over\n".repeat(150_000);
  storeRun(store, ["first needle\n", filler, "middle needle\n", filler, "last needle\n"]);
  const progress = [];
  const { excerpts } = recall(store, {
    query: "needle",
    context: 0,
    onProgress: (done, total) => progress.push(done / total),
  });
  expect(excerpts[0].lines.map(({ number }) => number)).toEqual([1, 150_002, 300_003]);
  expect(progress).toEqual([expect.closeTo(0.42, 1), expect.closeTo(0.85, 1)]);
});

test.each([
  ["user", "superuser\nusername\nthe user\n"],
  ["test", "latest\ntested\nupdatesTest\n"],
  ["typeerror", "type\nerror\nType\x1b[1mError\n"],
  ["café", "cafeteria\ncafes\nCAFE\u0301\n"],
  ["𠮷田", "田\n𠮷\nx𠮷𠮷田\n"],
])("%s is found whole, and not inside other words", (query, output) => {
  const store = scratchStore();
  storeRun(store, [output]);
  expect(matchingLines(store, query)).toEqual([3]);
});

test("when no passage holds all the words, a rare one comes before one that is on every page", () => {
  const store = scratchStore();
  backdate(finishRun(store, "rare", "a zebra\n", { command: "one" }), 1);
  storeRun(store, ["the same few words over and over\n".repeat(300_000)], "two");
  const { text, excerpts } = recall(store, { query: "words zebra" });
  expect(text).toMatch(/^No passage holds all the words/);
  expect(excerpts.map(({ run }) => run.command)).toEqual(["one", "two"]);
});

test("a run that is forgotten during a search is passed over", () => {
  const store = scratchStore();
  backdate(finishRun(store, "kept", "needle\n", { command: "one" }), 1);
  const id = storeRun(store, ["needle\n", "filler\n".repeat(700_000)], "two");
  const { excerpts } = recall(store, { query: "needle", onProgress: () => forget(store, { ids: [id] }) });
  expect(excerpts.map(({ run }) => run.id)).toEqual(["kept"]);
});

test("the best match is found in the oldest of many runs of one command", () => {
  const store = scratchStore();
  finishRun(store, "old0", "connection refused\n", { startedAt: Date.now() - 1000 });
  for (let run = 1; run <= 9; run += 1) finishRun(store, `new${run}`, "a connection\nwas refused\n");
  expect(recall(store, { query: "connection refused" }).excerpts[0].run.id).toBe("old0");
});

test.each([
  ["cafe", "café"],
  ["id", "id"],
])("a long line is cut around the word %s", (query, word) => {
  const store = scratchStore();
  storeRun(store, [`valid ${"x ".repeat(500)}the ${word} here ${"y ".repeat(500)}\n`]);
  expect(recall(store, { query }).text).toContain(`the ${word} here`);
});

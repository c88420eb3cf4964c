// Generated inputs. The generator is seeded, so every machine measures the same bytes.

const RESOURCES = ["orders", "users", "invoices", "sessions", "reports", "carts", "products", "shipments"];

function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A web service's log, of about `bytes` bytes, with one line of this level in every hundred. */
export function serviceLog(bytes, seed, level = "WARN ") {
  const random = seededRandom(seed);
  const lines = [];
  for (let size = 0, time = Date.UTC(2026, 0, 1) + seed * 3_600_000; size < bytes; time += random(40)) {
    const resource = RESOURCES[random(RESOURCES.length)];
    const messages = [
      `INFO  [http] GET /api/${resource}/${random(100_000)} 200 ${random(300)}ms request=${random(2 ** 32).toString(16)}`,
      `DEBUG [db] queryPlanner chose an index on ${resource} (${random(5000)} rows, ${random(90)}ms)`,
      `INFO  [cache] refreshed ${random(900)} ${resource} for tenant_${random(400)}`,
    ];
    const rare = `${level} [pool] waited ${random(2000)}ms for a connection`;
    const line = `${new Date(time).toISOString()} ${random(100) === 0 ? rare : messages[random(3)]}\n`;
    lines.push(line);
    size += line.length;
  }
  return lines.join("");
}

/** Lines of random words, of which no two have one shape. */
export function unlikeLines(bytes) {
  const random = seededRandom(1);
  const word = () => Array.from({ length: 3 + random(6) }, () => "ghijklmnopqrstuvwxyz"[random(20)]).join("");
  const lines = [];
  for (let size = 0; size < bytes; size += lines.at(-1).length) {
    lines.push(`${Array.from({ length: 8 + random(8) }, word).join(" ")}\n`);
  }
  return lines.join("");
}

/** An API's answer on one line, in which one order is disputed. */
export function jsonDocument(bytes) {
  const random = seededRandom(2);
  const titles = unlikeLines(bytes / 3).split("\n");
  const orders = [];
  for (let size = 0; size < bytes; size += orders.at(-1).length) {
    const id = orders.length;
    const state = id === 100_000 ? "disputed" : ["open", "paid", "sent"][random(3)];
    const customer = { id: random(90_000), region: RESOURCES[random(RESOURCES.length)] };
    const lines = Array.from({ length: 1 + random(3) }, () => ({
      product: random(900),
      cents: random(9000),
    }));
    orders.push(JSON.stringify({ id, title: titles[id % titles.length], state, customer, lines }));
  }
  return `{"count":${orders.length},"orders":[${orders}]}\n`;
}

function panicOf(name, index) {
  return `---- ${name} stdout ----

thread '${name}' panicked at src/${name.split("::")[0]}.rs:${40 + index}:9:
assertion \`left == right\` failed
  left: ${index}
 right: ${index + 1}
note: run with \`RUST_BACKTRACE=1\` environment variable to display a backtrace
`;
}

/** 100 KB of `cargo test`, in which ten tests fail. */
export function failingTestRun() {
  const names = Array.from(
    { length: 1850 },
    (_, index) => `${RESOURCES[index % RESOURCES.length]}::tests::keeps_its_total_case_${index}`,
  );
  const failed = names.filter((_, index) => index % 185 === 7);
  const passed = names.length - failed.length;
  return [
    "     Running unittests src/lib.rs (target/debug/deps/shop-5f0c2d1e9a7b3c44)\n",
    `running ${names.length} tests`,
    ...names.map((name) => `test ${name} ... ${failed.includes(name) ? "FAILED" : "ok"}`),
    "\nfailures:\n",
    ...failed.map(panicOf),
    "\nfailures:",
    ...failed.map((name) => `    ${name}`),
    `\ntest result: FAILED. ${passed} passed; ${failed.length} failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.31s\n`,
    "error: test failed, to rerun pass `--lib`\n",
  ].join("\n");
}

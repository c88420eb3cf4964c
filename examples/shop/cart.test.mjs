import { strictEqual } from "node:assert";
import { test } from "node:test";
import { withTax } from "./cart.mjs";

for (let euros = 1; euros <= 120; euros++) {
  test(`adds tax to ${euros} euros`, () => strictEqual(withTax(euros * 100), euros * 107));
}

test("rounds half a cent up", () => {
  strictEqual(withTax(250), 268);
});

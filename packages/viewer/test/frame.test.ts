import { barChart, renderPage } from "@pith/viewer/frame";
import { expect, test } from "vitest";

test("a chart's bars are in proportion, and its words are text", () => {
  const chart = barChart("<saved>", [
    { label: "a & b", value: 2000 },
    { label: "c", value: -500, text: "<lost>" },
    { label: "d", value: 0 },
  ]);
  expect(chart.match(/class="bar[^>]*/g)).toEqual([
    'class="bar" style="width:100.0%"',
    'class="bar negative" style="width:25.0%"',
    'class="bar" style="width:0.0%"',
  ]);
  expect(chart).toContain("2,000");
  expect(chart).not.toMatch(/<saved>|<lost>|a & b/);
});

test("a page with no script may load nothing and run nothing", () => {
  const page = renderPage({ title: "</title>", body: "<p>text</p>" });
  expect(page).toContain("default-src 'none'");
  expect(page).not.toContain("script");
  expect(page.match(/<\/title>/g)).toHaveLength(1);
});

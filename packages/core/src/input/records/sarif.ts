// Writes a SARIF 2.1.0 log as the lines that the pattern `sarif` of patterns/reports.pat reads.
// The numbers in comments are sections of the specification.
import { fieldOf, follow, indented, itemsOf, objectsIn, type Writer, type WrittenRecord } from "./rules.js";
import type { Piece } from "./tree.js";
import { type Container, isContainer, type Path } from "./value.js";

/** 3.27.9: results of these kinds say that nothing is wrong. */
const HARMLESS_KINDS = ["pass", "notApplicable", "informational"];
const MAX_NESTED_BASES = 8;

export function isSarif(pieces: readonly Piece[]): boolean {
  return pieces.some(({ path, value, outer }) => {
    const root = outer[0] ?? value;
    if (!isContainer(root) || !(path[0] === "runs" || root.members.has("runs"))) return false;
    // In a large log, the version may be yet to come.
    const isResult = path[2] === "results" && isContainer(value) && isContainer(value.members.get("message"));
    return isResult || fieldOf(root, "version") === "2.1.0" || /sarif/i.test(fieldOf(root, "$schema") ?? "");
  });
}

/** 3.35.3: a suppression counts unless it is under review, or was rejected. */
function isSuppressed(result: Container): boolean {
  const states = itemsOf(result, "suppressions").map((one) => fieldOf(one, "status") ?? "accepted");
  return states.length > 0 && states.every((state) => state === "accepted");
}

/** 3.11.5: `{0}` is an argument, and a doubled brace is a brace. */
function withArguments(text: string, message: Container): string {
  const list = message.members.get("arguments");
  if (!isContainer(list)) return text;
  return text.replace(/\{\{|\}\}|\{(\d+)\}/g, (whole, index?: string) => {
    const value = index === undefined ? whole[0] : list.members.get(Number(index));
    return typeof value === "string" ? value : whole;
  });
}

function toPath(uri: string): string {
  const path = uri.replace(/^file:(?:\/\/(?:localhost)?(?=\/))?(?:\/(?=[A-Za-z](?::|%3A)))?/i, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** One run of a tool. Its results refer to its other parts, which may come after them. */
class Run {
  /** By their path inside the run, such as `tool.driver.rules.3`. */
  readonly #parts = new Map<string, Container>();
  readonly #rulesById = new Map<string | undefined, Container>();
  readonly #findings: { readonly path: Path; readonly value: Container }[] = [];
  #hasResults = false;

  /** Returns a result's lines at once if it is self-contained. Otherwise the result is held until `end`. */
  add(path: Path, value: Container): WrittenRecord[] {
    const place = path.slice(2).join(".");
    if (/^tool\.(?:driver|extensions\.\d+)\.rules\.\d+$/.test(place))
      this.#rulesById.set(fieldOf(value, "id"), value);
    if (
      /^(?:tool\.(?:driver|extensions\.\d+)(?:\.rules\.\d+)?|(?:artifacts|invocations)\.\d+|originalUriBaseIds)$/.test(
        place,
      )
    )
      this.#parts.set(place, value);
    if (/^invocations\.\d+\.tool\w+Notifications\.\d+$/.test(place)) this.#findings.push({ path, value });
    if (!/^results\.\d+$/.test(place)) return [];

    this.#hasResults = true;
    const file = follow(value, ["locations", "physicalLocation", "artifactLocation"]);
    const isPlainFile = !isContainer(file) || (file.members.has("uri") && !file.members.has("uriBaseId"));
    const isComplete = isPlainFile && value.members.has("level") && fieldOf(value, "message", "text");
    if (isComplete && this.#findings.length === 0) return [{ path, value, lines: this.#linesOf(value) }];
    this.#findings.push({ path, value });
    return [];
  }

  end(path: Path, run: Container): WrittenRecord[] {
    const findings = this.#findings.map((finding) => ({ ...finding, lines: this.#linesOf(finding.value) }));
    const hasFailed = [...this.#parts.values()].some(
      (part) => fieldOf(part, "executionSuccessful") === "false",
    );
    // 3.14.23: a tool that looked and found nothing gives an empty list.
    const hasLooked = this.#hasResults || isContainer(run.members.get("results"));
    const fault = hasFailed ? "executionSuccessful: false" : !hasLooked && "results: null";
    const tool = this.#field("tool.driver", "name") ?? "a tool";
    const lines = [
      ...(fault ? ["sarif result level error", ...indented(fault)] : []),
      `sarif run of ${tool}`,
    ];
    return [...findings, { path, value: run, lines }];
  }

  #field(place: string, ...keys: readonly string[]): string | undefined {
    return fieldOf(this.#parts.get(place), ...keys);
  }

  #linesOf(result: Container): string[] {
    const isHarmless = HARMLESS_KINDS.includes(fieldOf(result, "kind") ?? "");
    if (isHarmless || isSuppressed(result) || fieldOf(result, "baselineState") === "absent") return [];
    const extension = fieldOf(result, "rule", "toolComponent", "index");
    const component = extension === undefined ? "tool.driver" : `tool.extensions.${extension}`;
    const index = fieldOf(result, "ruleIndex") ?? fieldOf(result, "rule", "index");
    const id = fieldOf(result, "ruleId") ?? fieldOf(result, "rule", "id");
    // 3.27.5: a result's id may extend its rule's id by one part, as `CA1/a` extends `CA1`.
    const rule =
      this.#parts.get(`${component}.rules.${index}`) ??
      this.#rulesById.get(id) ??
      this.#rulesById.get(id?.replace(/\/[^/]*$/, ""));
    const heading = [
      ["level", this.#levelOf(result, rule)],
      ["rule", (id ?? fieldOf(rule, "id"))?.replace(/\s+/g, "-")],
      ["in", this.#fileOf(result)],
      ["at", fieldOf(result, "locations", "physicalLocation", "region", "startLine")],
    ].flatMap((pair) => (pair[1] === undefined ? [] : pair));
    return [`sarif result ${heading.join(" ")}`, ...indented(this.#messageOf(result, rule, component))];
  }

  /** 3.27.10: the result's own level, else the invocation's override for its rule, else the rule's default. */
  #levelOf(result: Container, rule: Container | undefined): string {
    if ((fieldOf(result, "kind") ?? "fail") !== "fail") return "none";
    const invocation = this.#parts.get(
      `invocations.${fieldOf(result, "provenance", "invocationIndex") ?? 0}`,
    );
    const override = itemsOf(invocation, "ruleConfigurationOverrides").find((one) => {
      const byIndex = this.#parts.get(`tool.driver.rules.${fieldOf(one, "descriptor", "index")}`);
      return rule && rule === (byIndex ?? this.#rulesById.get(fieldOf(one, "descriptor", "id")));
    });
    return (
      fieldOf(result, "level") ??
      fieldOf(override, "configuration", "level") ??
      fieldOf(rule, "defaultConfiguration", "level") ??
      "warning"
    );
  }

  /** 3.11.7: its own text, or the string that its id names in the rule or in the tool. */
  #messageOf(result: Container, rule: Container | undefined, component: string): string | undefined {
    const message = result.members.get("message");
    if (!isContainer(message)) return undefined;
    const id = fieldOf(message, "id") ?? "";
    const text =
      fieldOf(message, "text") ??
      fieldOf(rule, "messageStrings", id, "text") ??
      this.#field(component, "globalMessageStrings", id, "text");
    return text === undefined ? `${id} ${fieldOf(message, "arguments") ?? ""}` : withArguments(text, message);
  }

  /** 3.4: a URI, which may stand in the list of artifacts, and may be relative to a base that has a name. */
  #fileOf(result: Container): string | undefined {
    const own = follow(result, ["locations", "physicalLocation", "artifactLocation"]);
    const artifact = this.#parts.get(`artifacts.${fieldOf(own, "index")}`);
    let location = fieldOf(own, "uri") === undefined ? artifact?.members.get("location") : own;
    let uri = fieldOf(location, "uri");
    if (uri === undefined) return undefined;
    for (let depth = 0; depth < MAX_NESTED_BASES && !/^\w+:/.test(uri); depth += 1) {
      location = this.#parts.get("originalUriBaseIds")?.members.get(fieldOf(location, "uriBaseId") ?? "");
      uri = (fieldOf(location, "uri") ?? "") + uri;
    }
    return toPath(uri);
  }
}

export function sarifWriter(): Writer {
  let run = new Run();
  return function* write(piece) {
    for (const { path, value } of objectsIn(piece)) {
      if (path[0] !== "runs") continue;
      if (path.length > 2) {
        yield* run.add(path, value);
        continue;
      }
      yield* run.end(path, value);
      run = new Run();
    }
  };
}

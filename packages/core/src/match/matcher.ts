import type { Matcher } from "../pack.js";
import { type PreparedAlternative, prepare } from "./alternative.js";
import { RegexTimer } from "./regex-timer.js";
import type { TemplateRegex } from "./template.js";

export type Captures = Readonly<Record<string, string>>;

const NO_CAPTURES: Captures = {};

function capturesOf(found: RegExpExecArray, { groups }: TemplateRegex): Captures {
  if (groups.length === 0 && !found.groups) return NO_CAPTURES;
  const captures: Record<string, string> = {};
  for (const [name, group] of groups) {
    const value = found[group];
    if (value !== undefined) captures[name] = value;
  }
  for (const name in found.groups) {
    const value = found.groups[name];
    if (value !== undefined) captures[name] = value;
  }
  return captures;
}

/** Matches lines for one pattern, and throws once its regexes have used up their time. */
export class LineMatcher {
  readonly #timer: RegexTimer | undefined;

  constructor(isTimed: boolean) {
    this.#timer = isTimed ? new RegexTimer() : undefined;
  }

  match(matcher: Matcher | undefined, text: string): Captures | undefined {
    if (!matcher) return undefined;
    const alternatives = prepare(matcher);
    for (let index = 0; index < alternatives.length; index += 1) {
      const alternative = alternatives[index] as PreparedAlternative;
      const captures = alternative.isPossibleIn(text) ? this.run(alternative, text) : undefined;
      if (captures) return captures;
    }
    return undefined;
  }

  /** Runs the regex, without a look at the hints. */
  run({ built, isRegex }: PreparedAlternative, text: string): Captures | undefined {
    const { regex, groups } = built;
    if (!isRegex && groups.length === 0) return regex.test(text) ? NO_CAPTURES : undefined;
    const found = this.#timer && isRegex ? this.#timer.exec(regex, text) : regex.exec(text);
    return found ? capturesOf(found, built) : undefined;
  }
}

/** For the engine's own patterns, whose regexes are known to be quick. */
export const builtInMatcher = new LineMatcher(false);

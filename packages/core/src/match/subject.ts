/** Rules see no more of a line than this. */
export const RULE_WIDTH = 2000;

/** A line as rules see it. */
export interface Subject {
  readonly id: number;
  readonly text: string;
  /** What follows `text`: the spaces at the line's end, or the rest of a long one. */
  readonly unseen: string;
  /** What a task runner's prefix named, such as a service. */
  readonly stream: string | undefined;
}

export function visiblePart(text: string): string {
  return (text.length > RULE_WIDTH ? text.slice(0, RULE_WIDTH) : text).trimEnd();
}

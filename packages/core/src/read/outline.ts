import { clip, detach } from "../text/size.js";

const HELD_SECTIONS = 5000;
const TITLE_WIDTH = 120;

export interface Section {
  readonly title: string;
  readonly from: number;
  /** How many lines gave this title. */
  count: number;
}

/** The sections of content or data. Lines with one title make one section. */
export class Outline {
  readonly #byTitle = new Map<string, Section>();

  get sections(): Section[] {
    return [...this.#byTitle.values()];
  }

  add(title: string, id: number): void {
    const known = this.#byTitle.get(title);
    if (known) {
      known.count += 1;
    } else if (this.#byTitle.size < HELD_SECTIONS) {
      const copy = detach(title);
      this.#byTitle.set(copy, { title: clip(copy, TITLE_WIDTH), from: id, count: 1 });
    }
  }
}

export function byId<Element extends HTMLElement = HTMLElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

export function embedded<Value>(id: string): Value {
  return JSON.parse(byId(id).textContent ?? "");
}

/** Strings among the children become text nodes. Nothing on the page is ever parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Fills an element, which is hidden while it has nothing to say. */
export function showMessage(id: string, ...children: (Node | string)[]): void {
  byId(id).hidden = children.length === 0;
  byId(id).replaceChildren(...children);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** Chooses the one pane that a narrow window shows. In a wide window this changes nothing. */
export function showPane(name: string): void {
  byId("panes").dataset.pane = name;
  for (const tab of byId("tabs").querySelectorAll("button")) tab.ariaPressed = String(tab.value === name);
}

// The bars between the panes, which a drag or the arrow keys move.
import { byId } from "./dom.js";

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -5, ArrowUp: -5, ArrowRight: 5, ArrowDown: 5 };

/** A divider's value is the percentage of the room that the pane before it has. The grid reads it as `--ID`. */
export function startDivider(divider: HTMLElement): void {
  const panes = byId("panes");
  const moveTo = (share: number): void => {
    const allowed = Math.min(Math.max(share, Number(divider.ariaValueMin)), Number(divider.ariaValueMax));
    divider.ariaValueNow = String(Math.round(allowed));
    panes.style.setProperty(`--${divider.id}`, `${allowed}%`);
  };
  moveTo(Number(divider.ariaValueNow));
  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!divider.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = panes.getBoundingClientRect();
    moveTo(
      100 * (divider.ariaOrientation === "vertical" ? (clientX - left) / width : (clientY - top) / height),
    );
  };
  divider.onkeydown = ({ key }) => moveTo(Number(divider.ariaValueNow) + (STEPS[key] ?? 0));
}

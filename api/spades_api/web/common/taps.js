// A double tap does one thing. Its second half would press the button again, or whatever has taken its place.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 16;

/** Keys that are meant to be pressed twice running, such as a keypad's, go inside an element with `data-repeats`. */
export function ignoreDoubleTaps() {
  /** @type {{ at: number, x: number, y: number, repeats: boolean } | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function judge(event) {
    // A click with no count came from the keyboard, or from a label passing it on.
    if (!event.detail || !(event.target instanceof Element)) return;
    const repeats = Boolean(event.target.closest("[data-repeats]"));
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, repeats };
    const isSecond =
      first && tap.at - first.at < DOUBLE_TAP_MS && Math.hypot(tap.x - first.x, tap.y - first.y) < FINGER_PX;
    if (isSecond && !(repeats && first?.repeats)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = event.target.closest("button, a") ? tap : null;
    }
  }

  addEventListener("click", judge, { capture: true });
}

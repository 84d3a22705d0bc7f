// TV mode. Nobody is there to scroll, so each panel that overflows turns its own pages.

import { followPage } from "./follow.js";

const PAGE_MS = 10_000;
const SLACK = 8;

/**
 * Where to scroll next: to the first [data-stop] that is cut off, on through a tall one, or back to the top.
 *
 * @param {Element} panel
 */
function nextStop(panel) {
  const frame = panel.getBoundingClientRect();
  if (panel.scrollTop + frame.height >= panel.scrollHeight - SLACK) return 0;
  const cutOff = [...panel.querySelectorAll("[data-stop]")]
    .map((stop) => stop.getBoundingClientRect())
    .filter((box) => box.bottom > frame.bottom + SLACK && box.top < frame.bottom + frame.height / 4);
  const tall = cutOff.find((box) => box.top <= frame.top + SLACK);
  const next = cutOff.find((box) => box.top > frame.top + SLACK);
  const step = next ? next.top - frame.top : frame.height * 0.8;
  return panel.scrollTop + Math.min(step, tall ? tall.bottom - frame.bottom : Infinity);
}

function turnPages() {
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth";
  for (const panel of document.querySelectorAll("[data-pager]")) {
    // Someone who has tabbed into a panel is turning its pages themselves.
    const held = panel.matches(":focus-visible") || panel.querySelector(":focus-visible");
    if (!held) panel.scrollTo({ top: nextStop(panel), behavior });
  }
}

followPage();
setInterval(turnPages, PAGE_MS);

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.id === "full-screen") document.documentElement.requestFullscreen?.();
});

// Following a resource by its ETag.

/** @import { Api } from "./api.js" */

import { asProblem, Problem } from "./api.js";

const INTERVAL_MS = 2000;

/**
 * Asks at once, and then every two seconds while the page is in view, or even `whileHidden`.
 *
 * `onChange(content)` runs for each new version. `onProblem(problem)` runs for each failure, and with null when the
 * server answers again. Returns `refresh()`, which asks now, and `stop()`.
 *
 * @template Content
 * @param {Api} api
 * @param {string} path
 * @param {(content: Content) => unknown} onChange
 * @param {{ onProblem?: (problem: Problem | null) => unknown, interval?: number, whileHidden?: boolean }} [options]
 */
export function poll(api, path, onChange, { onProblem = () => {}, interval = INTERVAL_MS, whileHidden = false } = {}) {
  /** @type {string | null} */
  let tag = null;
  let timer = 0;
  let turn = 0;
  let failing = false;
  let stopped = false;

  async function refresh() {
    if (stopped) return;
    clearTimeout(timer);
    // An answer that a later request has overtaken is dropped.
    const own = ++turn;
    const headers = tag ? { "If-None-Match": tag } : undefined;
    const answer = await api.exchange("GET", path, undefined, { headers }).catch(asProblem);
    if (own !== turn) return;
    timer = setTimeout(refreshIfSeen, interval);
    const recovered = failing && !(answer instanceof Problem);
    failing = answer instanceof Problem;
    if (answer instanceof Problem) {
      if (!answer.retryable) tag = null;
      return onProblem(answer);
    }
    if (recovered) onProblem(null);
    if (answer.status === 304) return;
    tag = answer.headers.get("ETag");
    await onChange(answer.content);
  }

  function refreshIfSeen() {
    if (whileHidden || !document.hidden) refresh();
  }

  function stop() {
    stopped = true;
    turn++;
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", refreshIfSeen);
    removeEventListener("online", refreshIfSeen);
  }

  document.addEventListener("visibilitychange", refreshIfSeen);
  addEventListener("online", refreshIfSeen);
  refresh();
  return { refresh, stop };
}

// The desk's client of the API.

import { Api, asProblem, idempotencyKey } from "../common/api.js";
import { withProgress } from "./parts/progress.js";

/** @import { Options } from "../common/api.js" */

const RETRY_WINDOW_MS = 10 * 60_000;

export class DeskApi extends Api {
  /** @type {Map<string, { key: string, at: number }>} */
  #unanswered = new Map();

  /**
   * A POST whose answer was lost keeps its key, so that pressing the button again does the work only once.
   *
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {Options} [options]
   */
  async send(method, path, body, options) {
    if (method !== "POST" || body instanceof Blob) return super.send(method, path, body, options);
    const request = JSON.stringify([path, options?.query, body]);
    const earlier = this.#unanswered.get(request);
    const key = earlier && Date.now() - earlier.at < RETRY_WINDOW_MS ? earlier.key : idempotencyKey();
    this.#unanswered.set(request, { key, at: Date.now() });
    try {
      const answer = await super.send(method, path, body, { ...options, key });
      this.#unanswered.delete(request);
      return answer;
    } catch (thrown) {
      if (!asProblem(thrown).retryable) this.#unanswered.delete(request);
      throw thrown;
    }
  }

  /**
   * @param {string} path
   * @param {string} filename
   * @param {Options} [options]
   */
  download(path, filename, options) {
    return withProgress("Preparing the file", super.download(path, filename, options));
  }
}

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

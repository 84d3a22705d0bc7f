// The desk's one client of the API.

import { Api, idempotencyKey } from "/static/js/api.js";

const RETRY_WINDOW_MS = 10 * 60_000;
const LARGEST_PAGE = 1000;

class DeskApi extends Api {
  #unanswered = new Map();

  /** A POST whose answer was lost keeps its key, so that pressing the button again does the work only once. */
  async post(path, body, options) {
    const request = JSON.stringify([path, options?.query, body]);
    const earlier = this.#unanswered.get(request);
    const key = earlier && Date.now() - earlier.at < RETRY_WINDOW_MS ? earlier.key : idempotencyKey();
    this.#unanswered.set(request, { key, at: Date.now() });
    try {
      const answer = await super.post(path, body, { ...options, key });
      this.#unanswered.delete(request);
      return answer;
    } catch (problem) {
      if (!problem.retryable) this.#unanswered.delete(request);
      throw problem;
    }
  }

  /** The first `count` items of a list, and whether it has `more`. */
  async first(count, path, query = {}) {
    const { items, next_cursor: cursor } = await this.get(path, {
      query: { ...query, limit: Math.min(count, LARGEST_PAGE) },
    });
    if (!cursor || items.length >= count) return { items, more: Boolean(cursor) };
    const rest = await this.first(count - items.length, path, { ...query, cursor });
    return { items: [...items, ...rest.items], more: rest.more };
  }
}

export const api = new DeskApi();

let described = null;

/** The API's description of itself, which holds each option's type, range and meaning. */
export async function spec() {
  described ??= await api.get("/openapi.json");
  return { schemas: described.components.schemas, paths: described.paths };
}

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

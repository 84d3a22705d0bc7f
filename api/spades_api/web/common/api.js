// A client of the API. Every failure, even a lost connection, is thrown as a Problem.

const TIMEOUT_MS = 15_000;
const LARGEST_PAGE = 1000;

/**
 * `version` goes in If-Match, and `key` in Idempotency-Key.
 *
 * @typedef {{
 *   query?: Query, version?: number, key?: string, headers?: Record<string, string>, timeout?: number, blob?: boolean
 * }} Options
 */

/** With no answer from the server itself, `status` is 0 and `code` is "offline". */
export class Problem extends Error {
  /** @param {Partial<Schema["Problem"]> & { code: string }} facts The whole problem document. */
  constructor(facts) {
    super(facts.detail ?? facts.code);
    this.facts = facts;
    this.code = facts.code;
    this.status = facts.status;
    this.errors = facts.errors ?? [];
  }

  /** Whether the same request may succeed later. */
  get retryable() {
    return this.status === 0 || this.status === 429 || (this.status ?? 0) >= 500;
  }
}

/**
 * For a `catch`: anything but a Problem is a fault in the page, and goes on up.
 *
 * @param {unknown} thrown
 */
export function asProblem(thrown) {
  if (thrown instanceof Problem) return thrown;
  throw thrown;
}

/** A key for a POST that may be sent twice. `crypto.randomUUID` is missing on plain HTTP. */
export function idempotencyKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Paths are given in full, as "/v1/leagues". */
export class Api {
  #skew = 0;

  /** @param {string | null} token */
  constructor(token = null) {
    this.token = token;
  }

  /** The time by the server's clock, so that every phone in the room counts down alike. */
  now() {
    return Date.now() + this.#skew;
  }

  /** @type {<Path extends string>(path: Path, options?: Options) => Promise<Answer<Path, "get">>} */
  get(path, options) {
    return this.send("GET", path, undefined, options);
  }

  /** @type {<Path extends string>(path: Path, body?: unknown, options?: Options) => Promise<Answer<Path, "post">>} */
  post(path, body, options) {
    return this.send("POST", path, body, options);
  }

  /** @type {<Path extends string>(path: Path, body: unknown, options?: Options) => Promise<Answer<Path, "put">>} */
  put(path, body, options) {
    return this.send("PUT", path, body, options);
  }

  /** @type {<Path extends string>(path: Path, body: unknown, options?: Options) => Promise<Answer<Path, "patch">>} */
  patch(path, body, options) {
    return this.send("PATCH", path, body, options);
  }

  /** @type {<Path extends string>(path: Path, options?: Options) => Promise<Answer<Path, "delete">>} */
  delete(path, options) {
    return this.send("DELETE", path, undefined, options);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {Options} [options]
   */
  async send(method, path, body, options) {
    return (await this.exchange(method, path, body, options)).content;
  }

  /**
   * The first `count` items of a list, and whether it has `more`.
   *
   * @template {string} Path
   * @param {number} count
   * @param {Path} path
   * @param {Query} [query]
   * @returns {Promise<{ items: ItemOf<Path>[], more: boolean }>}
   */
  async first(count, path, query = {}) {
    const page = await this.send("GET", path, undefined, { query: { ...query, limit: Math.min(count, LARGEST_PAGE) } });
    if (!page.next_cursor || page.items.length >= count) return { items: page.items, more: Boolean(page.next_cursor) };
    const rest = await this.first(count - page.items.length, path, { ...query, cursor: page.next_cursor });
    return { items: [...page.items, ...rest.items], more: rest.more };
  }

  /**
   * The items of every page of a list.
   *
   * @template {string} Path
   * @param {Path} path
   * @param {Query} [query]
   */
  async all(path, query) {
    return (await this.first(Infinity, path, query)).items;
  }

  /**
   * Saves a file. A plain link could not carry the token.
   *
   * @param {string} path
   * @param {string} filename
   * @param {Options} [options]
   */
  async download(path, filename, options) {
    const content = await this.send("GET", path, undefined, { timeout: 120_000, ...options, blob: true });
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: filename });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /**
   * The answer's `status`, `headers` and `content`. A Blob is sent as it is, and any other body as JSON.
   *
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {Options} [options]
   */
  async exchange(method, path, body, { query, version, key, headers, blob, timeout = TIMEOUT_MS } = {}) {
    const asJson = body !== undefined && !(body instanceof Blob);
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), timeout);
    const sentAt = Date.now();
    let response;
    let content;
    try {
      response = await fetch(withQuery(path, query), {
        method,
        body: asJson ? JSON.stringify(body) : body,
        cache: "no-store",
        redirect: "error",
        signal: patience.signal,
        headers: {
          ...(this.token && { Authorization: `Bearer ${this.token}` }),
          ...(asJson && { "Content-Type": "application/json" }),
          ...(version !== undefined && { "If-Match": `"${version}"` }),
          ...(key && { "Idempotency-Key": key }),
          ...headers,
        },
      });
      content = await (blob && response.ok ? response.blob() : read(response));
    } catch {
      throw new Problem({ status: 0, code: "offline" });
    } finally {
      clearTimeout(timer);
    }
    const { status } = response;
    // A wifi portal or a proxy may answer anything, even 200. Every answer of the server's own has this header.
    if (!response.headers.has("X-Request-Id") || !isOfTheApi(path, response, blob)) {
      throw new Problem(status === 413 ? { status, code: "body_too_large" } : { status: 0, code: "offline" });
    }
    this.#learnTime(Date.parse(response.headers.get("Date") ?? ""), sentAt);
    if (response.ok || status === 304) return { status, headers: response.headers, content };
    throw new Problem(content?.code ? content : { status, code: "internal_error" });
  }

  /**
   * The header gives only the second, at some point between asking and now. The skew moves no further than that
   * proves it wrong, so a countdown does not jitter, and each answer can only bring it closer.
   *
   * @param {number} date
   * @param {number} sentAt
   */
  #learnTime(date, sentAt) {
    if (date) this.#skew = Math.min(Math.max(this.#skew, date - Date.now()), date + 1000 - sentAt);
  }
}

/**
 * @param {string} path
 * @param {Response} response
 * @param {boolean} [isFile]
 */
function isOfTheApi(path, response, isFile) {
  return isFile || !path.startsWith("/v1/") || [204, 304].includes(response.status) || isJson(response);
}

/** @param {Response} response */
function isJson(response) {
  return Boolean(response.headers.get("Content-Type")?.includes("json"));
}

/** @param {Response} response */
async function read(response) {
  const text = await response.text();
  return text && isJson(response) ? JSON.parse(text) : text || null;
}

/**
 * @param {string} path
 * @param {Query} query
 */
function withQuery(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, `${one}`]));
  return given.length ? `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(given)}` : path;
}

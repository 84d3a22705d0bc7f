// A client of the API. Every failure, even a lost connection, is thrown as a Problem.

const TIMEOUT_MS = 15_000;
const TOLERATED_SKEW_MS = 3000;

let skew = 0;

/** The time by the server's clock, so that every phone in the room counts down alike. */
export function serverNow() {
  return Date.now() + (Math.abs(skew) > TOLERATED_SKEW_MS ? skew : 0);
}

/** A problem document, with all its members. With no answer at all, `status` is 0 and `code` is "offline". */
export class Problem extends Error {
  constructor(members) {
    super(members.detail);
    Object.assign(this, { errors: [] }, members);
  }

  /** Whether the same request may succeed later. */
  get retryable() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** A key for a POST that may be sent twice. `crypto.randomUUID` is missing on plain HTTP. */
export function idempotencyKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Paths are given in full, as "/v1/leagues". The options are `query`, `version`, `key`, `headers` and `timeout`. */
export class Api {
  constructor(token = null) {
    this.token = token;
  }

  get(path, options) { return this.send("GET", path, undefined, options); }
  post(path, body, options) { return this.send("POST", path, body, options); }
  put(path, body, options) { return this.send("PUT", path, body, options); }
  patch(path, body, options) { return this.send("PATCH", path, body, options); }
  delete(path, options) { return this.send("DELETE", path, undefined, options); }

  async send(method, path, body, options) {
    return (await this.exchange(method, path, body, options)).content;
  }

  /** The items of every page of a list. */
  async all(path, query = {}) {
    const page = await this.get(path, { query: { limit: 1000, ...query } });
    if (!page.next_cursor) return page.items;
    return [...page.items, ...(await this.all(path, { ...query, cursor: page.next_cursor }))];
  }

  /** Saves a file. A plain link could not carry the token. */
  async download(path, filename, options) {
    const { content } = await this.exchange("GET", path, undefined, { timeout: 120_000, ...options, blob: true });
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: filename });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** The answer's `status`, `headers` and `content`. A Blob is sent as it is, and any other body as JSON. */
  async exchange(method, path, body, { query, version, key, headers, blob, timeout = TIMEOUT_MS } = {}) {
    const asJson = body !== undefined && !(body instanceof Blob);
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), timeout);
    let response, content;
    try {
      response = await fetch(withQuery(path, query), {
        method,
        body: asJson ? JSON.stringify(body) : body,
        cache: "no-store",
        signal: patience.signal,
        headers: {
          ...(this.token && { Authorization: `Bearer ${this.token}` }),
          ...(asJson && { "Content-Type": "application/json" }),
          ...(version !== undefined && { "If-Match": `"${version}"` }),
          ...(key && { "Idempotency-Key": key }),
          ...headers,
        },
      });
      skew = Date.parse(response.headers.get("Date")) - Date.now() || 0;
      content = await (blob && response.ok ? response.blob() : read(response));
    } catch {
      throw new Problem({ status: 0, code: "offline", detail: "The server can't be reached. Check the connection." });
    } finally {
      clearTimeout(timer);
    }
    const { status } = response;
    if (response.ok || status === 304) return { status, headers: response.headers, content };
    throw new Problem(content?.code ? content : { status, code: "unexpected", detail: `The server answered ${status}.` });
  }
}

async function read(response) {
  const text = await response.text();
  return text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text || null;
}

function withQuery(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, one]));
  return given.length ? `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(given)}` : path;
}

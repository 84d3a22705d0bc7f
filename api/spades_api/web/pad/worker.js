// Lets the scorepad open with no signal.
//
// The server's own page is always tried first. Failing that, one whole copy of the page and its files is used. The
// copy's files have addresses of their own, which name its version, so no page can get some of each. Nothing else is
// answered here: no call to the API is seen or kept, and a link's token is never part of what is stored.

const PAGE = "/pad";
const COPY = "/pad/copy/";
const CACHE = "scorepad-";
const PATIENCE_MS = 4000;

/**
 * The checker knows only a page's globals.
 *
 * @typedef {Event & {
 *   request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void
 * }} WorkerEvent
 * @typedef {{ skipWaiting(): Promise<void>, addEventListener(type: string, on: (event: WorkerEvent) => void): void }} Scope
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(keepCopy().then(() => worker.skipWaiting())));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || event.request.method !== "GET") return;
  if (pathname === PAGE) event.respondWith(fromServer(PAGE, PATIENCE_MS).catch(() => fromCopy(PAGE)));
  else if (pathname.startsWith(COPY)) event.respondWith(fromCopy(pathname));
});

/**
 * A wifi portal may answer anything, even 200. Every answer of the server's own has a request id.
 *
 * @param {string} path
 */
async function fromServer(path, timeout = 60_000) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeout);
  const response = await fetch(path, { cache: "no-cache", redirect: "error", signal: patience.signal });
  clearTimeout(timer);
  if (!response.ok || !response.headers.has("X-Request-Id")) throw new Error(`The server did not give ${path}.`);
  return response;
}

/** @param {string} path */
async function fromCopy(path) {
  const kept = await caches.match(path, { ignoreVary: true });
  // A script's imports follow the address that its answer first came from. A new answer has none.
  return kept ? new Response(kept.body, { headers: kept.headers }) : Response.error();
}

/** @returns {Promise<{ version: string, files: string[] }>} */
async function contents() {
  return (await fromServer("/pad-files.json")).json();
}

/** If this fails, the earlier copy stays, and the browser tries again when the scorepad is next opened. */
async function keepCopy() {
  const { version, files } = await contents();
  const cache = await caches.open(CACHE + version);
  await Promise.all(files.map(async (path) => cache.put(COPY + version + path, await fromServer(path))));
  const page = await fromServer(PAGE);
  const html = (await page.text()).replaceAll('="/static/', `="${COPY}${version}/static/`);
  if ((await contents()).version !== version) throw new Error("The server was upgraded meanwhile.");
  // The page goes in last, so that a copy is never found before it is whole.
  const headers = new Headers(page.headers);
  headers.delete("Content-Length");
  await cache.put(PAGE, new Response(html, { headers }));
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE) && name !== CACHE + version);
  await Promise.all(older.map((name) => caches.delete(name)));
}

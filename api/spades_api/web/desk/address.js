// Where the organizer is, kept after the # so that Back, reloading and bookmarks work. An address never acts.

/** @typedef {Record<string, string | undefined>} Filters */

/** @returns {{ path: string, query: Filters }} */
export function address() {
  const [path, search] = location.hash.slice(1).split("?");
  return { path: path.startsWith("/") ? path : "/", query: Object.fromEntries(new URLSearchParams(search)) };
}

/**
 * Changes a filter without adding to the browser's history. An empty value removes it.
 *
 * @param {Record<string, string | number>} changes
 */
export function setQuery(changes) {
  const { path, query } = address();
  const given = Object.entries({ ...query, ...changes }).filter(([, value]) => value);
  const search = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  history.replaceState(null, "", `#${path}${search && "?"}${search}`);
}

// HTML that the server has rendered, and in which it has escaped every name.

/** The address of the current page's fragment. */
export function fragmentAddress() {
  return `/fragments${location.pathname}${location.search}`;
}

/** @param {string} html */
export function parsed(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/**
 * An element that the template is known to have.
 *
 * @param {string} id
 * @param {Document} page
 */
export function part(id, page = document) {
  const found = page.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

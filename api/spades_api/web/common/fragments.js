// HTML that the server has rendered, and in which it has escaped every name.

/** The address of the current page's fragment. */
export function fragmentAddress() {
  return `/fragments${location.pathname}${location.search}`;
}

export function parsed(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

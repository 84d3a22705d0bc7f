// Building and updating elements. A string is always text, never markup.

/**
 * @template {Element} E
 * @typedef {{
 *   [Type in keyof HTMLElementEventMap as `on${Type}`]?:
 *     ((event: HTMLElementEventMap[Type] & { currentTarget: E }) => unknown) | null
 * } & Record<string, unknown>} Attributes
 */

/** @typedef {Element & { [HANDLERS]?: Record<string, EventListener>, [WAS_OPEN]?: boolean }} Drawn */

const HANDLERS = Symbol("handlers");
const WAS_OPEN = Symbol("whether the view last asked for it to be open");

/**
 * el("button", { class: "primary", onclick: save }, "Save")
 *
 * Null, undefined and false are left out, as attributes or as children, but an aria- attribute may be false.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes<HTMLElementTagNameMap[Tag]>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  /** @type {Record<string, EventListener>} */
  const handlers = {};
  const { value } = attributes;
  const hasOwnValue = node instanceof HTMLSelectElement || node instanceof HTMLTextAreaElement;
  for (const [name, given] of Object.entries(attributes)) {
    if (given === null || given === undefined || (name === "value" && hasOwnValue)) continue;
    if (name.startsWith("on")) handlers[name.slice(2)] = /** @type {EventListener} */ (given);
    else if (name.startsWith("aria-")) node.setAttribute(name, String(given));
    else if (given !== false) node.setAttribute(name, given === true ? "" : String(given));
  }
  node.append(...nodesOf(children));
  if (hasOwnValue && value !== null && value !== undefined) node.value = String(value);
  listen(node, handlers);
  return node;
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodesOf(children));
}

/**
 * Ends as `fill` would, but keeps the nodes that are already there, and so focus, scroll and the caret.
 *
 * A control shows what the view gives it, so whatever is being typed belongs in the view's state. Only two things
 * are the reader's own: a chosen file, and whether a <details> is open until the view changes its mind about that.
 * Give an `id` or a `data-key` to anything that may move, so that the focus moves with it.
 *
 * @param {Element} parent
 * @param {...Child} children
 */
export function update(parent, ...children) {
  const fresh = nodesOf(children);
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map(fresh.map((node) => [keyOf(node), []]));
  for (const node of [...parent.childNodes]) {
    if (!spare.get(keyOf(node))?.push(node)) node.remove();
  }
  const placed = fresh.map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    return old ? patch(old, node) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of placed) {
    // Moving a node would take the focus out of it, so its neighbours are moved around it.
    while (next && next !== node && node.contains(document.activeElement) && node.parentNode === parent) {
      next = next.nextSibling;
    }
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {ChildNode} old
 * @param {Node} node
 */
function patch(old, node) {
  if (!(old instanceof Element && node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old;
  }
  // Read first, since a list forgets what was chosen as its options are moved over.
  const chosen = node instanceof HTMLSelectElement ? [...node.options].map((option) => option.selected) : [];
  // A ticked radio button that took another's name would untick that one.
  if (old instanceof HTMLInputElement) old.checked = false;
  for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
    const value = node.getAttribute(name);
    if (value === old.getAttribute(name) || (name === "open" && old instanceof HTMLDetailsElement)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  listen(old, /** @type {Drawn} */ (node)[HANDLERS] ?? {}, node);
  const typed = node instanceof HTMLTextAreaElement ? node.value : null;
  update(old, [...node.childNodes]);

  if (old instanceof HTMLInputElement && node instanceof HTMLInputElement) {
    old.checked = node.checked;
    if (old.type !== "file" && old.value !== node.value) old.value = node.value;
  } else if (old instanceof HTMLTextAreaElement && typed !== null && old.value !== typed) {
    old.value = typed;
  } else if (old instanceof HTMLSelectElement) {
    if (!chosen.includes(true)) old.selectedIndex = -1;
    for (const [index, option] of [...old.options].entries()) {
      if (option.selected !== chosen[index] && (chosen[index] || old.multiple)) option.selected = chosen[index];
    }
  }
  return old;
}

/**
 * Makes `node` behave as `model` was built to.
 *
 * @param {Drawn} node
 * @param {Record<string, EventListener>} handlers
 * @param {Element} model
 */
function listen(node, handlers, model = node) {
  for (const [type, handler] of Object.entries(node[HANDLERS] ?? {})) node.removeEventListener(type, handler);
  for (const [type, handler] of Object.entries(handlers)) node.addEventListener(type, handler);
  node[HANDLERS] = handlers;
  const open = model.hasAttribute("open");
  if (model.nodeName !== "DETAILS") return;
  if (open !== (node[WAS_OPEN] ?? open)) node.toggleAttribute("open", open);
  node[WAS_OPEN] = open;
}

/**
 * Nodes with the same key may stand in for each other, in order.
 *
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, node.getAttribute("type"), node.getAttribute("id") ?? node.getAttribute("data-key")].join();
}

/**
 * @param {Child} child
 * @returns {Node[]}
 */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : new Text(String(child))];
}

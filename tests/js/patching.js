// Random trees, patched one into the next while someone types and ticks. test_parts.py runs this in a browser.

const EVENTS = ["click", "input", "keydown", "pointerdown", "toggle"];
const TEXTS = ["", "a", "two words", "<b>", "12"];
const CONTROLS = "input, textarea, select";

/** A small seeded generator (Park and Miller's). */
function chances(seed) {
  let state = seed * 7919;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const pick = (things) => things[below(things.length)];
  const shuffled = (things) =>
    things
      .map((thing) => [below(1000), thing])
      .sort(([one], [other]) => one - other)
      .map(([, thing]) => thing);
  return { below, pick, shuffled };
}

/** A tree as plain data, so that it can be built twice. */
function plan(random, depth, groupsTicked = new Set()) {
  const { below, pick, shuffled } = random;
  const keys = shuffled(["a", "b", "c", "d", "e"]);
  return Array.from({ length: below(6) }, () => {
    const tag = pick(["text", "div", "div", "button", "input", "input", "input", "textarea", "select"]);
    if (tag === "text") return pick([...TEXTS, 0, null, false]);
    const attributes = {
      "data-key": below(2) ? keys.pop() : null,
      class: pick([null, "one", "one two"]),
      "aria-pressed": pick([null, true, false]),
      title: pick([null, "", "hint"]),
    };
    const handlers = EVENTS.filter(() => !below(3)).map((type) => [type, below(1000)]);
    let children = [];
    if (tag === "div" && depth) children = plan(random, depth - 1, groupsTicked);
    if (tag === "textarea") attributes.value = pick([null, ...TEXTS]);
    if (tag === "input") {
      const type = pick([null, "text", "number", "checkbox", "radio", "radio"]);
      const name = pick(["first", "second"]);
      const checked = ["checkbox", "radio"].includes(type) && !groupsTicked.has(name) && !below(2);
      if (checked && type === "radio") groupsTicked.add(name);
      Object.assign(attributes, { type, name, checked, value: pick([null, ...TEXTS]) });
    }
    if (tag === "select") {
      const values = shuffled(TEXTS).slice(below(5));
      const keyed = below(2);
      const multiple = !below(4);
      const marked = pick([null, ...values]);
      const selected = (value) => (multiple ? !below(2) : value === marked);
      Object.assign(attributes, { multiple, value: pick([null, null, pick(values), "none of them"]) });
      children = values.map((value) => ({
        tag: "option",
        attributes: { value, selected: selected(value), "data-key": keyed ? value : null },
        handlers: [],
        children: [value],
      }));
    }
    return { tag, attributes, handlers, children };
  });
}

function build(el, planned, heard) {
  return planned.map((one) => {
    if (!one?.tag) return one;
    const handlers = one.handlers.map(([type, number]) => [`on${type}`, () => heard.push(number)]);
    return el(one.tag, { ...one.attributes, ...Object.fromEntries(handlers) }, build(el, one.children, heard));
  });
}

function meddle(root, { below, pick }) {
  for (const control of root.querySelectorAll(CONTROLS)) {
    if (below(2)) continue;
    if (control.options) pick([...control.options]).selected = true;
    else if (["checkbox", "radio"].includes(control.type)) control.checked = !control.checked;
    else control.value = pick(["7", "42"]);
  }
}

/** All that a person or a script could tell of a node. */
function observed(node, heard) {
  if (!(node instanceof Element)) return node.nodeValue;
  for (const type of EVENTS) node.dispatchEvent(new Event(type));
  return {
    tag: node.nodeName,
    attributes: Array.from(node.attributes, ({ name, value }) => `${name}=${value}`).sort(),
    live: [node.value, node.checked, node.selected],
    heard: heard.splice(0),
    children: Array.from(node.childNodes, (child) => observed(child, heard)),
  };
}

/** The first step at which the patched tree is not as a fresh one, if any. */
export function firstDifference({ el, fill, update }, root, seed) {
  const random = chances(seed);
  const [patched, fresh] = [el("form"), el("form")];
  const heard = [];
  fill(root, patched, fresh);
  for (let step = 0; step < 8; step++) {
    const planned = plan(random, 2);
    // The second time, the view is the same and only the person has changed anything.
    for (const _ of [1, 2]) {
      meddle(patched, random);
      random.pick([root, ...patched.querySelectorAll(CONTROLS)]).focus();
      update(patched, build(el, planned, heard));
      fill(fresh, build(el, planned, heard));
      const [got, wanted] = [patched, fresh].map((form) => JSON.stringify(observed(form, heard)));
      if (got !== wanted) return { seed, step, got, wanted };
    }
  }
  return null;
}

/** The first step at which a field loses the focus or its caret, as rows come, go and move around it. */
export function firstLostCaret({ el, fill, update }, root, seed) {
  const { below, pick, shuffled } = chances(seed);
  const row = (key) => el("p", { "data-key": key }, below(2) ? el("b") : "text", el("input", { value: `row ${key}` }));
  const view = () =>
    shuffled([row("mine"), ...["a", "b", "c", null, null].filter(() => below(3)).map(row), pick(TEXTS)]);
  fill(root, view());
  const field = root.querySelector("[data-key=mine] input");
  field.focus();
  field.setSelectionRange(2, 5);
  for (let step = 0; step < 8; step++) {
    update(root, view());
    if (document.activeElement !== field || field.selectionStart !== 2 || field.selectionEnd !== 5)
      return { seed, step };
  }
  return null;
}

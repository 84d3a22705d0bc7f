// Keys that are pressed while the server answers. Without this, a quick typist's 510 could arrive as 10.

const NAMED_KEYS = ["Enter", "Tab", "Backspace"];

export class TypeAhead {
  /** @type {string[]} */
  #keys = [];
  #holding = false;

  /** @param {KeyboardEvent} event */
  #keep = (event) => {
    const { key } = event;
    // A second dialog is a question, which takes its own keys.
    if (document.querySelectorAll("dialog[open]").length > 1) this.#keys = [];
    else if (!event.ctrlKey && !event.metaKey && (key.length === 1 || NAMED_KEYS.includes(key))) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) this.#keys.push(key);
    }
  };

  hold() {
    this.#holding = true;
    addEventListener("keydown", this.#keep, true);
  }

  /** Presses the kept keys wherever the focus now is, until one of them has the rest held again. */
  release() {
    this.#holding = false;
    removeEventListener("keydown", this.#keep, true);
    while (!this.#holding && this.#keys.length) press(this.#keys.shift() ?? "");
  }

  /** After a surprise, the kept keys no longer mean what their typist meant. */
  drop() {
    this.#keys = [];
    this.release();
  }
}

/** @param {string} key */
function press(key) {
  const target = document.activeElement;
  if (!(target instanceof HTMLInputElement)) return;
  if (!target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))) return;
  // Only a command can put half a number, such as its minus sign, into a number box.
  if (key === "Backspace") document.execCommand("delete");
  else if (key.length === 1) document.execCommand("insertText", false, key);
}

// A value that outlives the page. Where the browser forbids storage or has none left, it lasts until a reload.

/**
 * `lasts()` is false while the value would not survive a reload.
 *
 * @template Value
 * @typedef {{ read(): Value | null, write(value: Value | null): void, lasts(): boolean }} Stored
 */

/**
 * Writing null forgets the value. Say what is kept, as in `@type {Stored<string>}`.
 *
 * @template Value
 * @param {string} name
 * @param {"sessionStorage" | "localStorage"} area The first is this tab's, and the second this browser's.
 * @returns {Stored<Value>}
 */
export function stored(name, area = "sessionStorage") {
  const key = `spades.${name}`;
  /** @type {Value | null | undefined} */
  let unsaved;
  return {
    lasts: () => !unsaved,
    read() {
      try {
        return unsaved === undefined ? JSON.parse(window[area].getItem(key) ?? "null") : unsaved;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

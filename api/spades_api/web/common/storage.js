// A value that outlives the page. Where the browser forbids storage or has none left, it lasts until a reload.

/** `area` is "sessionStorage" for this tab, or "localStorage" for this browser. Writing null forgets the value. */
export function stored(name, area = "sessionStorage") {
  const key = `spades.${name}`;
  let unsaved;
  return {
    read() {
      try {
        return unsaved === undefined ? JSON.parse(window[area].getItem(key)) : unsaved;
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

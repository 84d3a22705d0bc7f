// Score slips. The token is after the #, so only this script can ask for them.

import { Api, asProblem } from "../common/api.js";
import { notice } from "../common/dialogs.js";
import { el, fill } from "../common/dom.js";
import { fragmentAddress, parsed, part } from "../common/fragments.js";
import { explain } from "../common/problems.js";
import { stored } from "../common/storage.js";
import { reloadOnNewToken, takeToken } from "../common/token.js";

const NEEDS_ORGANIZER = "Only an organizer can print score slips. Open this page from the tournament on the desk.";

async function showSlips() {
  const api = new Api(takeToken(stored("slips")));
  const controls = part("controls");
  reloadOnNewToken();
  if (!api.token) return fill(controls, notice("warning", NEEDS_ORGANIZER));
  try {
    const html = await api.send("GET", fragmentAddress(), undefined, { timeout: 60_000 });
    fill(part("sheet"), [...part("sheet", parsed(html)).children]);
  } catch (thrown) {
    const problem = asProblem(thrown);
    const shutOut = [401, 403, 404].includes(problem.status ?? 0);
    return fill(controls, notice("error", shutOut ? NEEDS_ORGANIZER : explain(problem)));
  }
  if (!document.querySelector(".slip")) return;
  fill(controls, el("p", {}, el("button", { id: "print", class: "primary", onclick: () => window.print() }, "Print")));
  part("print").focus();
}

showSlips();

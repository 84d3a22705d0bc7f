// A tournament's flyer, ready to print.

import { Api, asProblem } from "../common/api.js";
import { notice } from "../common/dialogs.js";
import { el, fill } from "../common/dom.js";
import { fragmentAddress, parsed, part } from "../common/fragments.js";
import { explain } from "../common/problems.js";
import { stored } from "../common/storage.js";
import { showTimes } from "../common/times.js";
import { reloadOnNewToken, takeToken } from "../common/token.js";

const NEEDS_LINK = "This tournament is private, or it doesn't exist. Open its flyer from the desk.";

async function showFlyer() {
  const api = new Api(takeToken(stored("flyer")));
  reloadOnNewToken();
  try {
    const fresh = parsed(await api.send("GET", fragmentAddress()));
    showTimes(fresh, api);
    document.title = fresh.title;
    fill(part("sheet"), [...part("sheet", fresh).children]);
    fill(part("controls"), el("p", {}, el("button", { class: "primary", onclick: () => window.print() }, "Print")));
  } catch (thrown) {
    const problem = asProblem(thrown);
    fill(part("controls"), el("h1", {}, "Flyer"), notice("error", problem.retryable ? explain(problem) : NEEDS_LINK));
  }
}

showFlyer();

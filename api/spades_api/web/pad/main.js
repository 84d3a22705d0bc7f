// The scorepad. It is a client of the public API: every score, and every ruling on a bid, is the server's.

import { toast } from "../common/dialogs.js";
import { fill } from "../common/dom.js";
import { mount } from "../common/store.js";
import { ignoreDoubleTaps } from "../common/taps.js";
import { runClocks, showTimes } from "../common/times.js";
import { reloadOnNewToken, tokenInAddress } from "../common/token.js";
import { lastSeen, upgradeKept } from "./keeping.js";
import { Pad } from "./pad.js";
import { noLinkView, padView } from "./pad_view.js";

/**
 * @param {Element} main
 * @param {Pad} pad
 */
function show(main, pad) {
  let said = pad.state.word;
  mount(main, pad.store, () => padView(pad));
  pad.store.watch(({ word }) => {
    showTimes(main, pad.api);
    if (word && word !== said) toast(word.text, word.tone);
    said = word;
  });
  runClocks(pad.api);
  pad.start();
}

reloadOnNewToken();
ignoreDoubleTaps();
upgradeKept();
// Browsers offer workers only on HTTPS and localhost. The scorepad works without one, but can't be opened offline.
navigator.serviceWorker?.register("/pad-worker.js", { scope: "/pad" }).catch(() => null);

const main = /** @type {Element} */ (document.getElementById("main"));
// An icon on the home screen has no token, and opens the link that was used last.
const token = tokenInAddress() ?? lastSeen().read()?.token;
const matchId = Number(new URLSearchParams(location.hash.slice(1)).get("match")) || null;
if (token) show(main, new Pad(token, matchId));
else fill(main, noLinkView());

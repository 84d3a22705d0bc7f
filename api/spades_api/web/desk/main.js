// The organizer's desk. It is a client of the public API: every score, draw and ruling is the server's.

import { asProblem } from "../common/api.js";
import { ask, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { explain } from "../common/problems.js";
import { stored } from "../common/storage.js";
import { mount } from "../common/store.js";
import { ignoreDoubleTaps } from "../common/taps.js";
import { runClocks } from "../common/times.js";
import { reloadOnNewToken, takeToken } from "../common/token.js";
import { Desk } from "./desk.js";
import { follower } from "./following.js";
import { findScreen } from "./routes.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function open() {
  /** @type {Desk} */
  const desk = new Desk(part("main"), (_, path) => findScreen(desk, path, follow));
  const follow = follower(desk, part("connection"));
  mount(part("account"), desk.session, ({ holder }) => holder && account(desk));
  addEventListener("storage", () => desk.session.isForgotten && location.reload());
  reloadOnNewToken();
  ignoreDoubleTaps();
  runClocks(desk.api);
  start(desk);
}

/**
 * @param {Desk} desk
 * @returns {Promise<void>}
 */
async function start(desk) {
  // A link's token waits here until the server has vouched for it, in case that takes a reload.
  const offered = stored("desk-offered");
  try {
    await desk.session.resume(takeToken(offered));
  } catch (thrown) {
    return desk.showFailure(asProblem(thrown), () => start(desk));
  }
  offered.write(null);
  const { holder, refusal } = desk.session.state;
  if (holder && refusal) toast(explain(refusal), "warning");
  addEventListener("hashchange", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    desk.refresh();
  });
  await desk.refresh();
}

/** @param {Desk} desk */
function account(desk) {
  async function askToSignOut() {
    const body = el("p", {}, "You will need your sign-in link or token to come back.");
    if (!(await ask({ title: "Sign out of this browser?", body, confirm: "Sign out" }))) return;
    desk.session.signOut();
    await desk.go("/");
  }
  return [
    desk.session.isAdmin && el("a", { href: "#/" }, "Leagues"),
    el("button", { class: "small", onclick: askToSignOut }, "Sign out"),
  ];
}

open();

// Who is at the desk. The token is kept by this browser and sent by script, so no other site can make it send one.

import { Api, Problem } from "/static/js/api.js";
import { ask } from "/static/js/dialogs.js";
import { el } from "/static/js/dom.js";
import { stored } from "/static/js/storage.js";
import { api } from "./client.js";

// A list, as one address may serve two databases in turn: a visit to the demo must not cost the real token.
const kept = stored("desk", "localStorage");
const MOST_KEPT = 5;
const keptTokens = () => kept.read() ?? [];

/** `holder` is the answer of /v1/me. `refusal` is why the last token offered was not taken. */
export const session = { holder: null, refusal: null };

export const isAdmin = () => session.holder.role === "admin";

async function identify(token) {
  if (!/^[!-~]+$/.test(token)) throw new Problem({ status: 401, detail: "That is not a sign-in link or a token." });
  const holder = await new Api(token).get("/v1/me").catch((problem) => {
    throw problem.retryable
      ? problem
      : new Problem({ status: 401, detail: "That link or token is unknown here, or has been revoked." });
  });
  if (["admin", "organizer"].includes(holder.role)) return holder;
  throw new Problem({
    status: 403,
    detail: "That link is for watching or scoring. The desk needs an organizer's link.",
  });
}

export async function signIn(token) {
  session.holder = await identify(token);
  session.refusal = null;
  kept.write([token, ...keptTokens().filter((other) => ![token, api.token].includes(other))].slice(0, MOST_KEPT));
  api.token = token;
}

/** With a `refusal`, it is the server that no longer knows the token. */
export function signOut(refusal = null) {
  const others = keptTokens().filter((token) => token !== api.token);
  if (!refusal) kept.write(others.length ? others : null);
  Object.assign(session, { holder: null, refusal });
  api.token = null;
}

export function reloadOnSignOutElsewhere() {
  addEventListener("storage", () => api.token && !keptTokens().includes(api.token) && location.reload());
}

/** Signs in with the token of an earlier visit, or the one `offered` by a link. */
export async function resume(offered) {
  for (const earlier of keptTokens()) {
    if (!session.holder) await signIn(earlier).catch((problem) => problem.retryable && Promise.reject(problem));
  }
  if (!offered || offered === api.token) return;
  try {
    await identify(offered);
    if (!session.holder || (await agreesToSwitch())) await signIn(offered);
  } catch (problem) {
    if (problem.retryable) throw problem;
    session.refusal = problem;
  }
}

// Any site can open a link to the desk, and the token that it would replace may be written down nowhere else.
function agreesToSwitch() {
  const body = el(
    "p",
    {},
    "This browser is signed in already. If you switch, you will need your own link to come back.",
  );
  return ask({ title: "Switch to the link that you opened?", body, confirm: "Switch", cancel: "Stay as I am" });
}

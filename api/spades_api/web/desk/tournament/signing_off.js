// Results from the tables that await sign-off.

import { resultInWords, signAsSeen } from "../../common/sign_off.js";
import { question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";

/** @import { Desk } from "../desk.js" */
/** @import { MatchDialog } from "./match_results.js" */

/** @type {(desk: Desk, asSeen: Schema["Match"]) => Promise<void>} */
export const signOff = (desk, { id, version }) =>
  signAsSeen(() =>
    withConsent(desk, (query) => desk.api.post(`/v1/matches/${id}/sign-off`, undefined, { query, version })),
  );

/** @type {MatchDialog} */
export function askToSignOff(desk, match) {
  return question(desk, {
    title: "Sign off this result?",
    body: resultInWords(match),
    confirm: "Sign off",
    action: () => signOff(desk, match),
    done: "Signed off.",
  });
}

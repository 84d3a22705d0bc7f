// Results from the tables that await sign-off.

import { resultInWords, signAsSeen } from "../../common/sign_off.js";
import { question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";

/** @import { MatchDialog } from "./match_results.js" */

/** @type {MatchDialog} */
export function askToSignOff(desk, match) {
  const { id, version } = match;
  return question(desk, {
    title: "Sign off this result?",
    body: resultInWords(match),
    confirm: "Sign off",
    action: () =>
      signAsSeen(() =>
        withConsent(desk, (query) => desk.api.post(`/v1/matches/${id}/sign-off`, undefined, { query, version })),
      ),
    done: "Signed off.",
  });
}

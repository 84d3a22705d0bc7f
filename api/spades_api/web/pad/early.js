// Asks whose link this is while the rest of the scorepad is still downloading, which saves a first load a round trip.

import { Api } from "../common/api.js";
import { tokenInAddress } from "../common/token.js";

const token = tokenInAddress();
// The page's two scripts are joined apart from each other, so they share nothing but the window.
if (token) window.earlyLink = { token, answer: new Api(token).get("/v1/me").catch(() => null) };

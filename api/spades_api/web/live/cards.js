// Table cards. Opening an organizer's link issues them; a reload asks first, since each sheet makes new links.

import { Api } from "../common/api.js";
import { notice } from "../common/dialogs.js";
import { fill } from "../common/dom.js";
import { fragmentAddress, parsed } from "../common/fragments.js";
import { stored } from "../common/storage.js";
import { reloadOnNewToken, takeToken, tokenInAddress } from "../common/token.js";

const NEEDS_ORGANIZER = "Only an organizer can issue table cards. Open this page from the tournament on the desk.";

const [sheet, failure, issueButton, printButton] = ["sheet", "failure", "issue", "print"].map((id) =>
  document.getElementById(id),
);
const justOpened = Boolean(tokenInAddress());
const api = new Api(takeToken(stored("cards")));

async function issue() {
  issueButton.hidden = true;
  fill(failure);
  try {
    const html = await api.post(fragmentAddress(), undefined, { timeout: 60_000 });
    fill(sheet, [...parsed(html).getElementById("sheet").children]);
    printButton.hidden = false;
    printButton.focus();
  } catch (problem) {
    fill(failure, notice("error", [401, 403, 404].includes(problem.status) ? NEEDS_ORGANIZER : problem.detail));
    issueButton.hidden = !problem.retryable;
  }
}

issueButton.onclick = issue;
printButton.onclick = () => window.print();
reloadOnNewToken();
if (justOpened) issue();
else if (api.token) issueButton.hidden = false;
else fill(failure, notice("warning", NEEDS_ORGANIZER));

// What each kind of token is called. Among the shared labels, "organizer" is a tie-break.

/** @type {Record<string, string>} */
export const ROLE_NAMES = {
  admin: "Admin",
  organizer: "Organizer",
  scorekeeper: "Scorekeeper",
  viewer: "Viewer",
  scoring_link: "Scoring link",
};

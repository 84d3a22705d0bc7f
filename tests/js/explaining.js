// Reads a JSON list of problem documents, each with its game, and prints what each reader is told.

import { readFileSync } from "node:fs";

import { Problem } from "../../api/spades_api/web/common/api.js";
import { explain } from "../../api/spades_api/web/common/problems.js";

/** @type {{ problem: Schema["Problem"], game: Schema["Game"] | null }[]} */
const refusals = JSON.parse(readFileSync(0, "utf8"));
const told = refusals.map(({ problem, game }) => ({
  table: explain(new Problem(problem), { reader: "table", game }),
  organizer: explain(new Problem(problem), { reader: "organizer", game }),
}));
process.stdout.write(JSON.stringify(told));

// An app's sync layer, typed only by what openapi-typescript makes of the spec. It prints its copy of the league.

import type { components, operations } from "./spades.js";

declare const process: { argv: string[] };

type Json<Holder> = Holder extends { content: { "application/json": infer Body } } ? Body : never;
type Responses<Name extends keyof operations> = operations[Name]["responses"];
type Answer<Name extends keyof operations> = Json<Responses<Name>[keyof Responses<Name> & (200 | 201)]>;
type Request<Name extends keyof operations> = {
  body?: Json<operations[Name]["requestBody"]>;
  query?: operations[Name]["parameters"]["query"];
  version?: number;
};

const [url, token, leagueId] = process.argv.slice(2);
const games = `/leagues/${leagueId}/games`;

class Refusal extends Error {
  constructor(readonly problem: components["schemas"]["Problem"]) {
    super(problem.detail);
  }
}

async function call<Name extends keyof operations>(method: string, path: string, request: Request<Name>) {
  const query = new URLSearchParams(Object.entries(request.query ?? {}).map(([key, value]) => [key, `${value}`]));
  const headers = new Headers({ Authorization: `Bearer ${token}`, "Content-Type": "application/json" });
  if (request.version) headers.set("If-Match", `"${request.version}"`);
  const response = await fetch(`${url}/v1${path}?${query}`, { method, headers, body: JSON.stringify(request.body) });
  if (!response.ok) throw new Refusal(await response.json());
  return (await response.json()) as Answer<Name>;
}

const played: components["schemas"]["NewGame"] = {
  mode: "partners",
  external_id: "phone-1",
  sides: [{ team_name: "Us" }, { team_name: "Them" }],
  rounds: [{ bids: [7, 5], tricks: [8, 5] }],
};
await call<"createGame">("POST", games, { body: played });
const first = await call<"listGames">("GET", games, { query: { changed_after: 0, include: ["rounds"] } });
const [held] = first.items;

// The app has since played another round, so the server says that it knows the game differently.
const rounds = [...(held.rounds ?? []), { bids: [4, 6], tricks: [3, 10] }];
try {
  await call<"createGame">("POST", games, { body: { ...played, rounds } });
} catch (error) {
  if (!(error instanceof Refusal) || error.problem.code !== "external_id_taken") throw error;
  const path = `/games/${error.problem.game_id}/rounds`;
  await call<"replaceRounds">("PUT", path, { body: { rounds }, version: held.version });
}

const changed = await call<"listGames">("GET", games, { query: { changed_after: first.next_after ?? 0 } });
console.log(JSON.stringify(changed.items.map((game) => game.sides.map((side) => [side.name, side.score]))));

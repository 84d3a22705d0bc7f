// The scorepad's state. `Unsent` and `Draft` are kept in phones' storage, so older ones must stay readable.

export type Game = Schema["Game"];
export type Match = Schema["Match"];
export type Ruling = Game["rounds"][number]["rulings"][number];
export type Refusal = Partial<Schema["Problem"]> & { code: string };

/** By seat: "" until it is given, and null where a team gives one figure for both. */
export type Figures = (number | null | "")[];

export interface Round {
  number: number;
  bids: Figures | null;
  blind: (boolean | null)[] | null;
  tricks: Figures;
  rulings: Ruling[];
  penalties?: { name: string; side: number }[];
}

/** A round that has been saved on the phone, and is not yet known to be on the sheet. */
export interface Unsent {
  id: string;
  gameId: number;
  /** The game's, when the round was saved. */
  version: number;
  round: Round;
  /** What the scorer has put right. If the sheet has one of these, it is replaced without asking. */
  replaces?: Round[];
  /** The round was on the sheet, so if it has gone since, somebody undid it. */
  corrects?: boolean;
  problem?: Refusal | null;
  /** It came after time was called, and the server is holding it for the organizer. */
  held?: boolean;
}

export interface Draft extends Round {
  gameId: number;
  step: "bids" | "tricks";
  seat: number;
  blind: (boolean | null)[];
  penalties: { name: string; side: number }[];
  /** How many tricks the round has. */
  total?: number;
  /** The posted bids that this draft last took account of. */
  seenBids: Figures | null;
  ownBids: boolean;
  replaces?: Round[];
  corrects?: boolean;
}

/** All that the scorer has typed, and that the server may not have. */
export interface Work {
  outbox: Unsent[];
  drafts: Draft[];
  correction: Draft | null;
}

export interface State extends Work {
  link: Answer<"/v1/me", "get"> | null;
  place: Schema["Table"] | Match | null;
  /** The last game seen, which may no longer be the one to show. */
  latest: Game | null;
  /** An earlier game that the scorer asked for. */
  chosenId: number | null;
  /** A game that this link has been refused. */
  lostId: number | null;
  /** Who will sit where, in the match with this key. */
  seating: { key: string; seats: Schema["Seat"][] } | null;
  dealer: { key: string; seat: number } | null;
  /** The tournament, once it is known that anyone may read its page. */
  publicId: number | null;
  /** The links whose rounds are waiting on this phone for other tables. */
  otherTokens: string[];
  byPlayer: boolean | null;
  offline: boolean;
  stalled: boolean;
  /** The browser's storage is full or blocked, so a reload would lose some of the work. */
  unstored: boolean;
  busy: boolean;
  /** Why the link doesn't work. */
  refusal: Refusal | null;
  /** Why the bids on the keypad were refused. */
  failure: Refusal | null;
  /** Something to mention once. */
  word: { text: string; tone: "good" | "warning" } | null;
}

/** How an attempt to send a round ended. With only a `game`, the round is on its sheet. */
export interface Delivery {
  game?: Game;
  problem?: Refusal;
  held?: boolean;
  stalled?: boolean;
}

declare global {
  interface Window {
    /** Left by early.js. */
    earlyLink?: { token: string; answer: Promise<State["link"]> };
  }
}

// The API's own types, which `make lint` generates from openapi.yaml.

import type { components, paths } from "../../../../build/openapi.js";

type Pattern<Path> = Path extends `${infer Before}{${string}}${infer After}`
  ? `${Before}${number}${Pattern<After>}`
  : Path;

type Operation<Path, Method extends keyof paths[keyof paths]> = {
  [Known in keyof paths]: Path extends Pattern<Known> ? paths[Known][Method] : never;
}[keyof paths];

type Json<Holder> = Holder extends { content: { "application/json": infer Content } } ? Content : never;

/** What a path that is put together at run time gives, since the checker can't look it up. */
// biome-ignore lint/suspicious/noExplicitAny: the caller says what it expects
type Unchecked = any;

declare global {
  /** `Schema["Game"]` is a game as the API gives it. */
  type Schema = components["schemas"];

  type Answer<Path, Method extends keyof paths[keyof paths]> = [Operation<Path, Method>] extends [never]
    ? Unchecked
    : Operation<Path, Method> extends { responses: infer Responses }
      ? Json<Responses[keyof Responses & (200 | 201)]>
      : never;

  type ItemOf<Path> = [Operation<Path, "get">] extends [never]
    ? Unchecked
    : Answer<Path, "get"> extends { items: (infer Item)[] }
      ? Item
      : never;

  /** Anything that can be drawn. Null, undefined and false draw nothing. */
  type Child = Node | string | number | null | undefined | false | Child[];

  /** Draws a screen, or a part of one, from its state. */
  type View = () => Child;

  type Query = Record<string, string | number | boolean | null | undefined | (string | number)[]>;
}

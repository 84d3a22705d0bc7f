// The form for one stage: its format, with advice for the field, and that format's options.

import { el } from "../../common/dom.js";
import { formatTitle, kindOf, optionsFor } from "../formats.js";
import { PLACE_POINTS_HINT } from "../league/settings.js";
import { button } from "../parts/actions.js";
import { checkbox, choices, columns, numberField, numberOrNull, numbersIn, textField } from "../parts/forms.js";
import { askTieBreaks } from "../parts/ordering.js";
import { rankedBy } from "../parts/standings_table.js";
import { inPlainWords } from "../../common/words.js";
import { layered, termsFields } from "./terms.js";

const COUNTS = {
  groups: ["Groups", "1"],
  legs: ["Times that each pair meets", "1"],
  stage_rounds: ["Rounds", "What suits the field"],
  advance_per_table: ["How many go on from each table", "2"],
};
const PARTS = { final: "In the final", losers_bracket: "In the losers' bracket" };

/**
 * Edits `stage` in place. `setting` has the `league`, the tournament's `mode` and `rules`, the `field` that starts
 * this stage and the `advice` for it, whether the stage `isLast`, a `key` for it, and `redraw()`.
 */
export function stageFields(stage, setting) {
  const { mode, advice, field, isLast, key, redraw } = setting;
  const started = Boolean(stage.status) && stage.status !== "pending";
  const offered = optionsFor(stage, mode);
  const options = offered.map(({ name }) => name);
  const option = (wanted) => offered.find(({ name }) => name === wanted);
  const count = (name, label, placeholder) =>
    numberField(label, name, {
      min: 1,
      max: option(name)?.most,
      disabled: started && Boolean(option(name)?.fixed),
      value: stage[name],
      placeholder,
      oninput: ({ target }) => {
        stage[name] = numberOrNull(target.value);
        redraw();
      },
    });
  const flag = (name, label, usual) =>
    options.includes(name) &&
    checkbox(label, name, stage[name] ?? usual, {
      onchange: ({ target }) => {
        stage[name] = target.checked;
      },
    });
  const formats = advice.map(({ format, summary, reason }) => ({
    value: format,
    label: formatTitle(format),
    hint: inPlainWords(reason ?? summary),
  }));

  function choose(format) {
    // Some formats have an order of their own.
    Object.assign(stage, { format, tie_breaks: null });
    redraw();
  }

  return [
    started
      ? el("p", { class: "hint" }, `${kindOf(stage).title} has started. Matches called or begun stay as they are.`)
      : [
          choices(`Format, with what it means for ${field} entries`, `format-${key}`, formats, stage.format, choose),
          el("p", { class: "hint" }, "The figures are for one game a match, before any of the options below."),
        ],
    el(
      "div",
      { "data-key": `${stage.format} ${mode} ${isLast}` },
      columns(
        options.filter((name) => COUNTS[name]).map((name) => count(name, ...COUNTS[name])),
        !isLast &&
          count(
            "advance",
            options.includes("groups") ? "How many go on, from each group" : "How many go on",
            "Everyone",
          ),
        flag("third_place", "Play for third place", false),
        flag("final_reset", "Play a second final if the unbeaten side loses the first", true),
      ),
    ),
    el(
      "details",
      { "data-key": "more", class: "fold" },
      el("summary", {}, "Match length, clock, tie-breaks and more"),
      el("div", { "data-key": mode, class: "stack" }, lessUsualFields(stage, options, setting)),
    ),
  ];
}

function lessUsualFields(stage, options, { league, mode, rules, redraw }) {
  const forPart = { mode, rules: layered(rules, stage.rules), redraw, inherits: true };
  const part = (name) =>
    el(
      "fieldset",
      { "data-key": name, class: "stack tight" },
      el("legend", {}, PARTS[name]),
      termsFields((stage[name] ??= {}), forPart),
    );
  const order = () =>
    askTieBreaks("NewStage", stage.tie_breaks ?? league.tie_breaks, (chosen) => {
      stage.tie_breaks = chosen;
      redraw();
    });
  return [
    termsFields(stage, { mode, rules, redraw }),
    options.filter((name) => PARTS[name]).map(part),
    roundTerms((stage.by_stage_round ??= []), forPart),
    el(
      "div",
      { "data-key": "table", class: "stack" },
      columns(
        textField("Name of the stage", "stage_name", {
          required: false,
          value: stage.name,
          placeholder: kindOf(stage).title,
          oninput: ({ target }) => {
            stage.name = target.value.trim();
          },
        }),
        textField("Table points", "place_points", {
          required: false,
          value: stage.place_points?.join(", "),
          placeholder: league.place_points.join(", "),
          hint: PLACE_POINTS_HINT,
          oninput: ({ target }) => {
            stage.place_points = target.value.trim() ? numbersIn(target.value) : null;
          },
        }),
      ),
      el(
        "p",
        { class: "row" },
        button("Change the tie-breaks", order, { class: "small" }),
        el(
          "span",
          { class: "hint" },
          stage.tie_breaks ? rankedBy(stage.tie_breaks) : "The league's, suited to the format.",
        ),
      ),
    ),
  ];
}

function roundTerms(rounds, setting) {
  const edit = (work) => () => {
    work();
    setting.redraw();
  };
  const round = (terms, index) =>
    el(
      "fieldset",
      { "data-key": `${index} of ${rounds.length}`, class: "stack tight" },
      el("legend", {}, "In one round"),
      columns(
        numberField("Which round", "stage_round", {
          min: 1,
          required: true,
          value: terms.stage_round,
          oninput: ({ target }) => {
            terms.stage_round = numberOrNull(target.value);
          },
        }),
      ),
      termsFields(terms, setting),
      el(
        "p",
        {},
        button(
          "Remove",
          edit(() => rounds.splice(index, 1)),
          { class: "small quiet" },
        ),
      ),
    );
  return el(
    "div",
    { "data-key": "rounds", class: "stack" },
    rounds.map(round),
    el(
      "p",
      { "data-key": "add" },
      button(
        "Make one round different",
        edit(() => rounds.push({})),
        { class: "small" },
      ),
    ),
  );
}

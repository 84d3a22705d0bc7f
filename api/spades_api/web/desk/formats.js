// What each format is and allows, as the server defines it.

/** @typedef {{ format: Schema["Format"] }} Formatted Anything that has a format, such as a stage. */

export class Formats {
  /** @param {Schema["FormatGuide"][]} all */
  constructor(all) {
    this.all = all;
  }

  /** @param {Formatted} stage */
  of({ format }) {
    return /** @type {Schema["FormatGuide"]} */ (this.all.find((kind) => kind.format === format));
  }

  /** @param {Formatted & { name?: string | null }} stage */
  stageName(stage) {
    return stage.name ?? this.of(stage).title;
  }

  /**
   * @param {Formatted} stage
   * @param {Schema["Mode"]} mode
   */
  optionsFor(stage, mode) {
    return this.of(stage).options.filter(({ modes }) => modes.includes(mode));
  }

  /** @param {Formatted} stage */
  isPaired(stage) {
    return this.of(stage).matchmaking === "paired";
  }

  /** @param {Formatted} stage */
  isArranged(stage) {
    return this.of(stage).matchmaking === "arranged";
  }

  /**
   * Whether its matches are given ahead, with their dates.
   *
   * @param {Formatted} stage
   */
  isScheduled(stage) {
    return this.isArranged(stage) && !this.of(stage).on_demand;
  }
}

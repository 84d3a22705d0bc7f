/* Starts Swagger UI at /docs. Its own filter looks only at tags, so this one searches the operations. */

/** The parts of an operation that a search looks in, in lower case. Swagger UI holds it as an Immutable map. */
function textOf(entry, tag) {
  const own = ["operationId", "summary", "description"].map((key) => entry.getIn(["operation", key]));
  const parameters = entry.getIn(["operation", "parameters"])?.map((parameter) => parameter.get("name")) ?? [];
  return [tag, entry.get("method"), entry.get("path"), ...own, ...parameters].join(" ").toLowerCase();
}

/** The operations that have every word of the phrase, under their tags. */
function opsFilter(byTag, phrase) {
  const words = phrase.toLowerCase().split(/\s+/);
  const matches = (tag) => (entry) => words.every((word) => textOf(entry, tag).includes(word));
  return byTag
    .map((group, tag) => group.update("operations", (entries) => entries.filter(matches(tag))))
    .filter((group) => group.get("operations").size > 0);
}

/** A plugin with that search, and a box that says what it does. */
function searchPlugin({ React }) {
  const box = { type: "search", placeholder: "Search the operations", "aria-label": "Search the operations" };
  const FilterContainer = (props) =>
    React.createElement(
      "div",
      { className: "wrapper" },
      React.createElement("input", {
        ...box,
        style: { width: "100%", margin: "0 0 20px" },
        onChange: (event) => props.layoutActions.updateFilter(event.target.value),
      }),
    );
  return { fn: { opsFilter }, components: { FilterContainer } };
}

globalThis.SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#docs",
  validatorUrl: null,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  filter: true,
  plugins: [searchPlugin],
});

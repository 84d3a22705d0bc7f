// A test clicks faster than anyone could, so the pages would take two of its clicks on one spot for a double tap.
// This makes each click seem a second later than the last, unless it is the second half of a real double click.

{
  let pause = 0;
  addEventListener(
    "click",
    (event) => {
      if (event.detail === 1) pause += 1000;
      Object.defineProperty(event, "timeStamp", { value: event.timeStamp + pause });
    },
    { capture: true },
  );
}

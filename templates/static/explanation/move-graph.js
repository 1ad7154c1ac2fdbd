import { byId } from "../lib/dom.js";

/**
 * Steps through the move graph, whose drawing and sentences are already in the page.
 * @param {(step: string) => void} goTo
 */
export function mountMoveGraph(goTo) {
  const figure = byId("move-graph", HTMLElement);
  const nodes = figure.querySelectorAll(".node");
  const steps = figure.querySelectorAll(".step");
  const previous = byId("previous-heap", HTMLButtonElement);
  const next = byId("next-heap", HTMLButtonElement);
  const last = nodes.length - 1;
  let current = 0;

  previous.addEventListener("click", () => goTo(`${Math.max(current - 1, 0)}`));
  next.addEventListener("click", () => goTo(`${Math.min(current + 1, last)}`));

  // A printed page cannot be stepped through, so it shows the finished graph.
  addEventListener("beforeprint", () => show(last));
  addEventListener("afterprint", () => show(current));

  /** @param {number} step */
  function show(step) {
    nodes.forEach((node, heap) => {
      node.classList.toggle("current", heap === step);
      node.classList.toggle("to-come", heap > step);
      steps[heap].classList.toggle("current", heap === step);
    });
  }

  /** @param {string | undefined} step The heap to work out. Anything else means heap 0. */
  function draw(step) {
    current = Number(step) in nodes ? Number(step) : 0;
    show(current);
    // A button that was really disabled would lose the keyboard's focus.
    previous.setAttribute("aria-disabled", `${current === 0}`);
    next.setAttribute("aria-disabled", `${current === last}`);
  }

  return { draw };
}

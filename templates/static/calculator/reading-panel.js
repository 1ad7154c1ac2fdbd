/* Lists the options of two small heaps, so that the reader can see if the rule is as they meant. */
import { byId, element } from "../lib/dom.js";
import { _, listed, oneOf } from "../lib/messages.js";
import { positionText } from "../lib/words.js";
import { ruleBox } from "./form.js";
import { problemIn } from "./panels.js";

/* This heap and the next are shown, as many rules treat odd and even heaps differently. */
const SMALL_HEAP = 7;
const LAST_TRIED = 200;
const MOST_OPTIONS = 12;

const output = byId("reading", HTMLElement);

/** @returns {import("./panels.js").Panel} */
export function readingPanel() {
  return {
    output,
    reads: [],
    isEssential: true,
    async draw({ rule, calculation }, _query, task) {
      await calculation.reach(SMALL_HEAP + 1, task);
      const heap = await firstWithMove(rule, task);
      const sentences = heap
        ? [sentenceFor(rule, heap), sentenceFor(rule, heap + 1n)]
        : [
            _("No heap from %(first)s to %(last)s has a move.", {
              first: SMALL_HEAP,
              last: LAST_TRIED,
            }),
          ];
      output.replaceChildren(...sentences.map((sentence) => element("p", {}, sentence)));
    },
  };
}

/**
 * Shows why the box holds no usable rule, or with null, stops saying so.
 * @param {unknown} error
 */
export function showRuleProblem(error) {
  ruleBox.setAttribute("aria-invalid", String(error !== null));
  if (error === null) return;
  const invitation = element("p", {}, _("Type a rule, or choose an example."));
  output.replaceChildren(ruleBox.value.trim() ? problemIn(ruleBox.value, error) : invitation);
}

/**
 * @param {import("../lib/rules.js").Rule} rule
 * @param {import("../lib/tasks.js").Task} task
 */
async function firstWithMove(rule, task) {
  for (let heap = BigInt(SMALL_HEAP); heap <= LAST_TRIED; heap++) {
    await task.pause();
    if (rule.hasMoreOptionsThan(heap, 0)) return heap;
  }
  return null;
}

/**
 * @param {import("../lib/rules.js").Rule} rule
 * @param {bigint} heap
 */
function sentenceFor(rule, heap) {
  const options = [];
  for (const option of rule.options(heap)) {
    if (options.push(option) > MOST_OPTIONS) break;
  }
  if (!options.length) return _("Heap %(heap)s has no move.", { heap });
  const texts = options.sort((one, other) => one.length - other.length).map(optionText);
  return options.length > MOST_OPTIONS
    ? _("From heap %(heap)s, a move leaves %(options)s and so on.", {
        heap,
        options: listed(texts),
      })
    : _("From heap %(heap)s, a move leaves %(options)s.", { heap, options: oneOf(texts) });
}

/** @param {bigint[]} option */
function optionText(option) {
  if (option.length < 2) return option[0] ?? _("nothing");
  const shown = positionText(option.slice(0, MOST_OPTIONS)).replaceAll(" ", "\u00a0");
  return option.length > MOST_OPTIONS ? shown.replace(")", ", …)") : shown;
}

/* Whether a period is proved, cannot exist, or is unknown. */
import { byId, element } from "../lib/dom.js";
import { octalKnowledge } from "../octal/knowledge.js";
import { PAGE_DATA } from "./bench.js";
import { periodStatus } from "./periods.js";

/** @returns {import("./panels.js").Panel} */
export function periodPanel() {
  const output = byId("period", HTMLElement);
  return {
    output,
    reads: [],
    async draw(bench, _query, task) {
      const { rule, calculation } = bench;
      await task.wait(calculation.seekPeriod(task, bench.progress(output, calculation.limit)));
      const { status, headline, reason } = periodStatus(calculation);
      const name = element("code", {}, rule.spelling);
      const known = status === "unknown" && octalKnowledge(PAGE_DATA.octal, rule.spelling);
      output.replaceChildren(
        element("p", {}, name, " ", element("strong", {}, headline), " ", reason),
        known || "",
      );
    },
  };
}

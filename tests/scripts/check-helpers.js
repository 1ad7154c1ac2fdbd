/* Games with the oracle's values, and the checker's answer in a form that is easy to compare. */
import { examine, NO_CORRECTIONS } from "../../templates/static/check/examining.js";
import { diagnose } from "../../templates/static/check/mistakes/diagnosing.js";
import { parseRule } from "../../templates/static/lib/notation.js";
import { Refusal } from "../../templates/static/lib/refusal.js";
import { Task } from "../../templates/static/lib/tasks.js";
import { ValueTable } from "../../templates/static/lib/value-table.js";
import { casesFromPython } from "./python.js";

/** A task that never yields, since no page is waiting. */
export class Uninterrupted extends Task {
  async pause() {}
}

export function gameWith(rule, values, judge = null) {
  const layout = { depth: values.length - 1, period: null, chunkSize: values.length };
  const cells = Uint32Array.from(values);
  return { rule, values, judge, table: new ValueTable(layout, async () => cells) };
}

export const games = Object.fromEntries(
  Object.entries(casesFromPython("check")).map(([name, { rule, values }]) => {
    const judge = name === "fibonacci" ? { winning: "Fibo", losing: "Nacci" } : null;
    return [name, gameWith(parseRule(rule), values, judge)];
  }),
);

export function examinationOf(game, text, corrections = {}) {
  return examine(text, game, { ...NO_CORRECTIONS, ...corrections }, new Uninterrupted());
}

/** "right to 59", "wrong at 34", "question", "misread", or "refused: " and the reason. */
export async function answer(game, text, corrections) {
  try {
    const { outcome, comparison, claims } = await examinationOf(game, text, corrections);
    if (outcome !== "verdict") return outcome;
    return comparison.first
      ? `wrong at ${comparison.first.heap}`
      : `right to ${claims.heaps.at(-1)}`;
  } catch (error) {
    if (error instanceof Refusal) return `refused: ${error.message}`;
    throw error;
  }
}

export async function causesOf(game, text, corrections) {
  const { claims } = await examinationOf(game, text, corrections);
  return (await diagnose(game, claims, new Uninterrupted())).map(({ text }) => text).join("\n");
}

export function losingHeaps(values) {
  return [...values.keys()].filter((heap) => values[heap] === 0);
}

export function changed(values, heap, value) {
  return values.map((old, index) => (index === heap ? value : old));
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { Calculation } from "../../templates/static/calculator/calculation.js";
import { parseRule } from "../../templates/static/lib/notation.js";
import { Task } from "../../templates/static/lib/tasks.js";
import { guessPattern } from "../../templates/static/patterns/guessing.js";
import { findPattern } from "../../templates/static/patterns/stating.js";
import { UnbrokenTask } from "./games.js";
import { casesFromPython } from "./python.js";

test("the words and both functions are Python's, letter for letter", async () => {
  for (const { spelling, last, stated } of casesFromPython("patterns")) {
    const calculation = new Calculation(parseRule(spelling, {}));
    await calculation.reach(last, new UnbrokenTask());
    assert.deepEqual(await findPattern(calculation, last, new UnbrokenTask()), stated, spelling);
  }
});

test("values past those searched still refute a guess", async () => {
  const values = new Uint32Array(20_000).map((_zero, heap) => heap % 3);
  assert.equal((await guessPattern(values, new UnbrokenTask())).modulus, 3);
  values[19_999] = 5;
  assert.equal(await guessPattern(values, new UnbrokenTask()), null);
});

test("the search stops for newer input", async () => {
  const task = new Task();
  task.superseded = true;
  await assert.rejects(guessPattern(new Uint32Array(1000), task), /Superseded/);
});

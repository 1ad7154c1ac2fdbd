/* The checker reads tables as people have them. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { entriesKey } from "../../templates/static/check/reading/reading.js";
import { openingTokens, outsideTable } from "../../templates/static/check/tokens.js";
import { answer, changed, examinationOf, games, losingHeaps } from "./check-helpers.js";
import { DIGIT_LAYOUTS, each, inRows, VALUE_LAYOUTS, VERDICT_LAYOUTS } from "./check-layouts.js";

const { fibonacci } = games;
const VALUES = fibonacci.values.slice(0, 60);
const LOSING = losingHeaps(VALUES);
const ROW = VALUES.join(" ");

const paste = (name) => readFileSync(new URL(`pastes/${name}`, import.meta.url), "utf8");

for (const line of paste("index.csv").trim().split(/\r?\n/).slice(1)) {
  const [file, game, firstWrong] = line.split(",");
  test(`${file} gets its answer with no question`, async () => {
    const expected = firstWrong ? `^wrong at ${firstWrong}$` : "^right";
    assert.match(await answer(games[game], paste(file)), new RegExp(expected));
    const { claims } = await examinationOf(games[game], paste(file));
    assert.ok(claims.heaps.length >= (file.startsWith("worked") ? 4 : 8));
  });
}

for (const [name, print] of Object.entries({ ...VALUE_LAYOUTS, ...DIGIT_LAYOUTS })) {
  test(`values as ${name}`, async () => {
    assert.equal(await answer(fibonacci, print(VALUES)), "right to 59");
    for (const heap of [2, 34, 59]) {
      assert.equal(await answer(fibonacci, print(changed(VALUES, heap, 0))), `wrong at ${heap}`);
    }
  });
}

for (const [name, print] of Object.entries(VERDICT_LAYOUTS)) {
  test(`verdicts as ${name}`, async () => {
    assert.equal(await answer(fibonacci, print(VALUES)), "right to 59");
    assert.equal(await answer(fibonacci, print(changed(VALUES, 34, 0))), "wrong at 34");
  });
}

test("lists of losing heaps", async () => {
  for (const print of [
    (heaps) => heaps.join(" "),
    (heaps) => heaps.slice(1).join("\n"),
    (heaps) => `# Losing heaps\n${heaps.join(", ")}`,
    (heaps) => `int lose[] = {${heaps}};`,
    (heaps) => `必败态：${heaps.join("、")}`,
    (heaps) => [...heaps].reverse().join(" "),
    (heaps) => `${heaps.length}\n${heaps.join(" ")}`,
    (heaps) => inRows(heaps, 2, (row) => row.join(" ")),
    (heaps) => each(heaps.slice(1), (index, heap) => `${index + 1} ${heap}`),
  ]) {
    assert.equal(await answer(fibonacci, print(LOSING)), "right to 56", print(LOSING));
    const withGap = LOSING.filter((heap) => heap !== 30);
    assert.equal(await answer(fibonacci, print(withGap)), "wrong at 30", print(withGap));
  }
});

test("a list that is labelled as winning heaps is checked as one", async () => {
  const winning = [...VALUES.keys()].filter((heap) => VALUES[heap]);
  assert.equal(await answer(fibonacci, `Winning: ${winning}`), "right to 59");
  assert.equal(await answer(fibonacci, `Winning: ${winning},60`), "wrong at 60");
});

test("the judge's own words are verdicts, and only for its game", async () => {
  const text = each(VALUES, (heap, value) => `${heap} ${value ? "Fibo" : "Nacci"}`);
  assert.equal(await answer(fibonacci, text), "right to 59");
  assert.doesNotMatch(await answer({ ...fibonacci, judge: null }, text), /right/);
});

test("no token is dropped in silence", async () => {
  for (const [text, reason] of [
    ["0 1 2 3 O 1 2 3", "Line 1 has “O”"],
    ["0\n1\n2\n#N/A\n0\n1", "Line 4 has “#N/A”"],
    ["0 1 2 3 0 1.5 2 3", "“1.5”"],
    ["[0, 1, 2, None, 0, 1]", "“None”"],
    ["0,1,2,,0,1,2", "“,,”"],
    ["0 1 2 3 ... 5 0 1", "“...”"],
    ["[0 1 2 ... 2 3 0]", "values were left out. NumPy"],
    ["array([0, 1, 2, ..., 2, 3, 0], shape=(1001,))", "values were left out. NumPy"],
    ["0 0\n1 1\n2\n3 3\n4 0\n5 1", "Line 3 should hold a heap and its value"],
    [
      "{0: 0, 1: 1, 2: 2, 3: 3, 4: 0, 5: 1, 6: None, 7: 3, 8: 4}",
      "should hold a heap and its value",
    ],
    ["n 0 1 2 3 4 5 6\nsg 0 1 2 0 1 2", "do not have one entry each"],
    ["996 1,000 1,004", "thousands separators"],
    ["sg[-1] = 0\nsg[0] = 0\nsg[1] = 1", "is negative"],
    ["no numbers", "no list of numbers"],
    ["Written in 1990, page 12", "no list of numbers"],
  ]) {
    const found = await answer(fibonacci, text);
    assert.ok(found.startsWith("refused") && found.includes(reason), `${text}: ${found}`);
  }
});

test("a few heaps, in any order, are checked where they stand", async () => {
  assert.equal(await answer(fibonacci, "sg[34] = 0"), "wrong at 34");
  assert.equal(await answer(fibonacci, "sg(1000) = 0, sg(7) = 3, sg(128) = 0"), "right to 1000");
  assert.equal(
    await answer(fibonacci, "0    0\n1    1\n2    2\n    ..\n1000    0"),
    "right to 1000",
  );
});

test("counting numbers are heaps only where the rest of the table bears that out", async () => {
  const nim = games.nim.values.slice(0, 32);
  assert.equal(await answer(games.nim, VALUE_LAYOUTS["unnamed columns"](nim)), "right to 31");
  assert.equal(
    await answer(
      fibonacci,
      each(VALUES, (n, g) => `${n} ${n} ${g}`),
    ),
    "right to 59",
  );
  const valuesFirst = VALUE_LAYOUTS["CSV, values first"](changed(nim, 20, 4));
  assert.equal(await answer(games.nim, valuesFirst), "wrong at 20");
  const grid = VALUE_LAYOUTS["grid with only a header"](
    changed(games.primes.values.slice(0, 25), 20, 9),
  );
  assert.equal(await answer(games.primes, grid), "wrong at 20");
});

test("a long heap is not taken for a string of digits", async () => {
  const { claims } = await examinationOf(fibonacci, "sg[10000000000] = 3\nsg[5] = 1");
  assert.deepEqual(claims.heaps, [5, 10_000_000_000]);
});

test("it asks when two readings are plausible, and the answer settles it", async () => {
  assert.equal(await answer(fibonacci, `${ROW}\n15`), "question");
  assert.equal(await answer(fibonacci, "0 1 2 3"), "question");
  assert.equal(await answer(fibonacci, "0 1 2 3", { layout: "from0" }), "right to 3");
  assert.equal(await answer(fibonacci, "0 1 2 3", { layout: "losing" }), "wrong at 1");
});

test("a right table does not hide a wrong one beside it", async () => {
  const mine = changed(VALUES, 34, 0);
  for (const text of [
    `mine = [${mine}]\nexpected = [${VALUES}]`,
    `[${VALUES}]\n[${mine}]`,
    `${ROW}\n\n${mine.join(" ")}`,
    each(VALUES, (heap, value) => `${heap} ${value} ${mine[heap]}`),
  ]) {
    const { outcome, rivals } = await examinationOf(fibonacci, text);
    assert.equal(outcome, "question", text);
    const answers = await Promise.all(
      rivals.map((reading) => answer(fibonacci, text, { entries: entriesKey(reading) })),
    );
    assert.deepEqual(answers, ["right to 59", "wrong at 34"]);
  }
});

test("a doubtful layout that is mostly wrong, for no known reason, gets no verdict", async () => {
  const noise = "3 1 4 1 5 9 2 6 5 3 5 8 9 7 9 3 2 3 8 4".split(" ");
  assert.equal(await answer(fibonacci, noise.join(" ")), "misread");

  assert.equal(await answer(fibonacci, noise.join(" "), { layout: "from0" }), "wrong at 0");
  assert.equal(
    await answer(
      fibonacci,
      each(noise, (heap, value) => `sg[${heap}] = ${value}`),
    ),
    "wrong at 0",
  );
  assert.equal(
    await answer(fibonacci, [...VALUES.slice(0, 14), ...noise].join(" ")),
    "wrong at 14",
  );
});

const BINARY = (value) => value.toString(2);
const UNUSUAL_LAYOUTS = {
  "after #": (values) => each(values, (heap, value) => `${heap} # ${value}`),
  "after //": (values) => each(values, (heap, value) => `${heap} // sg = ${value}`),
  "inside /* */": (values) => each(values, (heap, value) => `${heap} /* ${value} */`),
  "before a comment": (values) => each(values, (heap, value) => `${value}, // heap ${heap}`),
  "in binary": (values) => values.map(BINARY).join(" "),
  "in padded binary": (values) =>
    each(values, (heap, value) => `sg[${heap}] = ${BINARY(value).padStart(8, "0")}`),
  "with 0b": (values) => values.map((value) => `0b${BINARY(value)}`).join(", "),
  "with subscripts": (values) => values.map((value) => `${BINARY(value)}_2`).join(" "),
  "with 0x": (values) => values.map((value) => `0x${value.toString(16)}`).join(", "),
};

for (const [name, print] of Object.entries(UNUSUAL_LAYOUTS)) {
  test(`values ${name} are read, in every game`, async () => {
    for (const [slug, game] of Object.entries(games)) {
      const values = game.values.slice(0, 60);
      assert.equal(await answer(game, print(values)), "right to 59", slug);
      const slipped = changed(values, 34, values[34] + 2);
      assert.equal(await answer(game, print(slipped)), "wrong at 34", slug);
    }
  });
}

test("the heaps may be in binary too", async () => {
  const print = (values) => each(values, (heap, value) => `${BINARY(heap)} ${BINARY(value)}`);
  assert.equal(await answer(fibonacci, print(VALUES)), "right to 59");
  assert.equal(await answer(fibonacci, print(changed(VALUES, 34, 1))), "wrong at 34");
});

test("numbers in the comments of a right list are not taken for its values", async () => {
  for (const remark of [(index) => index + 1, (index) => `gap ${4 + 2 * (index % 2)}`]) {
    const text = each(LOSING, (index, heap) => `${heap} # ${remark(index)}`);
    assert.equal(await answer(fibonacci, text), `right to ${LOSING.at(-1)}`);
  }
});

test("a right table in a notation that is not read gets no verdict", async () => {
  for (const write of [
    (value) => value.toString(3),
    (value) => 2 ** value,
    (value) => value + 48,
  ]) {
    const text = each(VALUES, (heap, value) => `sg[${heap}] = ${write(value)}`);
    assert.equal(await answer(fibonacci, text), "misread");
    assert.equal(await answer(fibonacci, VALUES.slice(0, 12).map(write).join(" ")), "misread");
    assert.match(await answer(fibonacci, text, { layout: "pairs" }), /^wrong/);
  }
});

test("a number is read in the base that follows it", async () => {
  for (const write of [
    (value) => `${value.toString(3)}_3`,
    (value) => `$(${BINARY(value)})_{2}$`,
    (value) => `${value.toString(3)}₃`,
    (value) => `${BINARY(value)}<sub>2</sub>`,
    (value) => `${BINARY(value)}(2)`,
    (value) => `(${BINARY(value)})2`,
    (value) => (value < 2 ? value : `${BINARY(value)}_2`),
  ]) {
    assert.equal(await answer(fibonacci, VALUES.map(write).join(" ")), "right to 59", write(5));
    const records = each(changed(VALUES, 34, 1), (heap, value) => `sg[${heap}] = ${write(value)}`);
    assert.equal(await answer(fibonacci, records), "wrong at 34", write(5));
  }
  const hexadecimal = games.nim.values.slice(0, 40).map((value) => `${value.toString(16)}_16`);
  assert.equal(await answer(games.nim, hexadecimal.join(", ")), "right to 39");
  const badDigit = "0_2 1_2 10_2 11_2 0_2 1_2 12_2 11_2 100_2 101_2";
  assert.match(await answer(fibonacci, badDigit), /“12_2”, which is not a whole number/);
});

test("a subscript that is a heap or a value is not taken for a base", async () => {
  for (const write of [(n, g) => `${n}_${g}`, (n, g) => `${n}(${g})`, (n, g) => `a_${n} = ${g}`]) {
    assert.equal(await answer(fibonacci, each(VALUES, write)), "right to 59", write(7, 3));
  }
});

test("a table in another notation gets no verdict, even with a slip", async () => {
  for (const write of [(value) => value.toString(3), (value) => 2 ** value, (value) => value + 1]) {
    for (const slug of ["fibonacci", "one-to-three", "kayles"]) {
      const values = games[slug].values.slice(0, 30);
      for (const table of [values, changed(values, 11, 0)]) {
        const records = each(table, (heap, value) => `sg[${heap}] = ${write(value)}`);
        assert.equal(await answer(games[slug], records), "misread", records);
        const list = table.map(write).join(" ");
        assert.equal(await answer(games[slug], list), "misread", list);
      }
    }
  }
});

test("the reader's marks change the reading", async () => {
  assert.equal(await answer(fibonacci, `60 ${ROW}`, { roles: [[0, "ignored"]] }), "right to 59");
  assert.equal(await answer(fibonacci, "0 1 2 3", { roles: [[2, "heap"]] }), "wrong at 1");
  const columns = each(VALUES, (heap, value) => `${heap} ${value} ${heap === 9 ? 0 : value}`);
  assert.equal(await answer(fibonacci, columns, { roles: [[4, "value"]] }), "wrong at 9");
  assert.equal(await answer(fibonacci, columns, { roles: [[4, "ignored"]] }), "right to 59");
  assert.equal(
    await answer(fibonacci, `// 0 1 2 2\n${ROW}`, { roles: [[3, "value"]] }),
    "wrong at 3",
  );
});

test("every token of the opening is shown with its role", async () => {
  const text = "Takes {1, 2}\nsg[0] = 0\nsg[1] = 1\nsg[2] = 2 // ok";
  const { reading } = await examinationOf(fibonacci, text);
  const tokens = openingTokens(text, reading).lines.flatMap((line) => line.tokens);
  assert.equal(tokens.map((token) => token.text).join(""), text.replace(/\s/g, ""));
  const roles = tokens.filter(({ isCell }) => isCell).map(({ role }) => role);
  assert.equal(roles.join(" "), "ignored ignored heap value heap value heap value");
  assert.equal(outsideTable(text, reading).cellCount, 2);
});

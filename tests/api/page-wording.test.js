// How the pages put the API's scores and refusals.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { importPageCode } from "../support/page-code.js";

const { formatScore } = await importPageCode("lib/score.ts");
const { detailInWords } = await importPageCode("api/problem-words.ts");

describe("a score", () => {
  it("is shown to the nearest tenth", () => {
    const shown = [2 / 3, 1 / 3, 0, 0.7, 1, 0.6996, 0.9996].map(formatScore);
    assert.deepEqual(shown, ["66.7%", "33.3%", "0%", "70%", "100%", "69.9%", "99.9%"]);
  });

  it("reaches a pass mark when shown only if it does in truth", () => {
    for (let length = 1; length <= 1000; length += 37) {
      for (let thirds = 0; thirds <= 3 * length; thirds++) {
        const shown = Number.parseFloat(formatScore(thirds / 3 / length));
        assert.equal(Math.floor(shown), Math.floor((100 * thirds) / (3 * length)));
      }
    }
  });
});

describe("a refusal", () => {
  const inWords = (field, detail, code = "invalid_field") => detailInWords({ code, field, detail });

  it("names fields and types in words", () => {
    assert.equal(
      inWords("q", "'q' must be a string of 1 to 500 characters.", "invalid_parameter"),
      "The search must be 1 to 500 characters long.",
    );
    assert.equal(
      inWords("minutes_per_day", "'minutes_per_day' must be an integer from 1 to 1440."),
      "The number of minutes a day must be a whole number from 1 to 1440.",
    );
    assert.equal(
      inWords("untimed", "An untimed mock can have no 'time_limit_s'."),
      "An untimed mock can have no time limit in seconds.",
    );
  });

  it("leaves the user's own words as they are", () => {
    const taken = "The username 'ada_l' is taken.";
    assert.equal(inWords("username", taken, "username_taken"), taken);
  });
});

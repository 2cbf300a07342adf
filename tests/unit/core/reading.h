/* Reads text as a file would be read, for the tests of each format. */
#pragma once

#include <string.h>

#include "core/bank/bank_json.h"
#include "core/base/json.h"
#include "core/formats/format.h"
#include "tests/unit/support/test.h"

typedef struct {
    Bank bank;
    Diagnostics diagnostics;
    const char *problems; /* a line each: "LINE: message" or "LINE: warning: message" */
    const char *json;
} Reading;

static inline const char *describe_problems(Arena *arena, const Diagnostics *diagnostics) {
    Buffer text = {0};
    LIST_EACH (item, diagnostics->list) {
        buffer_printf(&text, "%d: %s%s\n", item->location.line,
                      item->is_error ? "" : "warning: ", item->message);
    }
    return buffer_finish(&text, arena);
}

static inline Reading read_input(Arena *arena, InputFile file) {
    Reading reading = {.diagnostics = {.arena = arena}};
    file.name = "sample";
    format_read(arena, NULL, &file, &reading.bank, &reading.diagnostics);
    reading.problems = describe_problems(arena, &reading.diagnostics);
    reading.json = json_to_text(arena, arena_json(arena, bank_to_json(&reading.bank)));
    return reading;
}

static inline Reading read_text(Arena *arena, const char *text) {
    return read_input(arena, (InputFile){.bytes = text, .length = strlen(text)});
}

/* The question at `index`. Fails the test if there is none. */
static inline Question *question_at(const Reading *reading, size_t index) {
    static Option no_options[8];
    static Question none = {.options = {.items = no_options}};
    assert_true(index < reading->bank.questions.count);
    return index < reading->bank.questions.count ? &reading->bank.questions.items[index] : &none;
}

/* A seeded generator, so that a failure repeats. Gives a number below `limit`. */
static inline size_t random_below(uint64_t *seed, size_t limit) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*seed >> 33) % limit;
}

/* Up to `most` of the pieces, in any order. */
static inline char *random_text(Arena *arena, uint64_t *seed, const char *const *pieces,
                                size_t piece_count, size_t most) {
    Buffer text = {0};
    for (size_t left = 1 + random_below(seed, most); left > 0; left--) {
        buffer_append(&text, pieces[random_below(seed, piece_count)]);
    }
    return buffer_finish(&text, arena);
}

static inline const char *repeat(Arena *arena, const char *text, size_t count) {
    Buffer all = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_append(&all, text);
    }
    return buffer_finish(&all, arena);
}

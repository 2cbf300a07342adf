#include <string.h>

#include "core/study/note_merge.h"
#include "core/study/shuffle.h"
#include "tests/unit/support/test.h"

static void an_edit_goes_where_its_lines_stand_or_else_at_the_end(void **state) {
    static const char *const cases[][4] = {
        /* base, stored, edited, merged */
        {"old", "old", "", ""},
        {"old", "newer", "old", "newer"},
        {"", "laptop", "p", "laptop\n\np"},
        {"p", "laptop\n\np", "phone", "laptop\n\nphone"},
        {"one", "one and more", "one!", "one and more\n\none!"},
        {"one\ntwo", "zero\none\ntwo", "one\n2", "zero\none\n2"},
        {"one", "one\nlaptop", "one\nphone", "one\nlaptop\n\nphone"},
        {"one", "one\nlaptop", "", "\nlaptop"},
        {"one\ntwo", "one\ntwo\nthree", "two", "two\nthree"},
        {"one\ntwo", "one", "two", ""},
        {"one", "one\none", "uno", "one\none\n\nuno"},
        {"one", "changed", "", "changed"},
        {"one", "", "one!", "one!"},
        {"", "hel", "hello", "hello"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(note_merge(*state, cases[i][0], cases[i][1], cases[i][2]), cases[i][3]);
    }
}

/* Keeps, drops, extends or adds to each line. What it writes goes in `written`. */
static const char *edit_at_random(Arena *arena, const Strings *base, const char *device,
                                  uint64_t seed, Strings *written) {
    size_t *rolls = shuffle_indices(arena, 8, seed);
    Strings lines = {0};
    for (size_t i = 0; i < base->count; i++) {
        const char *words = arena_printf(arena, "<%s %zu>", device, i);
        if (rolls[i] == 0) {
            strings_add(arena, &lines, arena_printf(arena, "%s %s", base->items[i], words));
        } else if (rolls[i] != 1) {
            strings_add(arena, &lines, base->items[i]);
        }
        if (rolls[i] == 2) {
            strings_add(arena, &lines, words);
        }
        if (rolls[i] == 0 || rolls[i] == 2) {
            strings_add(arena, written, words);
        }
    }
    return strings_join(arena, &lines, "\n");
}

static void nothing_that_either_wrote_is_lost_and_a_repeat_changes_nothing(void **state) {
    Arena *arena = *state;
    const char *lines[] = {"first", "second", "", "fourth"};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Strings base_lines = {lines, .count = 1 + seed % COUNT_OF(lines)};
        Strings written = {0};
        const char *base = strings_join(arena, &base_lines, "\n");
        const char *stored = edit_at_random(arena, &base_lines, "laptop", 2 * seed, &written);
        const char *edited = edit_at_random(arena, &base_lines, "phone", 2 * seed + 1, &written);
        const char *merged = note_merge(arena, base, stored, edited);
        const char *again = note_merge(arena, base, merged, edited);
        LIST_EACH (words, written) {
            assert_non_null(strstr(merged, *words));
        }
        assert_string_equal(again, merged);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_edit_goes_where_its_lines_stand_or_else_at_the_end),
        TEST(nothing_that_either_wrote_is_lost_and_a_repeat_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

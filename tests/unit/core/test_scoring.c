#include "core/study/scoring.h"
#include "tests/unit/support/test.h"

/* "ac" is the options a and c. */
static Strings letters(Arena *arena, const char *text) {
    Strings ids = {0};
    for (; *text != '\0'; text++) {
        strings_add(arena, &ids, arena_copy_bytes(arena, text, 1));
    }
    return ids;
}

static double credit(Arena *arena, const char *keys, size_t choose, const char *chosen,
                     bool partial) {
    AnswerKey key = {5, choose, letters(arena, keys)};
    Strings ids = letters(arena, chosen);
    return scoring_credit(&key, &ids, partial);
}

static void all_or_nothing_needs_every_key(void **state) {
    assert_near(credit(*state, "ace", 3, "eca", false), 1, 0);
    assert_near(credit(*state, "ace", 3, "ac", false), 0, 0);
    assert_near(credit(*state, "ace", 3, "acd", false), 0, 0);
    assert_near(credit(*state, "a", 1, "", false), 0, 0);
}

static void partial_credit_takes_off_for_wrong_options(void **state) {
    assert_near(credit(*state, "ace", 3, "ac", true), 2.0 / 3, 1e-12);
    assert_near(credit(*state, "ace", 3, "acd", true), 2.0 / 3 - 0.5, 1e-12);
    assert_near(credit(*state, "ace", 3, "abd", true), 0, 0);
    assert_near(credit(*state, "ace", 3, "", true), 0, 0);
}

static void ticking_everything_gains_nothing(void **state) {
    const char *const keys[] = {"a", "ab", "abc", "abcd"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        assert_near(credit(*state, keys[i], i + 1, "abcde", true), 0, 0);
    }
}

static void a_regrade_that_changes_the_number_of_keys_asks_only_what_was_possible(void **state) {
    assert_near(credit(*state, "ab", 1, "b", false), 1, 0);
    assert_near(credit(*state, "ab", 1, "c", false), 0, 0);
    assert_near(credit(*state, "ab", 3, "abe", false), 1, 0);
    assert_near(credit(*state, "ab", 3, "ade", false), 0, 0);
}

static void a_total_that_equals_the_pass_mark_passes(void **state) {
    (void)state;
    assert_true(scoring_passes(7, 10, 70));
    assert_false(scoring_passes(41, 60, 70));
    double thirds = 0;
    for (int i = 0; i < 21; i++) {
        thirds += 1.0 / 3;
    }
    assert_true(scoring_passes(thirds, 10, 70));
}

static void a_shown_score_reaches_a_mark_only_if_the_score_does(void **state) {
    (void)state;
    assert_near(scoring_shown_percent(2.0 / 3), 66.7, 1e-9);
    assert_near(scoring_shown_percent(0.9996), 99.9, 1e-9);
    for (size_t length = 1; length <= 1000; length += 37) {
        for (size_t thirds = 0; thirds <= 3 * length; thirds++) {
            double credit = (double)thirds / 3;
            double shown = scoring_shown_percent(credit / (double)length);
            assert_near(shown, 100 * credit / (double)length, 0.1);
            assert_true(scoring_passes(credit, length, (int)shown));
            assert_false(scoring_passes(credit, length, (int)shown + 1));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(all_or_nothing_needs_every_key),
        TEST(partial_credit_takes_off_for_wrong_options),
        TEST(ticking_everything_gains_nothing),
        TEST(a_regrade_that_changes_the_number_of_keys_asks_only_what_was_possible),
        TEST(a_total_that_equals_the_pass_mark_passes),
        TEST(a_shown_score_reaches_a_mark_only_if_the_score_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

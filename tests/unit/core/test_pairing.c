#include "core/lint/pairing.h"
#include "tests/unit/support/questions.h"
#include "tests/unit/support/test.h"

#define OPTIONS "=Small gradients vanish|Weights grow|Nothing"

/* The position in `earlier` of the question's match, or -1. */
static ptrdiff_t match(Arena *arena, Question edited, const Question *earlier, size_t count) {
    const Question *found = pairing_match(arena, &edited, 1, earlier, count)[0];
    return found != NULL ? found - earlier : -1;
}

/* Drops, adds, replaces or swaps a character. */
static const char *mistype(Arena *arena, const char *text, int at, int kind) {
    const char *rest = text + at;
    const char *typed[] = {rest + 1, arena_printf(arena, "q%s", rest),
                           arena_printf(arena, "é%s", rest + 1),
                           arena_printf(arena, "%c%c%s", rest[1], rest[0], rest + 2)};
    return arena_printf(arena, "%.*s%s", at, text, typed[kind]);
}

static void any_one_typo_in_a_stem_or_an_option_is_paired(void **state) {
    static const char *const stems[] = {"Why so?", "What is not safe when a model trains in FP16?"};
    for (size_t s = 0; s < COUNT_OF(stems); s++) {
        Question earlier[] = {test_question(*state, "What does a scheduler do?", OPTIONS),
                              test_question(*state, stems[s], OPTIONS)};
        const char *option = earlier[1].options.items[0].text;
        for (int kind = 0; kind < 4; kind++) {
            for (int at = 0; stems[s][at + 1] != '\0'; at++) {
                const char *stem = mistype(*state, stems[s], at, kind);
                if (match(*state, test_question(*state, stem, OPTIONS), earlier, 2) != 1) {
                    fail_msg("'%s' was not paired", stem);
                }
            }
            for (int at = 0; option[at + 1] != '\0'; at++) {
                Question edited = test_question(*state, stems[s], "Nothing|Weights grow|=x");
                edited.options.items[2].text = mistype(*state, option, at, kind);
                assert_int_equal(match(*state, edited, earlier, 2), 1);
            }
        }
    }
}

static void a_changed_number_format_or_not_makes_another_question(void **state) {
    static const char *const cases[][3] = {
        {"What happens with 4 GPUs?", "What happens with 2 GPUs?", "What happens with 8 GPUs?"},
        {"What happens in FP16?", "What happens in FP32?", "What happens in BF16?"},
        {"What does not happen?", "What does happen?", "What does then happen?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Question edited = test_question(*state, cases[i][0], OPTIONS);
        Question earlier[] = {test_question(*state, cases[i][1], OPTIONS),
                              test_question(*state, cases[i][2], OPTIONS),
                              test_question(*state, mistype(*state, cases[i][0], 1, 0), OPTIONS)};
        assert_int_equal(match(*state, edited, earlier, 2), -1);
        assert_int_equal(match(*state, edited, earlier, 3), 2);
    }
}

static void two_equal_claims_on_one_question_both_fail(void **state) {
    Question earlier = test_question(*state, "What happens next?", OPTIONS);
    Question edited[] = {test_question(*state, "What hapens next?", OPTIONS),
                         test_question(*state, "What happens nxt?", OPTIONS)};
    const Question **matches = pairing_match(*state, edited, 2, &earlier, 1);
    assert_null(matches[0]);
    assert_null(matches[1]);
}

static void a_typo_in_a_template_pairs_every_question_with_its_own(void **state) {
    const size_t count = 500;
    Question *earlier = ARENA_ARRAY(*state, Question, count);
    Question *edited = ARENA_ARRAY(*state, Question, count);
    for (size_t i = 0; i < count; i++) {
        const char *stem = arena_printf(*state, "What happens at step %zu?", i);
        earlier[i] = test_question(*state, mistype(*state, stem, 7, 0), OPTIONS);
        edited[i] = test_question(*state, stem, OPTIONS);
    }
    const Question **matches = pairing_match(*state, edited, count, earlier, count);
    for (size_t i = 0; i < count; i++) {
        assert_ptr_equal(matches[i], &earlier[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(any_one_typo_in_a_stem_or_an_option_is_paired),
        TEST(a_changed_number_format_or_not_makes_another_question),
        TEST(two_equal_claims_on_one_question_both_fail),
        TEST(a_typo_in_a_template_pairs_every_question_with_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

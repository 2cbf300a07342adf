#include <string.h>

#include "common/file.h"
#include "core/base/text.h"
#include "core/formats/evidence_file.h"
#include "tests/unit/support/test.h"

static void a_file_cut_at_any_byte_is_called_truncated(void **state) {
    Error error;
    const char *whole =
        file_read_line(*state, ASSAY_SOURCE_DIR "/tests/data/evidence/from-a-card.json", &error);
    size_t length = strlen(whole);
    assert_true(evidence_file_check(*state, &all_labs,
                                    evidence_file_parse(*state, whole, length, &error), &error));
    for (size_t cut = 1; cut < length; cut++) {
        assert_null(evidence_file_parse(*state, arena_copy_bytes(*state, whole, cut), cut, &error));
        assert_contains(error.message, "truncated");
    }
}

static void a_file_of_questions_is_not_taken_for_evidence(void **state) {
    (void)state;
    const char *trivia = "{\"results\": [{\"question\": \"What is lab_version?\"}]}";
    assert_false(evidence_file_recognise(trivia, strlen(trivia)));
    const char *evidence = "{\"results\": [{\"lab_version\": 1}]}";
    assert_true(evidence_file_recognise(evidence, strlen(evidence)));
}

static void a_time_has_a_real_day_and_an_offset(void **state) {
    (void)state;
    assert_true(text_is_time("2028-02-29T23:59:59Z"));
    assert_true(text_is_time("2026-11-30T09:00:00.123456-08:00"));
    const char *refused[] = {"",
                             "2026-11-30",
                             "2026-11-30T09:00:00",
                             "2026-02-29T09:00:00Z",
                             "2026-11-30T24:00:00Z",
                             "0000-01-01T00:00:00Z",
                             "2026-11-30T09:00:00+99:00",
                             "2026-11-30T09:00:00Z and more"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_is_time(refused[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_file_cut_at_any_byte_is_called_truncated),
        TEST(a_file_of_questions_is_not_taken_for_evidence),
        TEST(a_time_has_a_real_day_and_an_offset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

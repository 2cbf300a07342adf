#include "tests/unit/core/reading.h"

#define BANK(stem, end)                                                                            \
    "questions:" end "- stem: |" end "    " stem end "  options: [{text: a, correct: true}, "      \
    "b]" end

static const char clean[] = BANK("café", "\n");

static void a_byte_order_mark_and_line_ends_change_nothing(void **state) {
    const char *saved[] = {"\xEF\xBB\xBF" BANK("café", "\r\n"), BANK("café", "\r")};
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        Reading reading = read_text(*state, saved[i]);
        assert_string_equal(reading.problems, "");
        assert_string_equal(reading.json, read_text(*state, clean).json);
    }
}

static void utf16_is_read_in_either_order_with_or_without_its_mark(void **state) {
    const char *latin1 = BANK("caf\xE9", "\r\n");
    for (size_t form = 0; form < 4; form++) {
        size_t low = form % 2;
        char *bytes = ARENA_ARRAY(*state, char, 2 * strlen(latin1) + 2);
        bytes[low] = '\xFF';
        bytes[1 - low] = '\xFE';
        for (size_t i = 0; latin1[i] != '\0'; i++) {
            bytes[2 + 2 * i + low] = latin1[i];
        }
        size_t skipped = form / 2 * 2;
        Reading reading =
            read_input(*state, (InputFile){.bytes = bytes + skipped,
                                           .length = 2 * strlen(latin1) + 2 - skipped});
        assert_string_equal(reading.problems, "");
        assert_string_equal(reading.json, read_text(*state, clean).json);
    }
}

/* uchardet misreads the first, and ICU the second. */
static void short_utf8_is_never_taken_for_another_encoding(void **state) {
    const char *const stems[] = {"Café? 0", "2² and 2³ 0"};
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        Reading reading = read_text(
            *state, arena_printf(*state, "Question,A,B,Correct\n%s,yes,no,A\n", stems[i]));
        assert_string_equal(reading.problems, "");
        assert_string_equal(question_at(&reading, 0)->stem, stems[i]);
    }
}

static void windows_1252_is_read_with_a_warning(void **state) {
    Reading reading = read_text(*state, BANK("\x93 caf\xE9 \x94", "\n"));
    assert_contains(reading.problems, "3: warning: the file is not UTF-8");
    assert_string_equal(question_at(&reading, 0)->stem, "“ café ”\n");
}

static void a_bad_byte_among_good_utf8_costs_only_its_question(void **state) {
    Reading reading = read_text(*state, BANK("café", "\n") "---\n" BANK("caf\xE9", "\n"));
    assert_string_equal(reading.problems,
                        "8: this line is not valid UTF-8; save the file as UTF-8\n");
    assert_string_equal(reading.json, read_text(*state, clean).json);
}

static void a_leading_comment_does_not_make_a_file_json(void **state) {
    Reading reading = read_text(*state, "// made by hand\nCaf\xE9? {=Yes ~No}\n");
    assert_string_equal(question_at(&reading, 0)->stem, "Café?");
    assert_contains(read_text(*state, "// mine\n{\"questions\": []}").problems, "comments are not");
}

static void a_derived_id_is_the_same_however_an_accent_is_encoded(void **state) {
    Reading composed = read_text(*state, clean);
    Reading decomposed = read_text(*state, BANK("cafe\xCC\x81", "\n"));
    assert_string_equal(question_at(&decomposed, 0)->id, question_at(&composed, 0)->id);
}

static void a_nul_byte_is_an_error_on_its_line(void **state) {
    static const char bytes[] = BANK("a\0b", "\n");
    Reading reading = read_input(*state, (InputFile){.bytes = bytes, .length = sizeof bytes - 1});
    assert_string_equal(reading.problems, "3: the NUL character is not allowed\n");
    assert_int_equal(reading.bank.questions.count, 0);
}

static void a_file_that_is_no_bank_says_what_it_is(void **state) {
    static const char archive[] = "PK\3\4\x14\0\0\0\x08\0";
    assert_contains(read_input(*state, (InputFile){.bytes = archive, .length = 10}).problems,
                    "this zip is damaged");
    static const char program[] = "\177ELF\2\1\1\0\0\0";
    assert_contains(read_input(*state, (InputFile){.bytes = program, .length = 10}).problems,
                    "1: this is not a text file");
    static const char locked[] = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\0\0\0\0";
    assert_contains(read_input(*state, (InputFile){.bytes = locked, .length = 16}).problems,
                    "locked with a password");
    assert_contains(read_text(*state, " \n").problems, "1: the file is empty");
    assert_contains(read_text(*state, "Dear diary").problems, "1: this is in no format");
    assert_contains(read_text(*state, "- stem: s").problems, "under the key 'questions'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_byte_order_mark_and_line_ends_change_nothing),
        TEST(utf16_is_read_in_either_order_with_or_without_its_mark),
        TEST(short_utf8_is_never_taken_for_another_encoding),
        TEST(windows_1252_is_read_with_a_warning),
        TEST(a_bad_byte_among_good_utf8_costs_only_its_question),
        TEST(a_leading_comment_does_not_make_a_file_json),
        TEST(a_derived_id_is_the_same_however_an_accent_is_encoded),
        TEST(a_nul_byte_is_an_error_on_its_line),
        TEST(a_file_that_is_no_bank_says_what_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <glob.h>
#include <regex.h>

#include "common/known_labs.h"
#include "core/bank/bank_check.h"
#include "core/base/text.h"
#include "core/labs/lab.h"
#include "tests/unit/core/reading.h"

static Reading read_starter_bank(Arena *arena) {
    Reading reading = {.diagnostics = {.arena = arena}};
    Labs labs = known_labs_shipped(arena);
    glob_t paths;
    assert_int_equal(glob(ASSAY_SOURCE_DIR "/content/*/*.yaml", 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        InputFile file = {.name = arena_copy(arena, paths.gl_pathv[i] + sizeof ASSAY_SOURCE_DIR)};
        file.bytes = test_read_source_file(arena, file.name);
        file.length = strlen(file.bytes);
        file.labs = &labs;
        format_read(arena, NULL, &file, &reading.bank, &reading.diagnostics);
    }
    globfree(&paths);
    bank_check_unique_ids(&reading.bank, &reading.diagnostics);
    bank_check_topics(&reading.bank, NULL, &reading.diagnostics);
    return reading;
}

static void the_starter_bank_has_no_error_and_no_warning(void **state) {
    Reading reading = read_starter_bank(*state);
    assert_string_equal(describe_problems(*state, &reading.diagnostics), "");
    assert_int_equal(reading.bank.exams.count, 4);
    assert_true(reading.bank.questions.count >= 500 && reading.bank.sets.count >= 9);
    assert_string_equal(question_at(&reading, 0)->id, "fp16-run-diverges");
}

static bool gives_its_reasons(const Question *task) {
    bool has_all = task->explanation != NULL;
    LIST_EACH (option, task->options) {
        bool needs_claim = option->correct && task->lab != NULL;
        has_all = has_all && option->why != NULL && (!needs_claim || option->claim != NULL);
    }
    LIST_EACH (mistake, task->mistakes) {
        has_all = has_all && mistake->why != NULL;
    }
    return has_all;
}

static void every_question_is_complete_and_honestly_labelled(void **state) {
    Reading reading = read_starter_bank(*state);
    LIST_EACH (question, reading.bank.questions) {
        bool complete = gives_its_reasons(question) && question->trap != NULL &&
                        question->topics.count > 0 && question->tags.count > 0 &&
                        (question->lab != NULL || question->sources.count > 0);
        LIST_EACH (step, question->steps) {
            complete = complete && gives_its_reasons(step);
        }
        if (!complete) {
            fail_msg("%s is incomplete", question->id);
        }
        assert_string_equal(question->author, "A language model");
        assert_null(question->reviewed_by);
    }
}

static void neither_length_nor_position_gives_the_key_away(void **state) {
    Reading reading = read_starter_bank(*state);
    size_t singles = 0;
    size_t longest = 0;
    size_t shortest = 0;
    size_t at_position[4] = {0};
    LIST_EACH (question, reading.bank.questions) {
        if (question->kind != KIND_SINGLE) {
            continue;
        }
        const Option *widest = question->options.items;
        const Option *narrowest = widest;
        LIST_EACH (option, question->options) {
            widest = strlen(option->text) > strlen(widest->text) ? option : widest;
            narrowest = strlen(option->text) < strlen(narrowest->text) ? option : narrowest;
            at_position[(size_t)(option - question->options.items) % 4] += option->correct;
        }
        singles++;
        longest += widest->correct;
        shortest += narrowest->correct;
    }
    assert_true(longest * 100 <= singles * 35);
    assert_true(shortest * 100 >= singles * 15);
    for (size_t i = 0; i < COUNT_OF(at_position); i++) {
        assert_true(at_position[i] * 100 <= singles * 35);
    }
}

static void absolute_words_are_not_kept_for_distractors(void **state) {
    Reading reading = read_starter_bank(*state);
    regex_t absolute;
    assert_int_equal(regcomp(&absolute,
                             "\\b(always|never|only|all|every|none|cannot|must|no|any|entirely|"
                             "completely|guarantees?)\\b",
                             REG_EXTENDED | REG_ICASE | REG_NOSUB),
                     0);
    double options[2] = {0}; /* by whether they are correct */
    double absolutes[2] = {0};
    LIST_EACH (question, reading.bank.questions) {
        if (!question_is_choice(question)) {
            continue;
        }
        LIST_EACH (option, question->options) {
            options[option->correct]++;
            absolutes[option->correct] += regexec(&absolute, option->text, 0, NULL, 0) == 0;
        }
    }
    regfree(&absolute);
    assert_near(absolutes[true] / options[true], absolutes[false] / options[false], 0.04);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_starter_bank_has_no_error_and_no_warning),
        TEST(every_question_is_complete_and_honestly_labelled),
        TEST(neither_length_nor_position_gives_the_key_away),
        TEST(absolute_words_are_not_kept_for_distractors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

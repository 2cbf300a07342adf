#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/learning/replay.h"
#include "tests/unit/support/test.h"

#define HEADER "learner,item,topic,correct\n"

static AnswerLog read_log(Arena *arena, const char *text) {
    AnswerLog log;
    Error error;
    if (!answer_log_read(arena, "log.csv", text, strlen(text), &log, &error)) {
        fail_msg("%s", error.message);
    }
    return log;
}

static Replay replay_text(Arena *arena, const char *text, double guess) {
    AnswerLog log = read_log(arena, text);
    return replay_log(arena, &log, guess);
}

/* The reference is a Gaussian filter with no heavy tails, so its predictions are near, not equal.
 */
static void real_first_attempts_are_ranked_well_and_calibrated(void **state) {
    Replay replay =
        replay_text(*state, test_read_reference_file(*state, "learning/log_spanish.csv"), 0);
    assert_int_equal(replay.rows.count, 103561);
    assert_int_equal(replay.first_attempts.count, 14413);
    assert_true(metrics_auc(*state, &replay.first_attempts) >= 0.775);
    assert_true(metrics_log_loss(&replay.first_attempts) <= 0.565);
    assert_true(metrics_calibration_error(&replay.first_attempts) <= 0.02);

    const char *text = test_read_reference_file(*state, "learning/log_spanish_expected.csv");
    size_t checked = 0;
    double distance = 0;
    for (const char *line = strchr(text, '\n'); line != NULL && line[1] != '\0';
         line = strchr(line + 1, '\n')) {
        char *comma;
        size_t row = strtoul(line, &comma, 10);
        assert_true(row < replay.rows.count);
        distance += fabs(replay.rows.items[row].chance - strtod(comma + 1, NULL));
        checked++;
    }
    assert_int_equal(checked, 1333);
    assert_near(distance / (double)checked, 0, 0.025);
}

static void a_repeat_is_predicted_but_teaches_nothing(void **state) {
    Replay plain = replay_text(*state, HEADER "a,1,t,0\na,2,t,1\nb,1,t,1\n", 0.25);
    Replay repeated =
        replay_text(*state, HEADER "a,1,t,0\na,1,t,1\na,1,u,1\na,2,t,1\nb,1,t,1\n", 0.25);
    assert_int_equal(repeated.rows.count, 5);
    assert_int_equal(repeated.first_attempts.count, 3);
    assert_near(repeated.rows.items[0].chance, 0.62, 0.005);
    assert_true(repeated.rows.items[1].chance < repeated.rows.items[0].chance);
    LIST_EACH (first, repeated.first_attempts) {
        assert_near(first->chance, plain.rows.items[first - repeated.first_attempts.items].chance,
                    0);
    }
}

static void the_measures_match_a_worked_example(void **state) {
    Outcome items[] = {{0.8, true}, {0.25, false}, {1, true}, {0.8, false}, {0.21, true}};
    Outcomes outcomes = {items, COUNT_OF(items), COUNT_OF(items)};
    assert_near(metrics_auc(*state, &outcomes), (1.5 + 2 + 0) / 6, 1e-12);
    assert_near(metrics_log_loss(&outcomes), -log(0.8 * 0.75 * 0.2 * 0.21) / 5, 1e-12);
    assert_near(metrics_brier_score(&outcomes), (0.04 + 0.0625 + 0.64 + 0.6241) / 5, 1e-12);
    assert_near(metrics_calibration_error(&outcomes), (0.6 + 0.54) / 5, 1e-12);

    Outcomes wrongly_sure = {&(Outcome){1, false}, 1, 1};
    assert_true(isfinite(metrics_log_loss(&wrongly_sure)));
    assert_true(isnan(metrics_auc(*state, &wrongly_sure)));
    assert_true(isnan(metrics_auc(*state, &(Outcomes){0})));
}

static void a_log_may_come_as_a_spreadsheet_saves_it(void **state) {
    AnswerLog log = read_log(*state, "\xEF\xBB\xBF"
                                     "Correct,note,topic, item,learner\r\n"
                                     "1,\"two\r\nlines\",t,7,\"a, b\"\r\n\r\n0,,t,8,c");
    assert_int_equal(log.count, 2);
    assert_string_equal(log.items[0].learner, "a, b");
    assert_string_equal(log.items[0].item, "7");
    assert_string_equal(log.items[0].topic, "t");
    assert_true(log.items[0].correct && !log.items[1].correct);
}

static void a_fault_is_named_with_its_line(void **state) {
    static const char *const cases[][2] = {
        {"", "log.csv:1: the file is empty"},
        {"learner,item,correct\n", "log.csv:1: there is no 'topic' column"},
        {"\nlearner,item,item,topic,correct", "log.csv:2: there is more than one 'item' column"},
        {HEADER "a,1,t,1\r\n\r\na,2,t\r\n",
         "log.csv:4: this row has 3 cells, but the header has 4"},
        {HEADER "a,1,t,1\ra,2,t,1,1", "log.csv:3: this row has 5 cells"},
        {HEADER "\"a\nb\",1,t,1\na,2,t,0.5\na,3,t,1\n", "log.csv:4: 'correct' must be 1 or 0"},
        {HEADER "a,,t,1\n", "log.csv:2: 'item' is empty"},
        {HEADER "a,\"1,t,1\nb,1,t,1\n", "log.csv:2: a cell that holds a quote"},
        {HEADER "a,1\",t,1\n", "log.csv:2: a cell that holds a quote"},
        {HEADER "\xFF,1,t,1\n", "log.csv:2: this row is not UTF-8 text"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        AnswerLog log;
        Error error;
        const char *text = cases[i][0];
        assert_false(answer_log_read(*state, "log.csv", text, strlen(text), &log, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(real_first_attempts_are_ranked_well_and_calibrated),
        TEST(a_repeat_is_predicted_but_teaches_nothing),
        TEST(the_measures_match_a_worked_example),
        TEST(a_log_may_come_as_a_spreadsheet_saves_it),
        TEST(a_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

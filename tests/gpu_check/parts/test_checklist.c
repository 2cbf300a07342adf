#include <signal.h>
#include <sys/stat.h>

#include "tests/gpu_check/check_fixture.h"

static bool pass(Arena *arena, const void *name, Error *error) {
    (void)arena, (void)error;
    fputs("a library's chatter, with no end of line", stdout);
    checklist_send(MARK_PASSED, name, "");
    return true;
}

static bool pass_then_raise(Arena *arena, const void *signal, Error *error) {
    return pass(arena, "before", error) && raise(*(const int *)signal) == 0;
}

static bool refuse(Arena *arena, const void *task, Error *error) {
    (void)arena, (void)task;
    return error_set(error, "the card is on fire");
}

static bool is_set(const json_t *report, const char *key) {
    return json_is_true(json_object_get(report, key));
}

static void a_step_that_crashes_or_fails_keeps_what_it_found_and_stops_no_other(void **state) {
    Checklist list = start_list(*state, 600);
    checklist_run_step(&list, "crash", pass_then_raise, &(int){SIGKILL});
    checklist_run_step(&list, "fail", refuse, NULL);
    checklist_run_step(&list, "last", pass, "after");
    assert_string_equal(finding(&list, "before"), "passed: ");
    assert_contains(finding(&list, "crash"), "FAILED: it was killed by signal 9");
    assert_string_equal(finding(&list, "fail"), "FAILED: the card is on fire");
    assert_string_equal(finding(&list, "after"), "passed: ");
    assert_int_equal(finish(&list).code, EXIT_FAILED);
    assert_false(is_set(saved_report(&list), "passed"));
}

static void a_step_that_hangs_is_stopped_and_the_next_one_runs(void **state) {
    Checklist list = start_list(*state, 2);
    checklist_run_step(&list, "hang", pass_then_raise, &(int){SIGSTOP});
    assert_contains(finding(&list, "hang"), "FAILED: it was stopped at its time limit");
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    list.seconds = 600; /* so that a slow machine cannot fail the rest */
    checklist_run_step(&list, "last", pass, "after");
    assert_string_equal(finding(&list, "after"), "passed: ");
}

static void a_step_gets_a_fifth_of_the_time_or_what_is_left(void **state) {
    Checklist list = checklist_create(*state, clock_seconds(), 1e6);
    checklist_begin_part(&list, "Steps");
    assert_true(checklist_next_step(&list, "first") == 2e5);
    list.started -= 9e5;
    assert_in_range(checklist_next_step(&list, "last"), 9e4, 1e5);
    checklist_fail_step(&list, "broken", "it crashed");
    assert_string_equal(finding(&list, "broken"), "FAILED: it crashed");
    list.started -= 1e5;
    checklist_fail_step(&list, "last", "it was stopped");
    assert_contains(finding(&list, "last"), "missed: the time was used up");
}

static void a_step_for_which_no_time_is_left_is_missed_and_fails_the_run(void **state) {
    Checklist list = start_list(*state, 600);
    checklist_add(&list, MARK_PASSED, "first", "");
    list.started -= 601;
    checklist_run_step(&list, "late", pass, "it ran");
    assert_contains(finding(&list, "late"), "missed: the time was used up");
    Outcome end = finish(&list);
    assert_int_equal(end.code, EXIT_FAILED);
    assert_contains(end.output, "NOT RUN, and should have been (1)\n  late\n");
    assert_false(is_set(saved_report(&list), "complete"));
}

static void what_the_machine_cannot_do_is_listed_at_the_end_and_is_no_failure(void **state) {
    Checklist list = start_list(*state, 600);
    checklist_add(&list, MARK_EXCUSED, "FP8", "too old");
    checklist_add(&list, MARK_EXCUSED, "BF16", "too old");
    assert_int_equal(finish(&list).code, EXIT_FAILED); /* nothing has passed */
    checklist_add(&list, MARK_PASSED, "FP16", "");
    Outcome end = finish(&list);
    assert_int_equal(end.code, EXIT_DONE);
    assert_contains(end.output, "NOT RUN, because this machine cannot (2)\n  FP8; BF16\n");
}

static void a_run_that_is_cut_short_leaves_its_results_and_no_pass(void **state) {
    Checklist list = start_list(*state, 600);
    checklist_add(&list, MARK_PASSED, "first", "");
    json_array_append_new(list.results, json_object());
    checklist_next_step(&list, "second");
    const json_t *report = saved_report(&list);
    assert_int_equal(json_array_size(json_object_get(report, "results")), 1);
    assert_false(is_set(report, "finished") || is_set(report, "passed"));
}

static void a_report_is_written_through_a_link_and_a_bad_path_is_named(void **state) {
    const char *folder = make_scratch(*state);
    const char *link = arena_printf(*state, "%s/link", folder);
    assert_int_equal(symlink(put_file(*state, folder, "target", ""), link), 0);
    Checklist list = checklist_create(*state, clock_seconds(), 600);
    Error error;
    assert_false(checklist_open_report(&list, folder, "cuda", "A card", &error));
    assert_contains(error.message, "Is a directory");
    assert_true(checklist_open_report(&list, link, "cuda", "A card", &error));
    finish(&list);
    struct stat status;
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(is_set(saved_report(&list), "finished"));
}

static void every_earlier_report_is_kept(void **state) {
    const char *folder = make_scratch(*state);
    const char *path = put_file(*state, folder, "report", "second");
    put_file(*state, folder, "report.1", "first");
    Checklist list = checklist_create(*state, clock_seconds(), 600);
    Error error;
    assert_true(checklist_open_report(&list, path, "cuda", "A card", &error));
    assert_string_equal(file_read_line(*state, arena_printf(*state, "%s.1", path), &error),
                        "first");
    assert_string_equal(file_read_line(*state, arena_printf(*state, "%s.2", path), &error),
                        "second");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_step_that_crashes_or_fails_keeps_what_it_found_and_stops_no_other),
        TEST(a_step_that_hangs_is_stopped_and_the_next_one_runs),
        TEST(a_step_gets_a_fifth_of_the_time_or_what_is_left),
        TEST(a_step_for_which_no_time_is_left_is_missed_and_fails_the_run),
        TEST(what_the_machine_cannot_do_is_listed_at_the_end_and_is_no_failure),
        TEST(a_run_that_is_cut_short_leaves_its_results_and_no_pass),
        TEST(a_report_is_written_through_a_link_and_a_bad_path_is_named),
        TEST(every_earlier_report_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

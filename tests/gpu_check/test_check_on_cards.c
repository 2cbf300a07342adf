/* gpu-check's parts over the stand-ins, posing as one card or another. */
#include "gpu_runner/check/parts/evidence.h"
#include "gpu_runner/check/parts/speed.h"
#include "tests/cuda/backend_fixture.h"
#include "tests/gpu_check/check_fixture.h"

static Checklist time_products(Arena *arena) {
    lab_backend_choice = "cuda";
    Checklist list = start_list(arena, 600);
    speed_time_ours(&list, &(SpeedTest){.side = 64, .is_gpu = true});
    return list;
}

/* The two labs that time the card, small. */
static Checklist record_timings(Arena *arena) {
    lab_backend_choice = "cuda";
    Recordings plan = {0};
    recording_add(arena, &plan, lab_find(&all_labs, "precision", &(Error){0}),
                  arena_json(arena, json_pack("{s:i}", "size", 64)));
    recording_add(arena, &plan, lab_find(&all_labs, "sparsity", &(Error){0}),
                  arena_json(arena, json_pack("{s:i, s:i, s:i, s:i}", "steps", 10, "retrain_steps",
                                              2, "width", 16, "size", 128)));
    Checklist list = start_list(arena, 1200);
    evidence_record(&list, plan, true);
    assert_int_equal(json_array_size(list.results), 2);
    return list;
}

static void a_card_without_bf16_is_timed_in_the_formats_that_it_has(void **state) {
    pose_as(75);
    Checklist list = time_products(*state);
    assert_contains(finding(&list, "BF16 at 64³"), "not run: not supported here: BF16 needs");
    assert_contains(finding(&list, "FP16 at 64³"), "passed: ");
    assert_int_equal(json_array_size(json_object_get(list.report, "speed")), 2);
    assert_int_equal(finish(&list).code, EXIT_DONE);

    list = record_timings(*state);
    assert_true(list.counts[MARK_EXCUSED] > 0);
    assert_int_equal(finish(&list).code, EXIT_DONE);
}

static void a_card_with_every_format_misses_nothing(void **state) {
    assert_int_equal(time_products(*state).counts[MARK_PASSED], 5);
    assert_int_equal(record_timings(*state).counts[MARK_MISSED], 0);
}

static void a_busy_card_is_a_miss_and_no_pass(void **state) {
    pose_as(90)->is_busy = true;
    Checklist list = time_products(*state);
    assert_contains(finding(&list, "BF16 at 64³"), "missed: the GPU is busy");
    list = record_timings(*state);
    assert_contains(finding(&list, "part of precision size=64"), "missed: the GPU is busy");
    assert_int_equal(finish(&list).code, EXIT_FAILED);
}

static void what_ran_on_the_host_is_not_among_a_cards_results(void **state) {
    lab_backend_choice = "cuda";
    Recordings plan = {0};
    recording_add(
        *state, &plan, lab_find(&all_labs, "evaluation", &(Error){0}),
        arena_json(*state, json_pack("{s:s, s:f}", "study", "threshold", "effort", 0.001)));
    Checklist list = start_list(*state, 600);
    evidence_record(&list, plan, true);
    assert_contains(finding(&list, plan.items[0].title), "It ran on the host");
    assert_int_equal(json_array_size(list.results), 0);
}

static void record_refuses_a_stand_in(void **state) {
    Outcome run = assay_lab_reading(*state, "record -",
                                    "questions:\n- {id: q, stem: 'Which?', lab: {name: precision},"
                                    " options: [{text: This, correct: true}, {text: That}]}\n");
    assert_int_equal(run.code, EXIT_FAILED);
    assert_contains(run.errors, "is a stand-in for tests");
    assert_string_equal(run.output, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CARD_TEST(a_card_without_bf16_is_timed_in_the_formats_that_it_has),
        CARD_TEST(a_card_with_every_format_misses_nothing),
        CARD_TEST(a_busy_card_is_a_miss_and_no_pass),
        CARD_TEST(what_ran_on_the_host_is_not_among_a_cards_results),
        CARD_TEST(record_refuses_a_stand_in),
    };
    return cmocka_run_group_tests(tests, load_cuda_backend, NULL);
}

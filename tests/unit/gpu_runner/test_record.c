#include "common/clock.h"
#include "core/base/json.h"
#include "core/labs/result_check.h"
#include "tests/unit/gpu_runner/command_fixture.h"

/* A bank with a question for each `lab:` value. */
static const char *bank_of(Arena *arena, const char *const *labs) {
    const char *text = "questions:\n";
    for (size_t i = 0; labs[i] != NULL; i++) {
        text = arena_printf(arena,
                            "%s- {id: q%zu, stem: 'Which?', lab: %s,\n"
                            "   options: [{text: This, correct: true}, {text: That}]}\n",
                            text, i, labs[i]);
    }
    return text;
}

#define RECORD(flags, ...)                                                                         \
    assay_lab_reading(*state, "record - " flags,                                                   \
                      bank_of(*state, (const char *[]){__VA_ARGS__, NULL}))

static const char tiny_precision[] = "{name: precision, params: {size: 16}}";

static const json_t *results_of(Arena *arena, Outcome run) {
    Error error;
    const json_t *file = json_parse(arena, run.output, strlen(run.output), &error);
    assert_non_null(file);
    return json_object_get(file, "results");
}

static void questions_that_differ_only_in_spelling_share_one_dated_result(void **state) {
    const char *before = clock_timestamp(*state);
    Outcome run =
        RECORD("--backend cpu", "{name: loss-scaling, params: {steps: 10}}",
               "{name: loss-scaling, params: {growth_interval: 20, steps: 1e1}}", tiny_precision);
    assert_int_equal(run.code, EXIT_DONE);
    assert_contains(run.errors, "Recording 1 of 2: loss-scaling steps=10\n");
    const json_t *results = results_of(*state, run);
    assert_int_equal(json_array_size(results), 2);

    const json_t *result = json_array_get(results, 1);
    Error error;
    assert_true(lab_result_check(lab_find(&all_labs, "precision", &error),
                                 json_object_get(result, "params"), &lab_default_seeds, result,
                                 &error));
    const char *date = json_member_text(json_object_get(result, "provenance"), "measured_at");
    assert_true(strcmp(before, date) <= 0 && strcmp(date, clock_timestamp(*state)) <= 0);
}

static void an_experiment_that_fails_loses_no_other(void **state) {
    Outcome run =
        RECORD("--backend cpu --device-memory-mb 1", "{name: loss-scaling}", tiny_precision);
    assert_int_equal(run.code, EXIT_FAILED);
    assert_contains(run.errors, "NOT RECORDED: loss-scaling: ");
    assert_contains(run.errors, "capped at 1.0 MB");
    assert_int_equal(json_array_size(results_of(*state, run)), 1);
}

static void an_invalid_question_is_named_and_the_rest_are_recorded(void **state) {
    Outcome run = RECORD("--backend cpu", "{name: alchemy}", "{name: precision, params: {size: 1}}",
                         tiny_precision);
    assert_int_equal(run.code, EXIT_FAILED);
    assert_contains(run.errors, "<stdin>:2: ");
    assert_contains(run.errors, "<stdin>:4: ");
    assert_int_equal(json_array_size(results_of(*state, run)), 1);
}

static void with_no_file_or_no_back_end_nothing_is_printed(void **state) {
    Outcome missing = assay_lab(*state, "record no-such-file.yaml");
    assert_int_equal(missing.code, EXIT_FAILED);
    assert_contains(missing.errors, "assay-lab: cannot read no-such-file.yaml");
    assert_string_equal(missing.output, "");

    Outcome no_gpu = RECORD("--backend cuda", tiny_precision);
    assert_int_equal(no_gpu.code, EXIT_FAILED);
    assert_contains(no_gpu.errors, "no cuda back end");
    assert_string_equal(no_gpu.output, "");
}

static Outcome judge(Arena *arena, const char *flags, const char *key, const char *wrong) {
    const char *bank =
        arena_printf(arena,
                     "questions:\n- {id: q, stem: 'Which?', lab: %s, options: [\n"
                     "   {text: This, correct: true, claim: %s}, {text: That, claim: %s}]}\n",
                     tiny_precision, key, wrong);
    return assay_lab_reading(arena, arena_printf(arena, "judge - --backend cpu %s", flags), bank);
}

static void judge_fails_only_for_a_verdict_that_goes_against_the_key(void **state) {
    const char *truth = "bf16.relative_error > fp16.relative_error";
    Outcome sound = judge(*state, "--lab precision", truth, "fp16.tflops < 1");
    assert_int_equal(sound.code, EXIT_DONE);
    assert_contains(sound.output, "holds    key   q: bf16.relative_error >");
    assert_contains(sound.output,
                    "untested wrong q: fp16.tflops < 1\n  fp16.tflops was not measured");
    assert_contains(sound.output, "claims: 1. Tested: 1. Unexpected verdicts: 0.");

    Outcome disputed = judge(*state, "--seed-count 1", "fp16.relative_error > 1", truth);
    assert_int_equal(disputed.code, EXIT_FAILED);
    assert_contains(disputed.output, "UNEXPECTED, with {\"fp16.relative_error\":[0.000");
    assert_contains(disputed.output, "Unexpected verdicts: 2.");

    assert_contains(judge(*state, "--lab warmup", truth, truth).output, "with claims: 0.");
    assert_contains(judge(*state, "--lab alchemy", truth, truth).errors, "no lab 'alchemy'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(judge_fails_only_for_a_verdict_that_goes_against_the_key),
        TEST(questions_that_differ_only_in_spelling_share_one_dated_result),
        TEST(an_experiment_that_fails_loses_no_other),
        TEST(an_invalid_question_is_named_and_the_rest_are_recorded),
        TEST(with_no_file_or_no_back_end_nothing_is_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

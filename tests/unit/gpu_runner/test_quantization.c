#include "core/labs/quantization.h"
#include "gpu_runner/labs/quantization/rounding.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

static const json_t *run_study(Arena *arena, const char *study, const char *more) {
    const char *params = arena_printf(arena, "{\"study\":\"%s\",\"width\":64%s}", study, more);
    return run_lab(arena, plan_run(arena, &quantization_lab, params));
}

static double ratio(const json_t *result, const char *name, const char *other) {
    return metric(result, name) / metric(result, other);
}

/* The ranges are those of a PyTorch version of the same layer. */
static void with_no_outliers_the_errors_are_pytorchs(void **state) {
    const json_t *result = run_lab(*state, plan_run(*state, &quantization_lab, "{\"outliers\":1}"));
    assert_between(metric(result, "w8.relative_error"), 0.0065, 0.0075);
    assert_between(metric(result, "w8a8.relative_error"), 0.0115, 0.014);
    assert_between(metric(result, "smoothquant.relative_error"), 0.012, 0.0145);
    assert_between(metric(result, "w4.relative_error"), 0.123, 0.129);
    assert_between(metric(result, "w4_grouped.relative_error"), 0.095, 0.099);
    assert_between(metric(result, "awq.relative_error"), 0.095, 0.099);
    assert_between(metric(result, "gptq.relative_error"), 0.06, 0.068);
    assert_contains(finding(result, "smoothquant.relative_error"), "is close to");
    assert_contains(finding(result, "awq.relative_error"), "is close to");
}

static void smoothquant_and_awq_repair_what_outliers_break(void **state) {
    const json_t *result = run_study(*state, "methods", "");
    assert_true(ratio(result, "w8a8.relative_error", "w8.relative_error") > 4);
    assert_true(ratio(result, "smoothquant.relative_error", "w8a8.relative_error") < 0.4);
    assert_true(ratio(result, "awq.relative_error", "w4_grouped.relative_error") < 0.6);
    assert_true(ratio(result, "awq_by_weight.relative_error", "w4_grouped.relative_error") > 0.9);
    assert_contains(finding(result, "awq.relative_error"), "is below");
}

static void gptq_and_sparsegpt_gain_nothing_from_independent_inputs(void **state) {
    const char *independent = ",\"outliers\":1,\"correlation\":0";
    const json_t *result = run_study(*state, "methods", independent);
    assert_between(ratio(result, "gptq.relative_error", "w4.relative_error"), 1, 1.15);
    result = run_study(*state, "pruning", independent);
    assert_between(ratio(result, "sparsegpt.relative_error", "magnitude.relative_error"), 1, 1.15);
    result = run_study(*state, "pruning", ",\"outliers\":1");
    assert_true(ratio(result, "sparsegpt.relative_error", "magnitude.relative_error") < 0.8);
}

static void each_harm_goes_with_its_cause(void **state) {
    static const struct {
        const char *study, *harmed, *spared, *no_cause;
    } cases[] = {
        {"granularity", "per_tensor.relative_error", "per_channel.relative_error", "outliers\":1"},
        {"calibration", "more_noise.relative_error", "typical.relative_error", "outliers\":1"},
        {"clipping", "max.typical_error", "percentile.typical_error", "outliers\":1"},
        {"formats", "e4m3.value_error", "mxfp8.value_error", "decades\":0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const json_t *with = run_study(*state, cases[i].study, "");
        const json_t *without =
            run_study(*state, cases[i].study, arena_printf(*state, ",\"%s", cases[i].no_cause));
        assert_true(ratio(with, cases[i].harmed, cases[i].spared) > 3);
        assert_between(ratio(without, cases[i].harmed, cases[i].spared), 0.6, 1.7);
    }
}

static void fine_tuning_through_the_rounding_beats_ptq_but_one_step_of_it_does_not(void **state) {
    const json_t *result = run_study(*state, "training", ",\"steps\":60");
    assert_true(ratio(result, "qat.extra_loss", "ptq.extra_loss") < 0.8);
    result = run_study(*state, "training", ",\"steps\":1");
    assert_near(metric(result, "qat.extra_loss"), metric(result, "ptq_tuned.extra_loss"), 0.003);
}

static void fp4_rounds_as_the_reference_table_does(void **state) {
    static const float levels[] = {0, 0.5F, 1, 1.5F, 2, 3, 4, 6};
    const char *table = test_read_source_file(*state, "tests/data/numerics/formats.tsv");
    size_t checked = 0;
    for (const char *line = strchr(table, '\n'); line[1] != '\0'; line = strchr(line + 1, '\n')) {
        char *rest;
        float value = float_from_bits((uint32_t)strtoul(line, &rest, 16));
        unsigned long code = 0;
        for (int column = 0; column < 5; column++) { /* the fifth after FP32 is e2m1fn */
            code = strtoul(rest, &rest, 16);
        }
        if (!isnan(value)) {
            assert_near(round_value(value, LEVELS_E2M1, 6), levels[code % 8] * (code < 8 ? 1 : -1),
                        0);
            checked++;
        }
    }
    assert_true(checked > 100);
}

static void a_power_of_two_scale_never_clips_and_leaves_zeros_alone(void **state) {
    float values[] = {7, 3, 0, 0};
    HostMatrix rounded = matrix_rounded(*state, (HostMatrix){2, 2, values},
                                        (Rounding){2, LEVELS_E2M1, SCALE_POWER_OF_TWO});
    const float expected[] = {8, 3, 0, 0}; /* with a scale of 2, 3.5 goes to the even level, 4 */
    assert_memory_equal(rounded.values, expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(with_no_outliers_the_errors_are_pytorchs),
        TEST(smoothquant_and_awq_repair_what_outliers_break),
        TEST(gptq_and_sparsegpt_gain_nothing_from_independent_inputs),
        TEST(each_harm_goes_with_its_cause),
        TEST(fine_tuning_through_the_rounding_beats_ptq_but_one_step_of_it_does_not),
        TEST(fp4_rounds_as_the_reference_table_does),
        TEST(a_power_of_two_scale_never_clips_and_leaves_zeros_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

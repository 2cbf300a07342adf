#include "core/labs/roofline.h"
#include "tests/unit/gpu_runner/clockwork_gpu.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

static json_t *on_cpu(Arena *arena, const char *params) {
    return run_lab(arena, plan_run(arena, &roofline_lab, params));
}

static json_t *on_clockwork(Arena *arena, const char *params, double start_s, int idle_checks) {
    Backend gpu = clockwork_gpu();
    clockwork.start_s = start_s;
    clockwork.idle_checks = idle_checks;
    LabRun run = plan_run(arena, &roofline_lab, params);
    run.backend = &gpu;
    return run_lab(arena, run);
}

static void a_batch_raises_the_intensity_and_a_cpu_times_nothing(void **state) {
    const json_t *result = on_cpu(*state, "{}");
    assert_near(metric(result, "one_row.flops"), 2 * 8192 * 8192, 0);
    assert_near(metric(result, "one_row.bytes"), 2 * 8192 * (8192 + 2), 0);
    assert_near(metric(result, "one_batch.intensity"), 819.2, 1e-9);
    assert_string_equal(why_not_run(result, "one_batch.tflops"), "needs a GPU");
    assert_null(find_item(result, "charts", "id", "roofline"));

    result = on_cpu(*state, "{\"batch\":1}");
    assert_contains(finding(result, "one_batch.intensity"), "is 1 times one row's");
}

static void fusion_saves_traffic_and_launches_but_no_arithmetic(void **state) {
    const json_t *result = on_cpu(*state, "{\"study\":\"fusion\",\"width\":64}");
    assert_near(metric(result, "separate.bytes"), 4 * (7 * 4096 + 64), 0);
    assert_near(metric(result, "fused.bytes"), 4 * (3 * 4096 + 64), 0);
    assert_near(metric(result, "separate.launches"), 3, 0);
    assert_near(metric(result, "fused.launches"), 1, 0);
    assert_near(metric(result, "fused.flops"), metric(result, "separate.flops"), 0);
}

static void a_call_for_each_row_is_slower_only_if_a_call_has_a_cost(void **state) {
    const char *params = "{\"study\":\"rows\",\"batch\":4}";
    const json_t *result = on_clockwork(*state, params, 0.01, 100);
    assert_near(metric(result, "per_row.copies"), 8, 0);
    assert_near(metric(result, "per_row.microseconds") / metric(result, "all_rows.microseconds"), 4,
                0.01);
    result = on_clockwork(*state, params, 0, 100);
    assert_contains(finding(result, "all_rows.microseconds"), "is 1 times that with one call");
}

static void a_gpu_draws_the_roofline_unless_it_becomes_busy(void **state) {
    const char *params = "{\"width\":64,\"batch\":2}";
    const json_t *result = on_clockwork(*state, params, 0.01, 100);
    double seconds = 0.01 + 2 * 2 * 4096 / 8e9;
    assert_near(metric(result, "one_batch.microseconds"), seconds * 1e6, 0.01);
    assert_near(metric(result, "one_batch.tflops") * 1e12, 2 * 2 * 4096 / seconds, 10);
    assert_near(metric(result, "one_batch.bandwidth") * 1e9, 2 * (4096 + 256) / seconds, 10);
    assert_int_equal(
        json_array_size(json_object_get(find_item(result, "series", "chart", "roofline"), "x")), 4);

    result = on_clockwork(*state, params, 0.01, 2);
    assert_string_equal(why_not_run(result, "one_batch.microseconds"), "the card is busy");
    assert_null(find_item(result, "charts", "id", "roofline"));
}

static void the_order_of_terms_changes_a_sum_only_if_it_is_rounded(void **state) {
    const json_t *result = on_cpu(*state, "{\"study\":\"order\",\"batch\":2}");
    assert_near(metric(result, "repeated.changed"), 0, 0);
    assert_between(metric(result, "reordered.changed"), 0.3, 1);
    assert_between(metric(result, "reordered.largest_change"), 1e-8, 1e-5);
    result = on_cpu(*state, "{\"study\":\"order\",\"batch\":2,\"values\":\"integers\"}");
    assert_near(metric(result, "reordered.changed"), 0, 0);
    assert_near(metric(result, "batched.changed"), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_batch_raises_the_intensity_and_a_cpu_times_nothing),
        TEST(fusion_saves_traffic_and_launches_but_no_arithmetic),
        TEST(a_call_for_each_row_is_slower_only_if_a_call_has_a_cost),
        TEST(a_gpu_draws_the_roofline_unless_it_becomes_busy),
        TEST(the_order_of_terms_changes_a_sum_only_if_it_is_rounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

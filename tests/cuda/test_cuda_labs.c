/* Every lab, small, on the cuda back end. */
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/result_check.h"
#include "gpu_runner/labs/experiment.h"
#include "tests/cuda/backend_fixture.h"
#include "tests/unit/gpu_runner/command_fixture.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

static const LabSeeds one_seed = {{1}, 1};

static const struct {
    const char *lab;
    const char *params;
} small_jobs[] = {
    {"loss-scaling", "{\"steps\": 10}"},
    {"precision", "{\"size\": 64}"},
    {"sparsity", "{\"steps\": 10, \"retrain_steps\": 2, \"width\": 16, \"size\": 128}"},
    {"warmup", "{\"steps\": 10, \"warmup_steps\": 3, \"batch\": 16, \"pretraining_steps\": 5}"},
    {"transformer", "{\"study\": \"loop\", \"steps\": 4}"},
    {"quantization", "{\"width\": 32}"},
    {"inference", "{\"new_tokens\": 4, \"training_steps\": 2}"},
    {"memory", "{\"layers\": 4, \"width\": 128, \"sequence_length\": 16, \"batch\": 1}"},
    {"roofline", "{\"width\": 64, \"batch\": 1}"},
    {"convolution", "{}"},
    {"evaluation", "{\"study\": \"threshold\", \"effort\": 0.001}"},
};

static json_t *small_params(Arena *arena, const Lab *lab) {
    Error error;
    for (size_t i = 0; i < COUNT_OF(small_jobs); i++) {
        const char *text = small_jobs[i].params;
        if (text_equal(small_jobs[i].lab, lab->name)) {
            return lab_resolve_params(arena, lab, json_parse(arena, text, strlen(text), &error),
                                      &error);
        }
    }
    fail_msg("there is no small job for %s", lab->name);
    return NULL;
}

static json_t *try_lab(Arena *arena, const char *name, const Backend *backend, Error *error) {
    const Lab *lab = lab_find(&all_labs, name, error);
    assert_non_null(lab);
    LabRun run = {lab, small_params(arena, lab), one_seed, backend, 1, NULL};
    assert_non_null(run.params);
    return experiment_run(arena, &run, error);
}

static json_t *run_small(Arena *arena, const char *name, const Backend *backend) {
    Error error;
    json_t *result = try_lab(arena, name, backend, &error);
    if (result == NULL) {
        fail_msg("%s on %s: %s", name, backend->name, error.message);
    }
    return result;
}

static bool read_metric(const json_t *result, const char *name, double *value) {
    const json_t *values = json_object_get(json_object_get(result, "metrics"), name);
    return json_to_measurement(json_array_get(values, 0), value);
}

static void assert_measured(const json_t *result, const char *name) {
    double value = 0;
    if (!read_metric(result, name, &value) || !(value > 0)) {
        fail_msg("%s has no positive value", name);
    }
}

static void assert_not_run(const json_t *result, const char *name, const char *cause) {
    assert_false(read_metric(result, name, &(double){0}));
    assert_contains(why_not_run(result, name), cause);
}

/* The two sum a product's terms in different orders, and training carries the difference on. */
static bool are_close(double one, double other) {
    return one == other || (isnan(one) && isnan(other)) ||
           fabs(one - other) <= 0.01 * fabs(other) + 1e-6;
}

static void assert_agrees(const json_t *on_cuda, const json_t *on_cpu) {
    size_t compared = 0;
    size_t different = 0;
    const char *name;
    json_t *values;
    json_object_foreach (json_object_get(on_cpu, "metrics"), name, values) {
        double expected = 0;
        double found = 0;
        assert_true(read_metric(on_cpu, name, &expected));
        compared++;
        assert_true(read_metric(on_cuda, name, &found));
        if (!are_close(found, expected)) {
            print_error("%s is %g on cuda and %g on the cpu\n", name, found, expected);
            different++;
        }
    }
    assert_true(compared >= 8);
    assert_int_equal(different, 0);
}

static void every_lab_agrees_with_the_cpu_and_none_passes_as_evidence(void **state) {
    for (size_t i = 0; i < all_labs.count; i++) {
        const Lab *lab = all_labs.items[i];
        if (lab->requires_gpu || lab->runs_on_host) {
            continue;
        }
        json_t *result = run_small(*state, lab->name, cuda);
        assert_agrees(result, run_small(*state, lab->name, &cpu_backend));
        Error error;
        if (text_equal(lab->name, "inference")) {
            assert_measured(result, "cached.milliseconds");
        }
        assert_false(lab_result_check(lab, small_params(*state, lab), &one_seed, result, &error));
        assert_contains(error.message, "came from a stand-in");
        assert_contains(json_member_text(json_object_get(result, "provenance"), "device"),
                        "stand-in");
    }
}

static void a_lab_that_uses_no_device_says_that_it_ran_on_the_cpu(void **state) {
    const json_t *provenance = json_object_get(run_small(*state, "evaluation", cuda), "provenance");
    assert_string_equal(json_member_text(provenance, "backend"), "cpu");
    assert_null(strstr(json_member_text(provenance, "device"), "stand-in"));
}

static void without_cudnn_a_convolution_job_says_what_to_install(void **state) {
    setenv("ASSAY_CUDNN", "/nowhere/libcudnn.so.9", true);
    Error error;
    assert_null(try_lab(*state, "convolution", cuda, &error));
    unsetenv("ASSAY_CUDNN");
    assert_contains(error.message, "install the package libcudnn9-cuda-");
    assert_contains(error.message, "/nowhere/libcudnn.so.9");
    assert_false(device_failure_may_pass());
}

static void roofline_times_every_kind_of_work_that_the_card_has(void **state) {
    static const char *const studies[][2] = {{"formats", "fp16_batch.microseconds"},
                                             {"rows", "per_row_half.microseconds"},
                                             {"grid", "few_blocks.bandwidth"}};
    pose_as(80);
    for (size_t i = 0; i < COUNT_OF(studies); i++) {
        LabRun run =
            plan_run(*state, lab_find(&all_labs, "roofline", &(Error){0}),
                     arena_printf(*state, "{\"study\": \"%s\", \"width\": 64, \"batch\": 1}",
                                  studies[i][0]));
        run.backend = cuda;
        const json_t *result = run_lab(*state, run);
        assert_measured(result, studies[i][1]);
        if (i == 0) {
            assert_not_run(result, "fp8_batch.microseconds", "capability 8.9");
        }
    }
}

static void what_a_card_cannot_do_is_under_not_run_with_the_reason(void **state) {
    pose_as(75);
    json_t *result = run_small(*state, "precision", cuda);
    assert_measured(result, "fp16.tflops");
    assert_not_run(result, "tf32.tflops", "capability 8.0");
    assert_not_run(result, "bf16.relative_error", "capability 8.0");
    result = run_small(*state, "sparsity", cuda);
    assert_measured(result, "two_four.retrained_loss");
    assert_not_run(result, "two_four.speedup", "capability 8.0");

    pose_as(80);
    result = run_small(*state, "precision", cuda);
    assert_measured(result, "bf16.tensor_cores");
    assert_not_run(result, "e4m3.tflops", "capability 8.9");
    assert_measured(run_small(*state, "sparsity", cuda), "two_four.speedup");
}

static void without_bf16_every_lab_still_runs_and_says_what_it_did(void **state) {
    pose_as(75);
    assert_not_run(run_small(*state, "loss-scaling", cuda), "bf16", "capability 8.0");
    const json_t *memory = run_small(*state, "memory", cuda);
    assert_measured(memory, "full.peak_bytes");
    assert_contains(json_to_text(*state, json_object_get(memory, "setup")), "products read FP16");
}

static void a_busy_card_gives_accuracy_but_no_timings(void **state) {
    pose_as(90)->is_busy = true;
    json_t *result = run_small(*state, "precision", cuda);
    assert_measured(result, "bf16.relative_error");
    assert_not_run(result, "bf16.tflops", "busy");
    assert_not_run(run_small(*state, "sparsity", cuda), "two_four.speedup", "busy");
    assert_not_run(run_small(*state, "inference", cuda), "cached.milliseconds", "busy");
}

static void a_wrong_product_stops_a_job_before_it_starts(void **state) {
    const Injection wrong[] = {INJECT_WRONG_PRODUCT, INJECT_WRONG_SPARSE_PRODUCT};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        pose_as(90);
        stand_in_inject(wrong[i], 0);
        Error error;
        assert_null(try_lab(*state, "sparsity", cuda, &error));
        assert_contains(error.message, "self-check");
    }
}

static void a_fault_in_mid_job_gives_no_result(void **state) {
    stand_in_inject(INJECT_LASTING_FAULT, 300);
    Error error;
    assert_null(try_lab(*state, "loss-scaling", cuda, &error));
    assert_contains(error.message, "cannot ");
    assert_true(device_failure_may_pass());
}

static void a_runner_cannot_offer_a_stand_in(void **state) {
    Outcome probe = assay_lab(*state, "probe --backend cuda");
    assert_int_equal(probe.code, EXIT_FAILED);
    assert_contains(probe.errors, "stand-in");
    assert_string_equal(probe.output, "");
}

static void a_cusparselt_that_fails_costs_only_the_speed_of_two_four(void **state) {
    const Injection failures[] = {INJECT_SPARSE_CANNOT_START, INJECT_SPARSE_INTERNAL_ERROR};
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        pose_as(90);
        stand_in_inject(failures[i], 0);
        assert_measured(run_small(*state, "precision", cuda), "bf16.tflops");
        assert_int_equal(stand_in_tally()->sparse_starts, 0);
        const json_t *result = run_small(*state, "sparsity", cuda);
        assert_measured(result, "two_four.retrained_loss");
        assert_measured(result, "dense.tflops");
        assert_not_run(result, "two_four.speedup", "cuSPARSELt cannot");
    }
}

static void sparsity_searches_once_for_each_shape(void **state) {
    run_small(*state, "sparsity", cuda);
    /* The self-check's two formats, the squares of 64 and 128, and 128 with 64 rows of inputs. */
    assert_int_equal(stand_in_tally()->searches, 5);
}

static void precision_splits_no_sum_behind_an_error(void **state) {
    const json_t *result = run_small(*state, "precision", cuda);
    assert_int_equal(stand_in_tally()->split_products, 0);
    assert_measured(result, "e4m3.accuracy_tensor_cores");
}

static void cusparselt_0_8_0_on_an_h100_is_named_beside_each_two_four_timing(void **state) {
    for (int minor = 7; minor <= 8; minor++) {
        Pose *pose = pose_as(90);
        pose->model = "H100";
        pose->sparse_minor = minor;
        const json_t *result = run_small(*state, "sparsity", cuda);
        const char *const texts[] = {
            finding(result, "two_four.speedup"), finding(result, "two_four.small_speedup"),
            finding(result, "two_four.tflops"),
            json_member_text(find_item(result, "charts", "id", "speedup"), "caption")};
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            assert_int_equal(strstr(texts[i], "speed regression") != NULL, minor == 8);
        }
        assert_null(strstr(finding(result, "dense.tflops"), "regression"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CARD_TEST(every_lab_agrees_with_the_cpu_and_none_passes_as_evidence),
        CARD_TEST(a_lab_that_uses_no_device_says_that_it_ran_on_the_cpu),
        CARD_TEST(without_cudnn_a_convolution_job_says_what_to_install),
        CARD_TEST(roofline_times_every_kind_of_work_that_the_card_has),
        CARD_TEST(what_a_card_cannot_do_is_under_not_run_with_the_reason),
        CARD_TEST(without_bf16_every_lab_still_runs_and_says_what_it_did),
        CARD_TEST(a_busy_card_gives_accuracy_but_no_timings),
        CARD_TEST(a_wrong_product_stops_a_job_before_it_starts),
        CARD_TEST(a_fault_in_mid_job_gives_no_result),
        CARD_TEST(a_runner_cannot_offer_a_stand_in),
        CARD_TEST(a_cusparselt_that_fails_costs_only_the_speed_of_two_four),
        CARD_TEST(sparsity_searches_once_for_each_shape),
        CARD_TEST(precision_splits_no_sum_behind_an_error),
        CARD_TEST(cusparselt_0_8_0_on_an_h100_is_named_beside_each_two_four_timing),
    };
    return cmocka_run_group_tests(tests, load_cuda_backend, NULL);
}

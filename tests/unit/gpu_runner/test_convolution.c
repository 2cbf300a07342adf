/* What the convolution lab makes of given timings. Only a card can test cuDNN itself. */
#include "core/labs/convolution.h"
#include "tests/unit/gpu_runner/clockwork_gpu.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

static double tensor_gain; /* of the one algorithm that has any */

static BackendStatus start(BackendContext *context, DeviceInfo *info) {
    (void)context;
    strcpy(info->convolution_library, "clockwork 1.0");
    return BACKEND_OK;
}

static BackendStatus workspace(BackendContext *context, const Convolution *call, size_t *bytes) {
    (void)context;
    if (call->algorithm == CONVOLVE_WINOGRAD ||
        (call->algorithm == CONVOLVE_WINOGRAD_NONFUSED && !call->allows_tensor_cores)) {
        error_set(clockwork.error, "it is refused");
        return BACKEND_UNSUPPORTED;
    }
    *bytes = call->algorithm == CONVOLVE_GEMM         ? 392
             : call->algorithm == CONVOLVE_FFT_TILING ? (size_t)1 << 40
                                                      : 0;
    return BACKEND_OK;
}

/* For one image with two channels of 7 × 7, and filters of 3 × 3 at stride 2. */
static float first_filters_output(const Convolution *call, int row, int column) {
    float sum = 0;
    size_t weight = 0;
    for (int channel = 0; channel < 2; channel++) {
        for (int y = 2 * row - 1; y <= 2 * row + 1; y++) {
            for (int x = 2 * column - 1; x <= 2 * column + 1; x++, weight++) {
                int at = 49 * channel + 7 * y + x;
                if (y >= 0 && y < 7 && x >= 0 && x < 7) {
                    sum += number_load(NUMBER_FP16, call->filters->memory, weight) *
                           number_load(NUMBER_FP16, call->images->memory, (size_t)at);
                }
            }
        }
    }
    return sum;
}

/* Implicit GEMM writes nothing. */
static BackendStatus convolve(BackendContext *context, const Convolution *call) {
    (void)context;
    bool gains = call->algorithm == CONVOLVE_IMPLICIT_PRECOMP_GEMM && call->allows_tensor_cores;
    clockwork.elapsed_s += 0.008 / (gains ? tensor_gain : 1);
    for (int i = 0; call->algorithm != CONVOLVE_IMPLICIT_GEMM && i < 16; i++) {
        number_store(NUMBER_FP16, call->out->memory, (size_t)i,
                     first_filters_output(call, i / 4, i % 4), OVERFLOW_ESCAPES);
    }
    return BACKEND_OK;
}

static LabRun plan(Arena *arena, double gain) {
    static Backend gpu;
    gpu = clockwork_gpu();
    gpu.start_convolutions = start;
    gpu.convolution_workspace = workspace;
    gpu.convolve = convolve;
    tensor_gain = gain;
    LabRun run =
        plan_run(arena, &convolution_lab, "{\"channels\":2,\"side\":7,\"batch\":1,\"stride\":2}");
    run.backend = &gpu;
    return run;
}

static void an_algorithm_uses_tensor_cores_only_if_allowing_them_makes_it_faster(void **state) {
    const json_t *result = run_lab(*state, plan(*state, 4));
    assert_near(metric(result, "implicit_precomp_gemm.milliseconds"), 2, 1e-9);
    assert_near(metric(result, "implicit_precomp_gemm.tensor_cores"), 1, 0);
    assert_contains(finding(result, "implicit_precomp_gemm.tensor_cores"), "by 4, so it uses them");
    assert_near(metric(result, "gemm.tensor_cores"), 0, 0);

    result = run_lab(*state, plan(*state, 1.2));
    assert_near(metric(result, "implicit_precomp_gemm.tensor_cores"), 0, 0);
    assert_contains(finding(result, "implicit_precomp_gemm.tensor_cores"), "no sign");
}

static void a_result_has_the_workspace_the_error_the_library_and_what_was_refused(void **state) {
    const json_t *result = run_lab(*state, plan(*state, 4));
    assert_near(metric(result, "gemm.workspace_ratio"), 2, 0);
    assert_between(metric(result, "gemm.relative_error"), 0, 0.001);
    assert_near(metric(result, "implicit_gemm.relative_error"), 1, 1e-9);
    assert_string_equal(
        json_member_text(json_object_get(result, "provenance"), "convolution_library"),
        "clockwork 1.0");
    assert_string_equal(why_not_run(result, "winograd.milliseconds"), "it is refused");
    assert_contains(why_not_run(result, "fft_tiling.milliseconds"), "too large for this device");
    assert_near(metric(result, "winograd_nonfused.milliseconds"), 8, 1e-9);
    assert_string_equal(why_not_run(result, "winograd_nonfused.tensor_cores"),
                        "with Tensor Cores forbidden, it is refused");
}

static void a_cpu_or_a_busy_card_gives_no_result_and_says_why(void **state) {
    LabRun run = plan(*state, 4);
    clockwork.idle_checks = 2; /* for the provenance, and before the timings */
    Error error;
    assert_null(experiment_run(*state, &run, &error));
    assert_contains(error.message, "nothing could be timed: the card is busy");
    run.backend = &cpu_backend;
    assert_null(experiment_run(*state, &run, &error));
    assert_contains(error.message, "it requires a GPU");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_algorithm_uses_tensor_cores_only_if_allowing_them_makes_it_faster),
        TEST(a_result_has_the_workspace_the_error_the_library_and_what_was_refused),
        TEST(a_cpu_or_a_busy_card_gives_no_result_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

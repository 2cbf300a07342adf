/* The cpu back end conforms, and a back end with a flaw does not. */
#include "core/base/json.h"
#include "core/labs/loss_scaling.h"
#include "core/labs/result_check.h"
#include "gpu_runner/backends/cpu/context.h"
#include "gpu_runner/backends/operations/all.h"
#include "gpu_runner/conformance/conformance.h"
#include "gpu_runner/conformance/tiles.h"
#include "gpu_runner/labs/experiment.h"
#include "tests/unit/gpu_runner/device_fixture.h"

static const char *failures(Arena *arena, const Findings *findings) {
    Strings lines = {0};
    LIST_EACH (finding, *findings) {
        if (finding->outcome != CHECK_PASSED || finding->detail[0] != '\0') {
            strings_add(arena, &lines,
                        arena_printf(arena, "%s: %s", finding->name, finding->detail));
        }
    }
    return strings_join(arena, &lines, "\n");
}

static struct Watched {
    bool ran[OPERATION_COUNT];
    uint64_t digest; /* of every value downloaded */
} watched;

static BackendStatus run_watched(BackendContext *context, const OperationRun *run) {
    watched.ran[run->id] = true;
    return cpu_backend.run(context, run);
}

static BackendStatus download_watched(BackendContext *context, const Tensor *from, void *bytes) {
    for (size_t i = 0; from->format == NUMBER_FP32 && i < tensor_count(from); i++) {
        float value = ((const float *)from->memory)[i];
        watched.digest = watched.digest * 1099511628211 + (isnan(value) ? 1 : float_to_bits(value));
    }
    return cpu_backend.download(context, from, bytes);
}

static BackendStatus open_portable(int index, BackendContext **context, DeviceInfo *info,
                                   Error *error) {
    BackendStatus status = cpu_backend.open(index, context, info, error);
    (*context)->routines = &cpu_portable_routines;
    return status;
}

static uint64_t pass_every_check(Arena *arena, Backend backend) {
    watched = (struct Watched){0};
    backend.run = run_watched;
    backend.download = download_watched;
    Findings findings = conformance_run(arena, &backend);
    assert_string_equal(failures(arena, &findings), "");
    for (int id = 0; id < OPERATION_COUNT; id++) {
        if (!watched.ran[id]) {
            fail_msg("no check runs %s", operation_of(id)->name);
        }
    }
    return watched.digest;
}

static void every_operation_conforms_with_the_same_bits_in_any_instruction_set(void **state) {
    Backend portable = cpu_backend;
    portable.open = open_portable;
    assert_int_equal(pass_every_check(*state, cpu_backend), pass_every_check(*state, portable));
}

static BackendStatus multiply_without_scales(BackendContext *context, const Product *product) {
    Product flawed = *product;
    flawed.scale_b = NULL;
    return cpu_backend.multiply(context, &flawed);
}

static BackendStatus relu_short_of_a_row(BackendContext *context, const OperationRun *run) {
    OperationRun flawed = *run;
    flawed.rows -= run->id == OPERATION_RELU;
    return cpu_backend.run(context, &flawed);
}

static bool supports_no_fp32(BackendContext *context, const Product *product, Sparsity sparsity,
                             Error *reason) {
    return product->a->format != NUMBER_FP32
               ? cpu_backend.supports(context, product, sparsity, reason)
               : error_set(reason, "no FP32");
}

static void each_flaw_fails_its_own_check(void **state) {
    Backend flawed = cpu_backend;
    flawed.multiply = multiply_without_scales;
    flawed.run = relu_short_of_a_row;
    flawed.supports = supports_no_fp32;
    Findings findings = conformance_run(*state, &flawed);
    const char *text = failures(*state, &findings);
    assert_contains(text, "ReLU and its gradient let NaN through: FP32: element");
    assert_contains(text, "FP8 scales belong to one product: the result is 48, and should be 240");
    assert_contains(text, "exact products: FP32 × FP32 into FP32: no FP32");
    assert_int_equal(findings_count(&findings, CHECK_FAILED), 6);
}

/* Leaves one wrong number in the last operand of a few operations. */
static BackendStatus spoil_one_gradient(BackendContext *context, const OperationRun *run) {
    BackendStatus status = cpu_backend.run(context, run);
    const Tensor *result = NULL;
    EACH_OPERAND (operand, operation_of(run->id)) {
        result = operand_of(run->call, operand);
    }
    bool spoils = run->id == OPERATION_KEYS_BACKWARD || run->id == OPERATION_NORM_BACKWARD ||
                  run->id == OPERATION_GELU_BACKWARD || run->id == OPERATION_ROPE;
    if (spoils && result != NULL && result->format == NUMBER_FP32) {
        floats_of(result, 0)[3] += run->id == OPERATION_ROPE ? NAN : 0.01F;
    }
    return status;
}

static void one_wrong_gradient_fails_its_check(void **state) {
    Backend flawed = cpu_backend;
    flawed.run = spoil_one_gradient;
    Findings findings = conformance_run(*state, &flawed);
    const char *text = failures(*state, &findings);
    assert_contains(text, "to a key head: the gradients of input 2 give a slope");
    assert_contains(text, "RMSNorm: the gradients of input 0 give a slope");
    assert_contains(text, "GELU's gradient matches its reference: FP32: element 3 is");
    assert_contains(text, "and back: element 3 is nan");
    assert_int_equal(findings_count(&findings, CHECK_FAILED), 4);
}

static LabRun short_run(Arena *arena, const Backend *backend) {
    Error error;
    json_t *given = arena_json(arena, json_pack("{s:i}", "steps", 10));
    return (LabRun){.lab = &loss_scaling_lab,
                    .params = lab_resolve_params(arena, &loss_scaling_lab, given, &error),
                    .seeds = {{1}, 1},
                    .backend = backend};
}

static void a_gpu_that_fails_its_self_check_gives_no_result(void **state) {
    Backend flawed = cpu_backend;
    flawed.is_gpu = true;
    flawed.multiply = multiply_without_scales;
    LabRun run = short_run(*state, &flawed);
    Error error;
    assert_null(experiment_run(*state, &run, &error));
    assert_contains(error.message, "the self-check failed: E4M3 × E4M3, scaled,");
    assert_false(device_failure_may_pass());
}

static void a_result_from_a_stand_in_says_so_and_is_refused(void **state) {
    Backend stand_in = cpu_backend;
    stand_in.name = "cuda";
    stand_in.is_gpu = stand_in.is_stand_in = true;
    LabRun run = short_run(*state, &stand_in);
    Error error;
    json_t *result = experiment_run(*state, &run, &error);
    assert_contains(json_member_text(result, "summary"), "no figure in it is a measurement");
    assert_false(lab_result_check(run.lab, run.params, &run.seeds, result, &error));
    assert_contains(error.message, "came from a stand-in");
}

static void the_probes_tiles_tell_one_tensor_core_from_another(void **state) {
    const NumberFormat inputs[] = {NUMBER_FP16, NUMBER_BF16, NUMBER_TF32};
    Tiles *tiles = ARENA_NEW(*state, Tiles);
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Error detail;
        TensorCore a100;
        TensorCore h100;
        assert_true(tensor_core_find(GPU_A100, inputs[i], NUMBER_FP32, &a100, &detail));
        assert_true(tensor_core_find(GPU_H100, inputs[i], NUMBER_FP32, &h100, &detail));
        tiles_fill(tiles, inputs[i], NUMBER_FP32);
        for (size_t j = 0; j < COUNT_OF(tiles->d); j++) {
            tiles->d[j] = tiles_model(tiles, &a100, j);
        }
        assert_true(tiles_match(tiles, &a100, &detail));
        assert_false(tiles_match(tiles, &h100, &detail));
        assert_contains(detail.message, "of 16384 dot products match; number");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_operation_conforms_with_the_same_bits_in_any_instruction_set),
        TEST(each_flaw_fails_its_own_check),
        TEST(one_wrong_gradient_fails_its_check),
        TEST(a_gpu_that_fails_its_self_check_gives_no_result),
        TEST(a_result_from_a_stand_in_says_so_and_is_refused),
        TEST(the_probes_tiles_tell_one_tensor_core_from_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "gpu_runner/labs/memory/formula.h"
#include "gpu_runner/labs/memory/memory.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

static LabRun plan_small_run(Arena *arena) {
    return plan_run(arena, &memory_lab,
                    "{\"layers\":6,\"width\":128,\"sequence_length\":64,\"batch\":2}");
}

static double of_arm(Arena *arena, const json_t *result, MemoryArm arm, const char *name) {
    return metric(result, arena_printf(arena, "%s.%s", memory_lab.arms[arm].name, name));
}

static void each_remedy_shrinks_its_own_part(void **state) {
    const json_t *result = run_lab(*state, plan_small_run(*state));
    double parameters = 64 * 32 + 2 * 64 * 128 + 5 * 128 * 128;
    double activations = metric(result, "full.activation_bytes");
    assert_near(metric(result, "full.weight_bytes"), 6 * parameters, 0);
    assert_near(metric(result, "full.gradient_bytes"), 4 * parameters, 0);
    assert_near(metric(result, "full.optimizer_bytes"), 8 * parameters, 0);
    assert_near(metric(result, "half_states.optimizer_bytes"), 4 * parameters, 0);
    assert_near(metric(result, "half_states.activation_bytes"), activations, 0);
    assert_near(metric(result, "lora.optimizer_bytes"), 8 * 8 * (2 * 192 + 5 * 256), 0);
    assert_between(metric(result, "lora.activation_bytes") / activations, 1, 1.1);
    assert_between(metric(result, "checkpointed.activation_bytes") / activations, 0.5, 0.8);
    assert_near(metric(result, "checkpointed.bytes_per_parameter"), 18, 0);
    assert_near(metric(result, "long_sequence.activation_bytes"), 4 * activations, 0);
    assert_near(metric(result, "fp32.weight_bytes"), 4 * parameters, 0);
    assert_near(metric(result, "fp32.activation_bytes") / activations, 2, 0.02);
    assert_near(metric(result, "full.step_flops"), 6 * 128 * (parameters - 64 * 32), 0);
    assert_contains(finding(result, "full.peak_bytes"), "peaked at 2.07 MB, and");
    assert_contains(finding(result, "long_sequence.step_flops"), "(400% of full fine-tuning's)");
    assert_contains(json_member_text(result, "summary"),
                    "By calculation, full fine-tuning of a 7B model would need 126 GB");
}

static void adapters_larger_than_the_model_are_reported_as_a_cost(void **state) {
    const char *params =
        "{\"layers\":4,\"width\":128,\"sequence_length\":16,\"batch\":1,\"rank\":64}";
    const json_t *result = run_lab(*state, plan_run(*state, &memory_lab, params));
    assert_contains(finding(result, "lora.peak_bytes"), "(120.6% of full fine-tuning's)");
    assert_contains(finding(result, "lora.trained_parameters"), "73,728 parameters (109.1% of");
}

static void every_arm_learns_and_its_parts_add_up_to_its_peak(void **state) {
    const json_t *result = run_lab(*state, plan_small_run(*state));
    for (MemoryArm arm = 0; arm < MEMORY_ARM_COUNT; arm++) {
        assert_true(of_arm(*state, result, arm, "loss_drop") > 0.005);
        assert_near(of_arm(*state, result, arm, "weight_bytes") +
                        of_arm(*state, result, arm, "gradient_bytes") +
                        of_arm(*state, result, arm, "optimizer_bytes") +
                        of_arm(*state, result, arm, "activation_bytes"),
                    of_arm(*state, result, arm, "peak_bytes"), 0);
    }
    assert_near(metric(result, "checkpointed.loss_drop"), metric(result, "full.loss_drop"), 0);
}

static void the_seed_decides_the_numbers_and_the_threads_do_not(void **state) {
    LabRun run = plan_small_run(*state);
    const json_t *on_two_threads = run_lab(*state, run);
    run.threads = 1;
    assert_true(json_equal(run_lab(*state, run), on_two_threads));
    run.seeds.items[0] = 2;
    assert_true(metric(run_lab(*state, run), "full.loss_drop") !=
                metric(on_two_threads, "full.loss_drop"));
}

/* What a step allocates depends on sizes alone, so the formula can be checked at every size on
 * a back end that stores and computes nothing. */
static BackendStatus pretend_to_allocate(BackendContext *context, Tensor *tensor) {
    tensor->memory = context;
    return BACKEND_OK;
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)
static void skip_release(BackendContext *context, Tensor *tensor) {
}
#define SKIP(name, ...)                                                                            \
    static BackendStatus name(BackendContext *context, __VA_ARGS__) {                              \
        return BACKEND_OK;                                                                         \
    }
SKIP(skip_upload, const void *bytes, Tensor *to)
SKIP(skip_multiply, const Product *product)
SKIP(skip_run, const OperationRun *run)
// NOLINTEND(misc-unused-parameters)
#pragma GCC diagnostic pop

static Backend counting_backend(void) {
    Backend backend = cpu_backend;
    backend.allocate = pretend_to_allocate;
    backend.release = skip_release;
    backend.upload = skip_upload;
    backend.multiply = skip_multiply;
    backend.run = skip_run;
    return backend;
}

static void check_formula(const char *params, MemoryArm arm) {
    Arena *arena = arena_create();
    LabRun run = plan_run(arena, &memory_lab, params);
    Recipe recipe = memory_recipe(&run, arm);
    Generator generator = generator_start(1, 0);
    HostModel model = host_model_draw(arena, recipe.shape, &generator);
    Backend backend = counting_backend();
    Device *device = open_device(arena, &backend);
    Tuner tuner = tuner_create(device, recipe, &model, &generator);
    tuner_forward(&tuner);
    tuner_backward(&tuner);
    MemorySplit predicted = formula_peak(&recipe);
    double ratio =
        (double)memory_split_total(&predicted) / (double)device_memory(device).peak_bytes;
    arena_destroy(arena);
    if (!(fabs(ratio - 1) < 0.1)) {
        fail_msg("%s with %s is predicted at %g of its peak", memory_lab.arms[arm].name, params,
                 ratio);
    }
}

/* Each bound comes up a quarter of the time. */
static int draw_value(const LabParam *param, Generator *generator) {
    double step = param->multiple_of > 0 ? param->multiple_of : 1;
    double share = fmin(1, fmax(0, 2 * generator_uniform(generator) - 0.5));
    return (int)(param->minimum + step * round(share * (param->maximum - param->minimum) / step));
}

static void the_formula_is_within_a_tenth_for_any_parameters(void **state) {
    Generator generator = generator_start(7, 0);
    for (int round = 0; round < 10 * MEMORY_ARM_COUNT; round++) {
        json_t *params = arena_json(*state, json_object());
        for (size_t i = 0; i < memory_lab.param_count; i++) {
            const LabParam *param = &memory_lab.params[i];
            json_object_set_new(params, param->name, json_integer(draw_value(param, &generator)));
        }
        check_formula(json_to_text(*state, params), round % MEMORY_ARM_COUNT);
    }
}

/* Only the activations are estimated, and they weigh most with narrow layers and many tokens. */
static void the_formula_holds_at_every_depth_where_it_is_weakest(void **state) {
    for (int layers = 4; layers <= MODEL_MAX_HIDDEN_LAYERS; layers++) {
        const char *params = arena_printf(
            *state, "{\"layers\":%d,\"width\":128,\"sequence_length\":512,\"rank\":64}", layers);
        check_formula(params, MEMORY_CHECKPOINTED);
        check_formula(params, MEMORY_LORA);
        check_formula(params, MEMORY_LONG_SEQUENCE);
    }
}

static void a_large_models_activations_follow_the_published_formula(void **state) {
    LabRun run = plan_run(*state, &memory_lab, "{}");
    Recipe full = memory_recipe(&run, MEMORY_FULL);
    Recipe lora = memory_recipe(&run, MEMORY_LORA);
    assert_near((double)formula_large_model(&full, 2048).bytes[USE_ACTIVATIONS],
                32.0 * 2048 * 4096 * (34 + 5.0 * 32 * 2048 / 4096), 0);
    assert_near((double)formula_large_model(&lora, 2048).bytes[USE_WEIGHTS], 14.1e9, 0.01e9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_remedy_shrinks_its_own_part),
        TEST(adapters_larger_than_the_model_are_reported_as_a_cost),
        TEST(every_arm_learns_and_its_parts_add_up_to_its_peak),
        TEST(the_seed_decides_the_numbers_and_the_threads_do_not),
        TEST(the_formula_is_within_a_tenth_for_any_parameters),
        TEST(the_formula_holds_at_every_depth_where_it_is_weakest),
        TEST(a_large_models_activations_follow_the_published_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

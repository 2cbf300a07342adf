/* Question. What fills memory during fine-tuning, and which remedy shrinks which part?
 *
 * Mixed-precision AdamW keeps 18 bytes for each trained parameter: a 16-bit weight, and in FP32 a
 * master weight, a gradient and two moments. Activations come on top, and grow with the tokens in
 * a batch. Narrower moments and LoRA should shrink the first part, and checkpointing the second.
 *
 * Set-up. Each arm trains the same model for a few steps on one batch, on an empty device.
 *
 * Measured. The allocator's peak and what it held then, the arithmetic in a step, and the fall in
 * the loss, which shows that the steps are real. */
#include "gpu_runner/labs/memory/memory.h"

#include <stdlib.h>

#include "gpu_runner/backends/kernels.h"
#include "gpu_runner/labs/memory/formula.h"
#include "gpu_runner/labs/pretraining.h"

enum {
    STREAM_LANGUAGE,
    STREAM_WEIGHTS,
    STREAM_BATCH,
};

const LabArm memory_uses[USE_COUNT] = {
    [USE_WEIGHTS] = {.name = "weight_bytes", .title = "Weights"},
    [USE_GRADIENTS] = {.name = "gradient_bytes", .title = "Gradients"},
    [USE_OPTIMIZER] = {.name = "optimizer_bytes", .title = "Optimizer state"},
    [USE_ACTIVATIONS] = {.name = "activation_bytes", .title = "Activations"},
};

static size_t size_param(const LabRun *run, const char *name) {
    return (size_t)experiment_param(run, name);
}

/* The arms: how each differs from full fine-tuning in mixed precision. */
Recipe memory_recipe(const LabRun *run, MemoryArm arm) {
    Recipe recipe = {
        .shape = language_model_shape(size_param(run, "layers"), size_param(run, "width")),
        .tokens = size_param(run, "batch") * size_param(run, "sequence_length"),
        .format = NUMBER_BF16,
        .state_format = NUMBER_FP32,
        .checkpoint_spacing = 1,
        .learning_rate = 1e-4,
    };
    switch (arm) {
    case MEMORY_HALF_STATES:
        recipe.state_format = NUMBER_BF16; /* squared gradients would underflow in FP16 */
        break;
    case MEMORY_LORA:
        recipe.rank = size_param(run, "rank");
        recipe.learning_rate *= 10;
        break;
    case MEMORY_CHECKPOINTED:
        recipe.checkpoint_spacing = (size_t)lround(sqrt(experiment_param(run, "layers")));
        break;
    case MEMORY_LONG_SEQUENCE:
        recipe.tokens *= MEMORY_LONG_FACTOR;
        break;
    case MEMORY_FP32:
        recipe.format = NUMBER_FP32;
        break;
    default:
        break;
    }
    return recipe;
}

/* On the host, so that looking adds nothing to the device's peak. */
static double mean_loss(Device *device, const Tensor *logits, const uint32_t *targets) {
    float *values = memory_require(calloc(tensor_count(logits), sizeof *values));
    device_download(device, logits, values);
    double total = 0;
    for (size_t row = 0; row < logits->rows; row++) {
        const float *logit = values + row * logits->columns;
        Softmax softmax = kernel_softmax(NUMBER_FP32, logit, logits->columns);
        total += logf(softmax.total) - (logit[targets[row]] - softmax.largest);
    }
    free(values);
    return total / (double)logits->rows;
}

/* Gives the targets. */
static const uint32_t *load_batch(Arena *arena, Tuner *tuner, uint32_t seed) {
    Generator grammar = generator_start(seed, STREAM_LANGUAGE);
    Generator batch = generator_start(seed, STREAM_BATCH);
    Language language = language_create(&grammar);
    size_t tokens = tuner->recipe.tokens;
    uint32_t *contexts = ARENA_ARRAY(arena, uint32_t, tokens * LANGUAGE_CONTEXT);
    uint32_t *targets = ARENA_ARRAY(arena, uint32_t, tokens);
    language_draw_batch(&language, &batch, tokens, contexts, targets);
    device_upload_tokens(tuner->ledger.device, contexts, tuner->contexts);
    device_upload_tokens(tuner->ledger.device, targets, tuner->targets);
    return targets;
}

static void train(Device *device, void *trials, size_t index) {
    MemoryTrial *trial = (MemoryTrial *)trials + index;
    /* Either takes two bytes, which is all that this lab asks of it. The set-up says which. */
    if (trial->recipe.format == NUMBER_BF16 &&
        !experiment_can_train_in(device, NUMBER_BF16, &(Error){0})) {
        trial->recipe.format = NUMBER_FP16;
    }
    Arena *arena = arena_create();
    Generator weights = generator_start(trial->seed, STREAM_WEIGHTS);
    HostModel model = host_model_draw(arena, trial->recipe.shape, &weights);
    Tuner tuner = tuner_create(device, trial->recipe, &model, &weights);
    const uint32_t *targets = load_batch(arena, &tuner, trial->seed);

    double losses[MEMORY_STEPS];
    for (int step = 0; step < MEMORY_STEPS; step++) {
        losses[step] = mean_loss(device, tuner_forward(&tuner), targets);
        tuner_backward(&tuner);
        tuner_update(&tuner);
    }
    trial->peak_bytes = device_memory(device).peak_bytes;
    trial->at_peak = tuner.ledger.at_peak;
    trial->trained_parameters = tuner.trained_parameters;
    trial->step_flops = tuner.flops / MEMORY_STEPS;
    trial->loss_drop = losses[0] - losses[MEMORY_STEPS - 1];
    arena_destroy(arena);
}

MemorySplit memory_large_model(const MemoryFindings *findings, MemoryArm arm) {
    size_t factor = arm == MEMORY_LONG_SEQUENCE ? MEMORY_LONG_FACTOR : 1;
    return formula_large_model(&findings->by_arm[arm]->recipe, factor * LARGE_SEQUENCE_LENGTH);
}

bool memory_run(Arena *arena, const LabRun *run, Report *report, Error *error) {
    size_t seeds = run->seeds.count;
    MemoryFindings findings = {.seed_count = seeds};
    MemoryTrial *trials = ARENA_ARRAY(arena, MemoryTrial, MEMORY_ARM_COUNT * seeds);
    for (MemoryArm arm = 0; arm < MEMORY_ARM_COUNT; arm++) {
        findings.by_arm[arm] = &trials[arm * seeds];
        for (size_t seed = 0; seed < seeds; seed++) {
            trials[arm * seeds + seed] =
                (MemoryTrial){.seed = run->seeds.items[seed], .recipe = memory_recipe(run, arm)};
        }
    }
    if (!experiment_run_trials(run, train, trials, MEMORY_ARM_COUNT * seeds, error)) {
        return false;
    }
    memory_report(&findings, report);
    return true;
}

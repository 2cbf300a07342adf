#include "core/labs/memory.h"

static const LabParam params[] = {
    {
        .name = "layers",
        .title = "Layers",
        .help = "Hidden layers in the model. Each adds weights, and an activation for every token.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 4,
        .maximum = 16,
        .fallback = 12,
    },
    {
        .name = "width",
        .title = "Layer width",
        .help = "Weights grow with the square of the width, and activations in proportion to it.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 64,
        .minimum = 128,
        .maximum = 384,
        .fallback = 256,
    },
    {
        .name = "sequence_length",
        .title = "Sequence length",
        .help = "Tokens in each sequence. The arm with long sequences takes four times as many.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 16,
        .minimum = 16,
        .maximum = 512,
        .fallback = 256,
    },
    {
        .name = "batch",
        .title = "Batch size",
        .help = "Sequences in each step.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 4,
        .fallback = 4,
    },
    {
        .name = "rank",
        .title = "LoRA rank",
        .help = "The inner size of the two factors that LoRA trains beside each frozen matrix.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 8,
        .minimum = 8,
        .maximum = 64,
        .fallback = 8,
    },
};

static const LabArm arms[MEMORY_ARM_COUNT] = {
    [MEMORY_FULL] = {.name = "full", .title = "Full fine-tuning"},
    [MEMORY_HALF_STATES] = {.name = "half_states", .title = "16-bit optimizer state"},
    [MEMORY_LORA] = {.name = "lora", .title = "LoRA"},
    [MEMORY_CHECKPOINTED] = {.name = "checkpointed", .title = "Checkpointing"},
    [MEMORY_LONG_SEQUENCE] = {.name = "long_sequence", .title = "4 × sequence length"},
    [MEMORY_FP32] = {.name = "fp32", .title = "All in FP32"},
};

static const LabMetric metrics[] = {
    {.name = "peak_bytes", .title = "Peak memory", .unit = "bytes"},
    {.name = "predicted_bytes", .title = "Predicted peak memory", .unit = "bytes"},
    {.name = "weight_bytes", .title = "Weight memory", .unit = "bytes"},
    {.name = "gradient_bytes", .title = "Gradient memory", .unit = "bytes"},
    {.name = "optimizer_bytes", .title = "Optimizer memory", .unit = "bytes"},
    {.name = "activation_bytes", .title = "Activation memory", .unit = "bytes"},
    {.name = "bytes_per_parameter", .title = "Fixed memory per parameter", .unit = "bytes"},
    {.name = "trained_parameters", .title = "Trained-parameter count"},
    {.name = "step_flops", .title = "Arithmetic per step", .unit = "FLOP"},
    {.name = "loss_drop", .title = "Loss drop", .unit = "nats"},
};

static const char *const keywords[] = {
    "out of memory",
    "oom",
    "activation checkpoint",
    "gradient checkpoint",
    "activation recomput",
    "gradient accumul",
    "optimizer state",
    "optimiser state",
    "lora",
    "memory footprint",
    NULL,
};

const Lab memory_lab = {
    .name = "memory",
    .version = 2,
    .oldest_version = 1,
    .title = "Training memory",
    .question = "What fills memory during fine-tuning, and which remedy shrinks which part?",
    .keywords = keywords,
    .params = params,
    .param_count = COUNT_OF(params),
    .arms = arms,
    .arm_count = COUNT_OF(arms),
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .time_limit_s = 600,
    .memory_limit_mb = 1024,
};

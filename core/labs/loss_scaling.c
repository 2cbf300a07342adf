#include "core/labs/loss_scaling.h"

static const LabParam params[] = {
    {
        .name = "tokens",
        .title = "Tokens per batch",
        .help = "The loss is a mean over this many tokens, so more of them make each token's "
                "gradient smaller.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1 << 10,
        .maximum = 1 << 24,
        .fallback = 1 << 20,
    },
    {
        .name = "scale",
        .title = "Static loss scale",
        .help = "What the static arm multiplies its loss by before the backward pass.",
        .type = LAB_PARAM_REAL,
        .minimum = 1,
        .maximum = 1 << 24,
        .fallback = 1024,
    },
    {
        .name = "learning_rate",
        .title = "Learning rate",
        .help = "Adam's step size. The arm with a lower learning rate takes 30% of it.",
        .type = LAB_PARAM_REAL,
        .minimum = 0.0001,
        .maximum = 0.1,
        .fallback = 0.01,
    },
    {
        .name = "steps",
        .title = "Training steps",
        .help = "How many batches each arm sees, those that it skips included.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 10,
        .maximum = 500,
        .fallback = 150,
    },
    {
        .name = "growth_interval",
        .title = "Growth interval",
        .help = "The dynamic scale doubles after this many steps in a row with no overflow.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 2000,
        .fallback = 20,
    },
};

static const LabArm arms[LOSS_SCALING_ARM_COUNT] = {
    [LOSS_SCALING_FP32] = {.name = "fp32", .title = "FP32"},
    [LOSS_SCALING_FP16] = {.name = "fp16", .title = "FP16, no scaling"},
    [LOSS_SCALING_FP16_STATIC] = {.name = "fp16_static", .title = "FP16, static scale"},
    [LOSS_SCALING_FP16_DYNAMIC] = {.name = "fp16_dynamic", .title = "FP16, dynamic scale"},
    [LOSS_SCALING_BF16] = {.name = "bf16", .title = "BF16, no scaling"},
    [LOSS_SCALING_FP16_LOW_LR] = {.name = "fp16_low_lr",
                                  .title = "FP16, no scaling, lower learning rate"},
};

static const LabMetric metrics[] = {
    {.name = "final_loss", .title = "Final loss", .unit = "nats"},
    {.name = "lowest_loss", .title = "Lowest loss", .unit = "nats"},
    {.name = "flushed_first_step", .title = "First-step underflow share"},
    {.name = "skipped_steps", .title = "Skip count"},
    {
        .name = "final_scale",
        .title = "Final loss scale",
        .arms = (const char *const[]){"fp16_dynamic", NULL},
    },
};

static const char *const keywords[] = {
    "loss scal",  "underflow",       "gradscaler", "gradient scal", "scaled loss", "master weight",
    "master cop", "mixed precision", NULL,
};

const Lab loss_scaling_lab = {
    .name = "loss-scaling",
    .version = 2,
    .oldest_version = 1,
    .emulates = true,
    .title = "Loss scaling",
    .question = "When does training in FP16 fail without loss scaling, and what repairs it?",
    .keywords = keywords,
    .params = params,
    .param_count = COUNT_OF(params),
    .arms = arms,
    .arm_count = COUNT_OF(arms),
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .time_limit_s = 300,
    .memory_limit_mb = 512,
};

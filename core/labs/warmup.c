#include "core/labs/warmup.h"

static const LabParam params[] = {
    {
        .name = "learning_rate",
        .title = "Peak learning rate",
        .help = "The base rate of fine-tuning. Two arms take a fifth of it, and one takes double. "
                "The default is too high on purpose.",
        .type = LAB_PARAM_REAL,
        .minimum = 0.0001,
        .maximum = 0.1,
        .fallback = 0.02,
    },
    {
        .name = "warmup_steps",
        .title = "Warm-up steps",
        .help = "In the arms with warm-up, the learning rate rises over this many steps. With 1 "
                "there is no warm-up. The rate decays meanwhile, so a long warm-up never reaches "
                "the peak.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 200,
        .fallback = 20,
    },
    {
        .name = "steps",
        .title = "Fine-tuning steps",
        .help = "How many batches each arm sees. The learning rate falls to zero over them.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 10,
        .maximum = 400,
        .fallback = 200,
    },
    {
        .name = "batch",
        .title = "Batch size",
        .help = "Examples in each step of fine-tuning. One arm takes four times as many.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 16,
        .maximum = 256,
        .fallback = 128,
    },
    {
        .name = "pretraining_steps",
        .title = "Pretraining steps",
        .help = "How long the model learns the original language. With 0, the arms start from "
                "random weights.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 0,
        .maximum = 1200,
        .fallback = 600,
    },
};

static const LabArm arms[WARMUP_ARM_COUNT] = {
    [WARMUP_NONE] = {.name = "no_warmup", .title = "No warm-up"},
    [WARMUP_WARMUP] = {.name = "warmup", .title = "Warm-up"},
    [WARMUP_LOW_LR_WARMUP] = {.name = "low_lr_warmup", .title = "Lower rate, warm-up"},
    [WARMUP_LOW_LR] = {.name = "low_lr", .title = "Lower rate, no warm-up"},
    [WARMUP_HIGH_LR] = {.name = "high_lr", .title = "Double rate, no warm-up"},
    [WARMUP_SGD] = {.name = "sgd", .title = "SGD, no warm-up"},
    [WARMUP_LARGE_BATCH] = {.name = "large_batch", .title = "4 × batch, no warm-up"},
};

static const LabMetric metrics[] = {
    {.name = "spike", .title = "Loss spike", .unit = "nats"},
    {.name = "spike_step", .title = "Spike step"},
    {.name = "starting_loss", .title = "Starting loss", .unit = "nats"},
    {.name = "final_loss", .title = "Final loss", .unit = "nats"},
};

static const char *const keywords[] = {
    "warmup", "warm up", "loss spike", "learning rate schedul", "gradient clip", NULL,
};

const Lab warmup_lab = {
    .name = "warmup",
    .version = 2,
    .oldest_version = 1,
    .title = "Learning-rate warm-up",
    .question = "Why does the loss spike when fine-tuning starts, and what prevents it?",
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

#include "core/labs/sparsity.h"

static const LabParam params[] = {
    {
        .name = "pruned_share",
        .title = "Share pruned",
        .help = "How much of each matrix is set to zero. The 2:4 arm always loses half.",
        .type = LAB_PARAM_REAL,
        .minimum = 0,
        .maximum = 0.9,
        .fallback = 0.5,
    },
    {
        .name = "steps",
        .title = "Training steps",
        .help = "How long the dense model trains before it is pruned.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 10,
        .maximum = 3000,
        .fallback = 1500,
    },
    {
        .name = "retrain_steps",
        .title = "Retraining steps",
        .help = "How long each arm trains after pruning, with its zeros held at zero.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 0,
        .maximum = 1000,
        .fallback = 300,
    },
    {
        .name = "width",
        .title = "Hidden width",
        .help = "Units in the hidden layer. A wider model has more weights to spare.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 16,
        .minimum = 16,
        .maximum = 256,
        .fallback = 128,
    },
    {
        .name = "size",
        .title = "Timed matrix size",
        .help = "On a GPU, the side of the largest product that is timed. It changes no loss.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 64,
        .minimum = 64,
        .maximum = 8192,
        .fallback = 8192,
    },
};

static const LabArm arms[SPARSITY_ARM_COUNT] = {
    [SPARSITY_DENSE] = {.name = "dense", .title = "Dense"},
    [SPARSITY_UNSTRUCTURED] = {.name = "unstructured", .title = "Unstructured"},
    [SPARSITY_TWO_FOUR] = {.name = "two_four", .title = "2:4"},
    [SPARSITY_BLOCK] = {.name = "block", .title = "4×4 blocks"},
    [SPARSITY_COLUMN] = {.name = "column", .title = "Whole columns"},
};

static const char *const timed_arms[] = {"dense", "two_four", NULL};
static const char *const sparse_arm[] = {"two_four", NULL};

static const LabMetric metrics[] = {
    {.name = "pruned_loss", .title = "Post-pruning loss", .unit = "nats"},
    {.name = "retrained_loss", .title = "Retrained loss", .unit = "nats"},
    {.name = "zero_share", .title = "Share of zero weights"},
    {.name = "two_four_share", .title = "Share of 2:4-ready groups"},
    {
        .name = "speedup",
        .title = "Large-product speed-up",
        .arms = sparse_arm,
        .needs_gpu = true,
    },
    {
        .name = "small_speedup",
        .title = "Small-product speed-up",
        .arms = sparse_arm,
        .needs_gpu = true,
    },
    {
        .name = "tflops",
        .title = "Dense-equivalent speed",
        .unit = "TFLOP/s",
        .arms = timed_arms,
        .needs_gpu = true,
    },
    {
        .name = "tflops_spread",
        .title = "Timing spread",
        .arms = timed_arms,
        .needs_gpu = true,
    },
};

static const char *const keywords[] = {
    "sparsity", "prune", "pruning", "sparse tensor", "sparse weight", "cusparselt", NULL,
};

const Lab sparsity_lab = {
    .name = "sparsity",
    .version = 2,
    .oldest_version = 1,
    .emulates = true,
    .title = "Sparsity",
    .question = "What does each pattern of pruning cost in accuracy, and what speed does 2:4 buy?",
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

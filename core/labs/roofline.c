#include "core/labs/roofline.h"

static const LabChoiceTitle study_titles[] = {
    {"batch", "When does a larger batch cost more time?"},
    {"formats", "When is FP8 faster than FP16?"},
    {"zeros", "Do zeros alone make a product faster?"},
    {"fusion", "What does fusing kernels save?"},
    {"launches", "What does starting a kernel cost?"},
    {"rows", "What does a call for each row cost?"},
    {"grid", "How many blocks does a GPU need?"},
    {"order", "Does the order of a sum change its result?"},
    {0},
};

static const LabParam params[] = {
    {
        .name = "study",
        .title = "Study",
        .help = "Which comparison to run.",
        .type = LAB_PARAM_CHOICE,
        .choices =
            LAB_NAMES("batch", "formats", "zeros", "fusion", "launches", "rows", "grid", "order"),
        .choice_titles = study_titles,
    },
    {
        .name = "width",
        .title = "Width",
        .help = "The side of the square matrix of weights, or of the large tensor. A narrow one "
                "leaves a GPU with little to do but start kernels.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 64,
        .minimum = 64,
        .maximum = 8192,
        .fallback = 8192,
        .studies = LAB_NAMES("batch", "formats", "zeros", "fusion", "grid"),
    },
    {
        .name = "batch",
        .title = "Batch size",
        .help = "The number of rows in a batch. With 1, a batch is a single row and gains nothing.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 2048,
        .fallback = 1024,
        .studies = LAB_NAMES("batch", "formats", "zeros", "rows", "order"),
    },
    {
        .name = "values",
        .title = "Values",
        .help = "In the study order, what is multiplied. Sums of small integers are never rounded.",
        .type = LAB_PARAM_CHOICE,
        .choices = LAB_NAMES("fractions", "integers"),
        .studies = LAB_NAMES("order"),
    },
};

static const LabArm arms[] = {
    {"one_row", "One row", "batch"},
    {"four_rows", "Four rows", "batch"},
    {"one_batch", "A batch", "batch"},
    {"four_batches", "A batch four times as large", "batch"},

    {"fp16_row", "One row in FP16", "formats"},
    {"fp8_row", "One row in FP8", "formats"},
    {"fp16_batch", "A batch in FP16", "formats"},
    {"fp8_batch", "A batch in FP8", "formats"},

    {"dense", "Dense weights", "zeros"},
    {"masked", "Weights masked to 2:4", "zeros"},

    {"addition", "One addition", "fusion"},
    {"separate", "Three separate kernels", "fusion"},
    {"fused", "One fused kernel", "fusion"},

    {"tiny_separate", "Three kernels on 256 values", "launches"},
    {"tiny_fused", "One fused kernel on 256 values", "launches"},
    {"small_separate", "Three kernels on 4,096 values", "launches"},

    {"per_row", "A call for each row", "rows"},
    {"per_row_half", "A call for each row in FP16", "rows"},
    {"all_rows", "One call for all rows", "rows"},

    {"few_blocks", "A grid of 8 blocks", "grid"},
    {"many_blocks", "A grid of many blocks", "grid"},

    {"repeated", "The same product again", "order"},
    {"reordered", "The same terms in reverse order", "order"},
    {"batched", "The row in a batch", "order"},
};

#define TIMED_STUDIES LAB_NAMES("batch", "formats", "zeros", "fusion", "launches", "rows", "grid")

static const LabMetric metrics[] = {
    {.name = "microseconds",
     .title = "Time",
     .unit = "µs",
     .studies = TIMED_STUDIES,
     .needs_gpu = true},
    {.name = "tflops",
     .title = "Rate of arithmetic",
     .unit = "TFLOP/s",
     .studies = LAB_NAMES("batch", "formats"),
     .needs_gpu = true},
    {.name = "bandwidth",
     .title = "Rate of memory traffic",
     .unit = "GB/s",
     .studies = LAB_NAMES("batch", "formats", "fusion", "grid"),
     .needs_gpu = true},
    {.name = "intensity",
     .title = "Arithmetic intensity",
     .unit = "FLOP/byte",
     .studies = LAB_NAMES("batch", "formats", "fusion")},
    {.name = "bytes", .title = "Memory traffic", .unit = "bytes", .studies = TIMED_STUDIES},
    {.name = "flops", .title = "Arithmetic", .unit = "FLOP", .studies = TIMED_STUDIES},
    {.name = "launches",
     .title = "Number of launches",
     .studies = LAB_NAMES("batch", "fusion", "launches", "rows")},
    {.name = "copies",
     .title = "Number of copies to or from the host",
     .studies = LAB_NAMES("rows")},
    {.name = "changed", .title = "Share of outputs that change", .studies = LAB_NAMES("order")},
    {.name = "largest_change", .title = "Largest relative change", .studies = LAB_NAMES("order")},
};

const Lab roofline_lab = {
    .name = "roofline",
    .version = 1,
    .oldest_version = 1,
    .title = "Roofline",
    .question = "What limits a GPU's speed: its arithmetic, its memory, or starting kernels?",
    .keywords = LAB_NAMES("roofline"),
    .params = params,
    .param_count = COUNT_OF(params),
    .arms = arms,
    .arm_count = COUNT_OF(arms),
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .time_limit_s = 300,
    .memory_limit_mb = 512,
};

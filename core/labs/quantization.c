#include "core/labs/quantization.h"

static const LabParam params[] = {
    {
        .name = "study",
        .title = "Study",
        .help = "Which comparison to run.",
        .type = LAB_PARAM_CHOICE,
        .choices = LAB_NAMES("methods", "granularity", "calibration", "clipping", "formats",
                             "pruning", "training"),
    },
    {
        .name = "outliers",
        .title = "Size of the outliers",
        .help = "How many times larger a few channels or values are than the rest. With 1 there "
                "are no outliers. The studies formats and training do not use it.",
        .type = LAB_PARAM_REAL,
        .minimum = 1,
        .maximum = 100,
        .fallback = 50,
    },
    {
        .name = "correlation",
        .title = "Correlation of the inputs",
        .help = "The share of each input channel's variance that comes from sources that all "
                "channels have in common. With 0 the channels are independent.",
        .type = LAB_PARAM_REAL,
        .minimum = 0,
        .maximum = 1,
        .fallback = 1,
    },
    {
        .name = "decades",
        .title = "Range of the gradients",
        .help = "In the study formats, the largest row of the tensor is this many powers of ten "
                "above the smallest.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 0,
        .maximum = 12,
        .fallback = 5,
    },
    {
        .name = "width",
        .title = "Layer width",
        .help = "The number of the layer's inputs, and of its outputs.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 32,
        .minimum = 32,
        .maximum = 512,
        .fallback = 256,
    },
    {
        .name = "steps",
        .title = "Fine-tuning steps",
        .help = "In the study training, the length of each fine-tuning. Pretraining takes five "
                "times as many steps.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 600,
        .fallback = 300,
    },
};

static const LabArm arms[] = {
    {"w8", "INT8 weights", "methods"},
    {"w8a8", "Plain INT8 weights and inputs", "methods"},
    {"w8a8_clipped", "INT8 with the large inputs clipped", "methods"},
    {"smoothquant", "INT8 with SmoothQuant", "methods"},
    {"w4", "Plain INT4 weights", "methods"},
    {"w4_grouped", "INT4 weights in groups", "methods"},
    {"w4a4", "INT4 weights and inputs in groups", "methods"},
    {"awq", "INT4 with AWQ", "methods"},
    {"awq_by_weight", "INT4 with channels ranked by their weights", "methods"},
    {"gptq", "INT4 with GPTQ", "methods"},

    {"per_tensor", "One scale for the matrix", "granularity"},
    {"per_channel", "A scale for each output", "granularity"},
    {"per_32", "A scale for each 32 weights", "granularity"},
    {"per_8", "A scale for each 8 weights", "granularity"},

    {"typical", "256 typical inputs", "calibration"},
    {"noise", "256 inputs of noise", "calibration"},
    {"more_noise", "25,600 inputs of noise", "calibration"},
    {"from_weights", "The range of the weights", "calibration"},

    {"max", "Max calibration", "clipping"},
    {"percentile", "Percentile calibration", "clipping"},

    {"e4m3", "FP8 E4M3 with one scale", "formats"},
    {"e5m2", "FP8 E5M2 with one scale", "formats"},
    {"mxfp8", "MXFP8", "formats"},
    {"fp4", "FP4 with one scale", "formats"},
    {"mxfp4", "MXFP4", "formats"},
    {"nvfp4", "NVFP4", "formats"},

    {"magnitude", "Magnitude pruning", "pruning"},
    {"staged", "Magnitude pruning in two stages", "pruning"},
    {"magnitude_int8", "Magnitude pruning, then INT8", "pruning"},
    {"sparsegpt", "SparseGPT", "pruning"},

    {"ptq", "PTQ", "training"},
    {"ptq_more_data", "PTQ with 16 × the calibration data", "training"},
    {"ptq_tuned", "Fine-tuning, then PTQ", "training"},
    {"qat", "Quantisation-aware fine-tuning", "training"},
};

static const LabMetric metrics[] = {
    {.name = "relative_error",
     .title = "Relative error in the layer's output",
     .studies = LAB_NAMES("methods", "granularity", "calibration", "pruning")},
    {.name = "weight_error",
     .title = "Relative error in the weights",
     .arms = LAB_NAMES("w4", "gptq")},
    {.name = "largest_input", .title = "Largest input", .arms = LAB_NAMES("w8a8", "smoothquant")},
    {.name = "largest_weight", .title = "Largest weight", .arms = LAB_NAMES("w8a8", "smoothquant")},
    {.name = "typical_error", .title = "Error in typical values", .studies = LAB_NAMES("clipping")},
    {.name = "spike_error", .title = "Error in the spikes", .studies = LAB_NAMES("clipping")},
    {.name = "value_error",
     .title = "Mean relative error of a value",
     .studies = LAB_NAMES("formats")},
    {.name = "flushed",
     .title = "Share of values rounded to zero",
     .studies = LAB_NAMES("formats")},
    {.name = "largest_stored",
     .title = "Largest value after rounding",
     .studies = LAB_NAMES("clipping")},
    {.name = "extra_loss",
     .title = "Extra loss over FP32",
     .unit = "nats",
     .studies = LAB_NAMES("training")},
};

const Lab quantization_lab = {
    .name = "quantization",
    .version = 1,
    .oldest_version = 1,
    .emulates = true,
    .title = "Quantisation",
    .question = "What does rounding to 8 or 4 bits cost, and which methods win it back?",
    .keywords = LAB_NAMES("smoothquant", "gptq", "awq", "sparsegpt", "mxfp", "nvfp4"),
    .params = params,
    .param_count = COUNT_OF(params),
    .arms = arms,
    .arm_count = COUNT_OF(arms),
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .time_limit_s = 120,
    .memory_limit_mb = 512,
};

#include "core/labs/precision.h"

static const LabParam params[] = {
    {
        .name = "size",
        .title = "Matrix size",
        .help = "The side of the square matrices, and so the number of products in each sum. A GPU "
                "multiplies FP8 only at multiples of 16.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 16,
        .maximum = 8192,
        .fallback = 4096,
    },
    {
        .name = "magnitude",
        .title = "Input magnitude",
        .help = "The standard deviation of the first matrix's values. The second's is 1.",
        .type = LAB_PARAM_REAL,
        .minimum = 1e-10,
        .maximum = 1e10,
        .fallback = 1,
    },
    {
        .name = "fp8_scaling",
        .title = "FP8 scaling",
        .help = "Whether each FP8 matrix is first scaled so that its largest value just fits.",
        .type = LAB_PARAM_CHOICE,
        .choices = (const char *const[]){"per_tensor", "none", NULL},
    },
    {
        .name = "promotion_interval",
        .title = "Promotion interval",
        .help = "In the model of an H100, the FP8 products that are summed before the sum moves "
                "to FP32.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 32,
        .minimum = 32,
        .maximum = 8192,
        .fallback = 128,
    },
};

static const LabArm arms[PRECISION_ARM_COUNT] = {
    [PRECISION_FP32] = {.name = "fp32", .title = "FP32"},
    [PRECISION_TF32] = {.name = "tf32", .title = "TF32"},
    [PRECISION_FP16] = {.name = "fp16", .title = "FP16"},
    [PRECISION_FP16_ACC16] = {.name = "fp16_acc16", .title = "FP16 with FP16 sums"},
    [PRECISION_BF16] = {.name = "bf16", .title = "BF16"},
    [PRECISION_E4M3] = {.name = "e4m3", .title = "FP8 E4M3"},
    [PRECISION_E5M2] = {.name = "e5m2", .title = "FP8 E5M2"},
};

static const char *const modelled_arms[] = {"e4m3", NULL};

static const LabMetric metrics[] = {
    {.name = "relative_error", .title = "Relative error"},
    {.name = "largest", .title = "Largest finite value"},
    {.name = "smallest", .title = "Smallest positive value"},
    {.name = "spacing", .title = "Gap above 1"},
    {.name = "large_input_error", .title = "Large-input error"},
    {.name = "small_input_error", .title = "Small-input error"},
    {.name = "accumulation_error", .title = "Summing error"},
    {
        .name = "modelled_h100_error",
        .title = "Modelled H100 summing error",
        .arms = modelled_arms,
    },
    {
        .name = "modelled_h100_promoted_error",
        .title = "Modelled H100 promoted-sum error",
        .arms = modelled_arms,
    },
    {.name = "tflops", .title = "Speed", .unit = "TFLOP/s", .needs_gpu = true},
    {.name = "tflops_spread", .title = "Timing spread", .needs_gpu = true},
    {.name = "peak_share", .title = "Share of peak speed", .needs_gpu = true},
    {.name = "tensor_cores", .title = "Timed Tensor Core use", .needs_gpu = true},
    {
        .name = "accuracy_tensor_cores",
        .title = "Accuracy-test Tensor Core use",
        .needs_gpu = true,
        .since_version = 2,
    },
};

static const char *const keywords[] = {
    "tf32",     "bf16",          "bfloat",  "fp8",     "int8",
    "mantissa", "dynamic range", "quantiz", "quantis", NULL,
};

const Lab precision_lab = {
    .name = "precision",
    .version = 2,
    .oldest_version = 1,
    .emulates = true,
    .title = "Precision",
    .question = "What does each number format give up in range and accuracy, and what speed does "
                "it buy?",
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

#include "core/labs/convolution.h"

static const LabParam params[] = {
    {
        .name = "channels",
        .title = "Channels",
        .help = "The number of input channels, and of filters. With few, there is too little "
                "arithmetic for Tensor Cores to show in the time.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 512,
        .fallback = 512,
    },
    {
        .name = "side",
        .title = "Image side",
        .help = "The height and the width of each input.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 7,
        .maximum = 56,
        .fallback = 28,
    },
    {
        .name = "batch",
        .title = "Batch size",
        .help = "The number of images.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 32,
        .fallback = 32,
    },
    {
        .name = "filter",
        .title = "Filter side",
        .help = "The height and the width of each filter. With 1, windows do not overlap.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 5,
        .fallback = 3,
    },
    {
        .name = "stride",
        .title = "Stride",
        .help = "The step from one window to the next.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 2,
        .fallback = 1,
    },
};

static const LabArm arms[] = {
    {"implicit_gemm", "Implicit GEMM", NULL},
    {"implicit_precomp_gemm", "Implicit GEMM with precomputed indices", NULL},
    {"gemm", "Explicit GEMM", NULL},
    {"fft_tiling", "Tiled FFT", NULL},
    {"winograd", "Fused Winograd", NULL},
    {"winograd_nonfused", "Non-fused Winograd", NULL},
};

static const LabMetric metrics[] = {
    {.name = "milliseconds", .title = "Time", .unit = "ms", .needs_gpu = true},
    {.name = "tensor_speedup", .title = "Speed-up from allowing Tensor Cores", .needs_gpu = true},
    {.name = "tensor_cores", .title = "0-or-1 flag for using Tensor Cores", .needs_gpu = true},
    {.name = "workspace_bytes", .title = "Workspace", .unit = "bytes", .needs_gpu = true},
    {.name = "workspace_ratio", .title = "Workspace as a multiple of the input", .needs_gpu = true},
    {.name = "relative_error", .title = "Relative error in the output", .needs_gpu = true},
};

const Lab convolution_lab = {
    .name = "convolution",
    .version = 1,
    .oldest_version = 1,
    .requires_gpu = true,
    .title = "cuDNN's convolutions",
    .question = "How do cuDNN's algorithms differ in time, workspace and use of Tensor Cores?",
    .keywords = LAB_NAMES("im2col"),
    .params = params,
    .param_count = COUNT_OF(params),
    .arms = arms,
    .arm_count = COUNT_OF(arms),
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .time_limit_s = 900,
    .memory_limit_mb = 4096, /* cuDNN's own libraries are large */
};

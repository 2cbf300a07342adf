/* A large product in each format that the card has, and PyTorch's beside it. */
#pragma once

#include "gpu_runner/check/parts/checklist.h"

typedef struct {
    size_t side;
    bool is_gpu;
    const char *python;              /* one that has PyTorch, or NULL */
    const char *python_library_path; /* its LD_LIBRARY_PATH */
} SpeedTest;

/* Adds the part "Speed". Gives `[{format, tflops, spread}]` for what was timed, which is also the
 * report's `speed`. */
json_t *speed_time_ours(Checklist *list, const SpeedTest *test);

/* Adds the part "Beside PyTorch", and adds `pytorch_tflops` and `ratio` to the items of `ours`. */
void speed_compare_with_pytorch(Checklist *list, const SpeedTest *test, json_t *ours);

#pragma once

#include "gpu_runner/conformance/conformance.h"

/* `index` is the GPU's number. The arena owns the findings. */
Findings compare_with_model(Arena *arena, const DeviceInfo *card, int index);

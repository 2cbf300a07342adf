#pragma once

#include "core/labs/inference.h"
#include "gpu_runner/labs/overview.h"
#include "gpu_runner/labs/study.h"

/* Clear of the streams from which weights are drawn. */
enum {
    STREAM_TRAFFIC = 1 << 19,
    STREAM_TEXT,
    STREAM_PHRASES,
    STREAM_TRAINING,
    STREAM_SAMPLING,
};

extern const Study inference_overview, inference_heads, inference_validity, inference_paging,
    inference_prefix, inference_passages, inference_stalls, inference_preemption,
    inference_queue_delay, inference_overload, inference_signals, inference_fleet,
    inference_temperature, inference_top_p, inference_beams, inference_variety, inference_ngram_ban,
    inference_padding;

bool inference_run(Arena *arena, const LabRun *run, Report *report, Error *error);

/* Question. What does generating text cost, and what decides which text comes out?
 *
 * Set-up. Every token comes from the transformer. The studies of serving give it random weights,
 * since no count depends on them. The studies of decoding first teach it a few phrases, with
 * frequencies that are known. Each study is in studies/, with its arms and its own account.
 *
 * Measured. Operations by the device's counter, bytes from the tensors, steps by the scheduler, and
 * the replies themselves. A GPU adds times to the overview. */
#include "gpu_runner/labs/inference/inference.h"

static const Study *const studies[] = {
    &inference_overview,
    &inference_heads,
    &inference_validity,
    &inference_paging,
    &inference_prefix,
    &inference_passages,
    &inference_stalls,
    &inference_preemption,
    &inference_queue_delay,
    &inference_overload,
    &inference_signals,
    &inference_fleet,
    &inference_temperature,
    &inference_top_p,
    &inference_beams,
    &inference_variety,
    &inference_ngram_ban,
    &inference_padding,
    NULL,
};

bool inference_run(Arena *arena, const LabRun *run, Report *report, Error *error) {
    return study_run(arena, run, studies, report, error);
}

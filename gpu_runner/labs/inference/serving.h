/* What the studies of serving share: a model, its traffic, and the measures of a service. */
#pragma once

#include "gpu_runner/generation/scheduler.h"
#include "gpu_runner/labs/inference/inference.h"
#include "gpu_runner/transformer/transformer.h"

#define NARROW_MODEL_TEXT                                                                          \
    "Model: a transformer with 2 layers of width 32 and random weights, in FP32. It generates "    \
    "every token, and each reply has a set length, as in a benchmark."
#define WIDE_MODEL_TEXT                                                                            \
    "Model: a transformer with 2 layers of width 96, 12 query heads and random weights, in FP32."
#define STEP_CLOCK_TEXT                                                                            \
    "Latency is counted in steps, and is not timed. A step is one forward pass, or as long a "     \
    "wait, whatever the batch holds. On a GPU a fuller batch takes somewhat longer."
#define WORK_CLOCK_TEXT                                                                            \
    "Waits are counted, and are not timed: each is the work that the server did meanwhile, in "    \
    "millions of floating-point operations. A GPU does a prompt's operations far faster than "     \
    "those of decoding, so a long prompt weighs less in its times."
#define SCHEDULER_TEXT                                                                             \
    "The scheduler is this lab's own, in the manner of Triton, TensorRT-LLM and vLLM. None of "    \
    "those is run."

TransformerConfig narrow_config(void);
TransformerConfig wide_config(size_t group_size);
Transformer *random_model(Trial *trial, TransformerConfig config);

void fill_with_random_tokens(Generator *generator, uint32_t *tokens, size_t count);

typedef struct {
    size_t requests;
    size_t prompt_tokens;
    size_t longest_reply;
    double unevenness; /* at 1, lengths are spread evenly on a log scale down to a 32nd */
    double rate;       /* Poisson arrivals in a step; 0 if all are waiting at the start */
    uint32_t variant;  /* traffic with the same one has the same random numbers */
} Traffic;

Requests traffic_draw(Trial *trial, Traffic traffic);

/* Serves the requests, and records each measure that the lab gives this arm. */
Service serve_arm(Trial *trial, const char *arm, Transformer *model, SchedulerSettings settings,
                  const Requests *requests);

/* Each reply is compared until its tokens part from the reference's, since its inputs then do. */
void record_logit_difference(Trial *trial, const char *arm, const Service *service,
                             const Service *reference);

double largest_difference(const float *a, const float *b, size_t count);

/* Both are about the requests that were answered. */
typedef LIST(double) Samples;
Samples service_latencies(Arena *arena, const Service *service);

/* The nearest rank. It sorts the samples. */
double samples_percentile(Samples samples, double percent);

/* Serves requests from a transformer: a queue, a batch and a paged KV cache.
 *
 * It has two clocks, and neither is a time. A step is one forward pass, or as long a wait. Work is
 * the device's count of floating-point operations, which tells a long pass from a short one. */
#pragma once

#include "core/base/list.h"
#include "gpu_runner/generation/sampler.h"
#include "gpu_runner/transformer/cache.h"

typedef struct {
    uint32_t *prompt;
    size_t prompt_tokens;
    size_t reply_tokens; /* it generates exactly so many, as a benchmark does */
    size_t arrival;      /* the step; requests are in this order */
} Request;

typedef LIST(Request) Requests;

typedef enum {
    BATCH_IN_FLIGHT, /* requests join and leave between steps */
    BATCH_STATIC,    /* none joins until the whole batch has ended */
    BATCH_PADDED,    /* the same, and every reply runs on until the longest has ended */
} Batching;

/* Only the first three are needed. */
typedef struct {
    size_t slots; /* the most requests in a batch */
    size_t pages;
    size_t page_tokens;
    size_t max_length;  /* of a prompt and its reply; a longer request is refused */
    size_t step_tokens; /* the most in one pass; 0 leaves room for a prompt in every slot */
    size_t max_waiting; /* a request that finds the queue this long is refused */
    /* A static batch waits this many steps to fill, or to reach its preferred size. */
    size_t queue_delay;
    size_t preferred_batch;
    size_t extra_instances; /* each takes a batch in the same step; for replies of one token */
    Sampler sampler;
    Batching batching;
    bool chunks_prompts; /* a prompt may be spread over several passes */
    bool reuses_prefixes;
    bool recomputes; /* nothing is kept from one pass to the next */
} SchedulerSettings;

typedef struct {
    const Request *request;
    uint32_t *tokens; /* the prompt, then the reply */
    float *logits;    /* a row for each token of the reply */
    double *work_at;  /* the work done since it arrived, when each of those came */
    size_t started;   /* the step at which it first joined a batch */
    size_t ended;     /* the step after its last token */
    size_t reused_tokens;
    bool refused;
} Reply;

typedef struct {
    Reply *replies; /* one for each request */
    size_t count;
    size_t vocabulary;
    double flops;
    size_t passes;
    size_t steps;
    size_t busy_steps;
    size_t useful_slots; /* summed over the passes */
    size_t slots;
    size_t peak_requests;
    size_t preemptions;
    /* Between passes, in tokens' worth of cache: what requests held, and what that stored. */
    size_t peak_held;
    size_t total_held;
    size_t total_stored;
    size_t pool_bytes;
    size_t token_bytes;
    size_t working_bytes; /* the tensors of a pass, apart from weights and cache */
} Service;

/* Runs until each request is answered or refused. The model's arena owns the result. A request
 * draws from its own stream of `seed`, so its reply does not depend on the schedule. */
Service scheduler_serve(Transformer *model, SchedulerSettings settings, const Requests *requests,
                        uint32_t seed);

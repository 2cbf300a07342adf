#include "gpu_runner/generation/scheduler.h"

#include <string.h>

#include "gpu_runner/generation/pages.h"

typedef struct {
    Reply *reply;
    PageTable table;
    Generator generator;
    size_t length;   /* tokens that are known */
    size_t computed; /* those of them that the cache holds */
    size_t stop;     /* the length at which it leaves the batch */
    double work_before;
    bool has_started;
} Sequence;

typedef LIST(Sequence *) Sequences;

typedef struct {
    Transformer *model;
    SchedulerSettings settings;
    KvCache *cache;
    PagePool pool;
    Sequences waiting; /* the next to join comes first */
    Sequences running; /* in the order that they joined */
    Chunk *chunks;     /* the pass being planned: one for each of the first running sequences */
    size_t chunk_count;
    size_t tokens_left;
    float *logits;
    size_t longest_reply;
    Service service;
} Scheduler;

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

static size_t whole_length(const Request *request) {
    return request->prompt_tokens + request->reply_tokens;
}

/* Whether it could run with the server to itself. Otherwise it would wait for ever. */
static bool fits(const SchedulerSettings *settings, size_t length) {
    return length <= settings->max_length && length <= settings->pages * settings->page_tokens &&
           (settings->chunks_prompts || length <= settings->step_tokens);
}

static void receive(Scheduler *scheduler, const Request *request, Reply *reply,
                    Generator generator) {
    const SchedulerSettings *settings = &scheduler->settings;
    Arena *arena = scheduler->model->arena;
    size_t longest = request->prompt_tokens + scheduler->longest_reply;
    *reply = (Reply){.request = request};
    reply->refused =
        !fits(settings, settings->batching == BATCH_PADDED ? longest : whole_length(request)) ||
        (settings->max_waiting > 0 && scheduler->waiting.count >= settings->max_waiting);
    if (reply->refused) {
        return;
    }
    size_t logit_count = request->reply_tokens * scheduler->service.vocabulary;
    reply->tokens = ARENA_ARRAY(arena, uint32_t, longest);
    reply->logits = ARENA_ARRAY(arena, float, logit_count);
    reply->work_at = ARENA_ARRAY(arena, double, request->reply_tokens);
    memcpy(reply->tokens, request->prompt, request->prompt_tokens * sizeof *reply->tokens);
    Sequence *sequence = ARENA_NEW(arena, Sequence);
    *sequence = (Sequence){
        .reply = reply,
        .table.pages = ARENA_ARRAY(arena, uint32_t, pages_needed(longest, settings->page_tokens)),
        .generator = generator,
        .length = request->prompt_tokens,
        .stop = whole_length(request),
        .work_before = scheduler->service.flops,
    };
    *LIST_PUSH(arena, scheduler->waiting) = sequence;
}

static void forget(Scheduler *scheduler, Sequence *sequence) {
    page_table_release(&scheduler->pool, &sequence->table);
    sequence->computed = 0;
}

/* The newest sequence gives up its pages and heads the queue. Its tokens are computed again. */
static void preempt(Scheduler *scheduler) {
    Sequences *waiting = &scheduler->waiting;
    Sequence *newest = scheduler->running.items[--scheduler->running.count];
    forget(scheduler, newest);
    *LIST_PUSH(scheduler->model->arena, *waiting) = NULL;
    memmove(waiting->items + 1, waiting->items, (waiting->count - 1) * sizeof *waiting->items);
    waiting->items[0] = newest;
    scheduler->service.preemptions++;
}

static bool has_budget_for(const Scheduler *scheduler, const Sequence *sequence) {
    size_t least = scheduler->settings.chunks_prompts ? 1 : sequence->length - sequence->computed;
    return least <= scheduler->tokens_left;
}

static void plan_chunk(Scheduler *scheduler, const Sequence *sequence) {
    size_t count = smaller(sequence->length - sequence->computed, scheduler->tokens_left);
    scheduler->tokens_left -= count;
    scheduler->chunks[scheduler->chunk_count++] =
        (Chunk){.tokens = sequence->reply->tokens + sequence->computed,
                .count = count,
                .cached = sequence->computed,
                .pages = sequence->table.pages,
                .logit_rows = sequence->computed + count == sequence->length};
}

static void plan_running(Scheduler *scheduler) {
    while (scheduler->chunk_count < scheduler->running.count) {
        Sequence *sequence = scheduler->running.items[scheduler->chunk_count];
        if (!has_budget_for(scheduler, sequence)) {
            return;
        }
        if (page_table_grow(&scheduler->pool, &sequence->table, sequence->length)) {
            plan_chunk(scheduler, sequence);
        } else {
            preempt(scheduler);
        }
    }
}

static bool batch_is_open(const Scheduler *scheduler) {
    const SchedulerSettings *settings = &scheduler->settings;
    const Sequences *waiting = &scheduler->waiting;
    if (waiting->count == 0 || scheduler->chunk_count < scheduler->running.count) {
        return false;
    }
    if (settings->batching == BATCH_IN_FLIGHT) {
        return true;
    }
    size_t enough = settings->preferred_batch > 0 ? settings->preferred_batch : settings->slots;
    size_t waited = scheduler->service.steps - waiting->items[0]->reply->request->arrival;
    return scheduler->running.count == 0 &&
           (waiting->count >= enough || waited >= settings->queue_delay);
}

static bool admit_next(Scheduler *scheduler) {
    Sequences *waiting = &scheduler->waiting;
    Sequence *sequence = waiting->items[0];
    if (scheduler->settings.reuses_prefixes) {
        /* The last token is always computed, for its logits. */
        sequence->computed = page_table_share(&scheduler->pool, &sequence->table,
                                              sequence->reply->tokens, sequence->length - 1);
    }
    if (!has_budget_for(scheduler, sequence) ||
        !page_table_grow(&scheduler->pool, &sequence->table, sequence->length)) {
        forget(scheduler, sequence);
        return false;
    }
    if (!sequence->has_started) {
        sequence->has_started = true;
        sequence->reply->started = scheduler->service.steps;
        sequence->reply->reused_tokens = sequence->computed;
    }
    memmove(waiting->items, waiting->items + 1, --waiting->count * sizeof *waiting->items);
    *LIST_PUSH(scheduler->model->arena, scheduler->running) = sequence;
    plan_chunk(scheduler, sequence);
    return true;
}

static void pad_replies(const Sequences *batch) {
    size_t longest = 0;
    LIST_EACH (sequence, *batch) {
        longest = larger(longest, (*sequence)->reply->request->reply_tokens);
    }
    LIST_EACH (sequence, *batch) {
        (*sequence)->stop = (*sequence)->reply->request->prompt_tokens + longest;
    }
}

static void plan_pass(Scheduler *scheduler) {
    scheduler->chunk_count = 0;
    scheduler->tokens_left = scheduler->settings.step_tokens;
    plan_running(scheduler);
    bool open = batch_is_open(scheduler);
    while (open && scheduler->waiting.count > 0 &&
           scheduler->running.count < scheduler->settings.slots) {
        open = admit_next(scheduler);
    }
    if (scheduler->settings.batching == BATCH_PADDED) {
        pad_replies(&scheduler->running);
    }
}

static void append_token(Scheduler *scheduler, Sequence *sequence, const float *logits) {
    Service *service = &scheduler->service;
    Reply *reply = sequence->reply;
    size_t index = sequence->length - reply->request->prompt_tokens;
    reply->tokens[sequence->length++] = sampler_pick(&scheduler->settings.sampler, logits,
                                                     service->vocabulary, &sequence->generator);
    if (index < reply->request->reply_tokens) {
        memcpy(reply->logits + index * service->vocabulary, logits,
               service->vocabulary * sizeof *logits);
        reply->work_at[index] = service->flops - sequence->work_before;
        reply->ended = service->steps + 1;
        service->useful_slots++;
    }
}

static double counted_flops(const Device *device) {
    DeviceFlops flops = device_flops(device);
    return (double)(flops.products + flops.attention);
}

static void run_pass(Scheduler *scheduler) {
    Service *service = &scheduler->service;
    double before = counted_flops(scheduler->model->device);
    kv_cache_step(scheduler->cache, scheduler->chunks, scheduler->chunk_count, scheduler->logits);
    service->flops += counted_flops(scheduler->model->device) - before;
    service->passes++;
    service->peak_requests = larger(service->peak_requests, scheduler->running.count);
    const float *logits = scheduler->logits;
    for (size_t i = 0; i < scheduler->chunk_count; i++) {
        Sequence *sequence = scheduler->running.items[i];
        sequence->computed += scheduler->chunks[i].count;
        if (scheduler->settings.reuses_prefixes) {
            page_table_offer(&scheduler->pool, &sequence->table, sequence->reply->tokens,
                             sequence->computed);
        }
        if (scheduler->chunks[i].logit_rows > 0) {
            append_token(scheduler, sequence, logits);
            logits += service->vocabulary;
        }
        if (scheduler->settings.recomputes) {
            forget(scheduler, sequence);
        }
    }
}

static void retire(Scheduler *scheduler) {
    Service *service = &scheduler->service;
    size_t page_tokens = scheduler->pool.page_tokens;
    service->peak_held = larger(service->peak_held, scheduler->pool.held * page_tokens);
    size_t kept = 0;
    LIST_EACH (sequence, scheduler->running) {
        service->total_held += (*sequence)->table.count * page_tokens;
        service->total_stored += (*sequence)->computed;
        if ((*sequence)->length < (*sequence)->stop) {
            scheduler->running.items[kept++] = *sequence;
        } else {
            forget(scheduler, *sequence);
        }
    }
    scheduler->running.count = kept;
}

static void run_step(Scheduler *scheduler) {
    size_t passes_before = scheduler->service.passes;
    for (size_t instance = 0; instance <= scheduler->settings.extra_instances; instance++) {
        plan_pass(scheduler);
        if (scheduler->chunk_count > 0) {
            run_pass(scheduler);
            retire(scheduler);
        }
    }
    scheduler->service.busy_steps += scheduler->service.passes > passes_before;
    scheduler->service.steps++;
}

static Scheduler start(Transformer *model, SchedulerSettings settings, const Requests *requests) {
    size_t longest_prompt = 1;
    size_t longest_reply = 0;
    LIST_EACH (request, *requests) {
        longest_prompt = larger(longest_prompt, request->prompt_tokens);
        longest_reply = larger(longest_reply, request->reply_tokens);
    }
    size_t longest = longest_prompt + longest_reply;
    settings.max_length = settings.max_length > 0 ? settings.max_length : longest;
    if (settings.step_tokens == 0) {
        settings.step_tokens = smaller(settings.slots * longest_prompt + longest_reply,
                                       settings.pages * settings.page_tokens);
    }

    size_t bytes_before = device_memory(model->device).current_bytes;
    KvCache *cache = kv_cache_create(model, (KvCacheShape){.pages = settings.pages,
                                                           .page_tokens = settings.page_tokens,
                                                           .max_step_tokens = settings.step_tokens,
                                                           .max_chunks = settings.slots});
    size_t bytes = device_memory(model->device).current_bytes - bytes_before;
    size_t pool_bytes = kv_cache_bytes(cache);
    size_t logit_count = settings.slots * model->config.vocabulary;
    return (Scheduler){
        .model = model,
        .settings = settings,
        .cache = cache,
        .pool = page_pool_create(model->arena, settings.pages, settings.page_tokens),
        .chunks = ARENA_ARRAY(model->arena, Chunk, settings.slots),
        .logits = ARENA_ARRAY(model->arena, float, logit_count),
        .longest_reply = longest_reply,
        .service = {.replies = ARENA_ARRAY(model->arena, Reply, requests->count),
                    .count = requests->count,
                    .vocabulary = model->config.vocabulary,
                    .slots = settings.slots,
                    .pool_bytes = pool_bytes,
                    .token_bytes = pool_bytes / (settings.pages * settings.page_tokens),
                    .working_bytes = bytes - pool_bytes},
    };
}

Service scheduler_serve(Transformer *model, SchedulerSettings settings, const Requests *requests,
                        uint32_t seed) {
    enum {
        FIRST_STREAM = 1 << 20
    }; /* clear of the streams that labs and weights use */
    Scheduler scheduler = start(model, settings, requests);
    size_t next = 0;
    while (next < requests->count || scheduler.waiting.count + scheduler.running.count > 0) {
        for (; next < requests->count && requests->items[next].arrival <= scheduler.service.steps;
             next++) {
            receive(&scheduler, &requests->items[next], &scheduler.service.replies[next],
                    generator_start(seed, FIRST_STREAM + (uint32_t)next));
        }
        run_step(&scheduler);
    }
    return scheduler.service;
}

/* A page of cache can be reused only if every token up to its end is the same. */
#include <string.h>

#include "gpu_runner/labs/inference/serving.h"

enum {
    REQUESTS = 8,
    SHORTEST_ID = 5,
    LONGEST_ID = 8,
    QUESTION_TOKENS = 4,
};

typedef enum {
    ID_FIRST,
    ID_PADDED,
    ID_LAST,
} Layout;

static Requests write_prompts(Trial *trial, Layout layout) {
    size_t policy_tokens = (size_t)experiment_param(trial->run, "document_tokens");
    uint32_t *policy = ARENA_ARRAY(trial->arena, uint32_t, policy_tokens);
    Generator generator = generator_start(trial->seed, STREAM_TEXT);
    fill_with_random_tokens(&generator, policy, policy_tokens);
    /* Whatever the policy does not cover stays random, as the ID and the question. */
    Requests requests =
        traffic_draw(trial, (Traffic){.requests = REQUESTS,
                                      .prompt_tokens = LONGEST_ID + policy_tokens + QUESTION_TOKENS,
                                      .longest_reply = 4});
    for (size_t i = 0; i < requests.count; i++) {
        Request *request = &requests.items[i];
        size_t id_tokens =
            SHORTEST_ID + generator_bits(&generator) % (LONGEST_ID - SHORTEST_ID + 1);
        if (layout == ID_PADDED) {
            memset(request->prompt + id_tokens, 0, (LONGEST_ID - id_tokens) * sizeof *policy);
            id_tokens = LONGEST_ID;
        }
        memcpy(request->prompt + (layout == ID_LAST ? 0 : id_tokens), policy,
               policy_tokens * sizeof *policy);
        request->prompt_tokens = id_tokens + policy_tokens + QUESTION_TOKENS;
        request->arrival = i * request->reply_tokens;
    }
    return requests;
}

static void run(Trial *trial) {
    Transformer *model = random_model(trial, narrow_config());
    const SchedulerSettings usual = {.slots = 1,
                                     .pages = 256,
                                     .page_tokens = 16,
                                     .sampler = {.draws = true, .temperature = 1},
                                     .reuses_prefixes = true};
    Requests requests = write_prompts(trial, ID_FIRST);
    serve_arm(trial, "id_first", model, usual, &requests);
    SchedulerSettings settings = usual;
    settings.pages *= 2;
    serve_arm(trial, "larger_cache", model, settings, &requests);
    settings = usual;
    settings.sampler.temperature = 0;
    serve_arm(trial, "id_first_greedy", model, settings, &requests);
    Requests padded = write_prompts(trial, ID_PADDED);
    serve_arm(trial, "id_padded", model, usual, &padded);

    Requests reordered = write_prompts(trial, ID_LAST);
    Service reusing = serve_arm(trial, "id_last", model, usual, &reordered);
    settings = usual;
    settings.reuses_prefixes = false;
    Service reference = scheduler_serve(model, settings, &reordered, trial->seed);
    record_logit_difference(trial, "id_last", &reusing, &reference);
}

static void write_up(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "reused");
    overview_contrasts(
        report,
        CONTRASTS(
            {"The share of tokens reused with the ID after the policy", "id_last.reused",
             "that with the ID first", "id_first.reused", 0.02},
            {"With work standing for time, the wait for a first token with the ID after the policy",
             "id_last.first_token", "that with the ID first", "id_first.first_token", 0.1}));
    report_setup(report, NARROW_MODEL_TEXT);
    report_setup(report,
                 "Traffic: 8 requests, one after another. Each has an ID of 5 to 8 tokens and a "
                 "question of its own, and all have the same policy text.");
    report_setup(report,
                 "The cache has 256 pages of 16 tokens, or 512 in the larger one, and keeps the "
                 "pages of finished requests. The logit difference compares reuse with the same "
                 "prompts computed in full.");
    report_limit(report,
                 "The first request finds nothing to reuse, so the share cannot pass 7 in 8.");
    report_limit(report, WORK_CLOCK_TEXT);
    report_limit(report, SCHEDULER_TEXT);
}

const Study inference_prefix = {.name = "prefix", .measure = run, .write_up = write_up};

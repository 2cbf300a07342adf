/* A fixed pool of cache: how many requests it holds, and what happens when it runs out. */
#include "gpu_runner/labs/inference/serving.h"

enum {
    PROMPT_TOKENS = 4,
    PAGE_TOKENS = 8,
    MAX_LENGTH = 128,
    FULL_SEQUENCES = 3,
};

static void run_paging(Trial *trial) {
    Requests requests = traffic_draw(trial, (Traffic){.requests = 32,
                                                      .prompt_tokens = MAX_LENGTH / 2,
                                                      .longest_reply = MAX_LENGTH / 2});
    Requests lengths =
        traffic_draw(trial, (Traffic){.requests = requests.count,
                                      .longest_reply = MAX_LENGTH / 2,
                                      .unevenness = experiment_param(trial->run, "unevenness")});
    for (size_t i = 0; i < requests.count; i++) {
        requests.items[i].prompt_tokens = lengths.items[i].reply_tokens;
        requests.items[i].reply_tokens = lengths.items[i].reply_tokens;
    }
    Transformer *model = random_model(trial, narrow_config());
    SchedulerSettings settings = {
        .slots = requests.count, .pages = FULL_SEQUENCES, .page_tokens = MAX_LENGTH};
    Service contiguous = serve_arm(trial, "contiguous", model, settings, &requests);
    record_logit_difference(trial, "contiguous", &contiguous, &contiguous);
    settings.pages = FULL_SEQUENCES * MAX_LENGTH / PAGE_TOKENS;
    settings.page_tokens = PAGE_TOKENS;
    Service paged = serve_arm(trial, "pages", model, settings, &requests);
    record_logit_difference(trial, "pages", &paged, &contiguous);
}

static void write_up_paging(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "peak_requests");
    overview_contrasts(report,
                       CONTRASTS({"The number of requests that the paged cache holds at once",
                                  "pages.peak_requests", "that of the contiguous cache",
                                  "contiguous.peak_requests", 0},
                                 {"The empty share of the paged cache", "pages.empty_cache",
                                  "that of the contiguous cache", "contiguous.empty_cache", 0.02}));
    report_setup(report, NARROW_MODEL_TEXT);
    report_setup(report,
                 "Traffic: 32 waiting requests, each with a prompt of 64 tokens and a reply of "
                 "64 at most. At an unevenness of 1, they range down to a 32nd of that.");
    report_setup(report,
                 "Both arms have room for 384 tokens. The contiguous cache reserves 128 for each "
                 "request, and the paged one hands out 8 at a time. Logits are compared with "
                 "those of the contiguous cache.");
    report_limit(report,
                 "The paged server admits a request as soon as its prompt fits, so it may have "
                 "to preempt one later.");
    report_limit(report, SCHEDULER_TEXT);
}

const Study inference_paging = {
    .name = "paging", .measure = run_paging, .write_up = write_up_paging};

static void run_preemption(Trial *trial) {
    static const struct {
        const char *name;
        size_t slots;
        size_t pages;
    } arms[] = {
        {"crowded", 8, 32},      {"more_sequences", 16, 32}, {"fewer_sequences", 5, 32},
        {"smaller_pool", 8, 24}, {"larger_pool", 8, 48},
    };
    Requests requests =
        traffic_draw(trial, (Traffic){.requests = 32,
                                      .prompt_tokens = PROMPT_TOKENS,
                                      .longest_reply = 60,
                                      .unevenness = 0.1,
                                      .rate = experiment_param(trial->run, "load") / 2});
    Transformer *model = random_model(trial, narrow_config());
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        SchedulerSettings settings = {
            .slots = arms[i].slots, .pages = arms[i].pages, .page_tokens = PAGE_TOKENS};
        serve_arm(trial, arms[i].name, model, settings, &requests);
    }
}

static void write_up_preemption(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "preemptions");
    overview_contrasts(
        report,
        CONTRASTS({"The number of preemptions with fewer sequences", "fewer_sequences.preemptions",
                   "that of the crowded cache", "crowded.preemptions", 1},
                  {"The number of preemptions with more memory", "larger_pool.preemptions",
                   "that of the crowded cache", "crowded.preemptions", 1}));
    report_setup(report, NARROW_MODEL_TEXT);
    report_setup(report,
                 "Traffic: 32 requests with replies of 43 to 60 tokens. At a load of 1, one "
                 "arrives every two steps on average.");
    report_setup(report,
                 "The crowded server runs 8 sequences at once in 32 pages of 8 tokens. The other "
                 "arms have 16 or 5 sequences, or 24 or 48 pages. When a sequence needs a page "
                 "and none is free, the newest gives up its own and is computed again later.");
    report_limit(report,
                 "The pool is resized directly. On a real server, its size follows from the "
                 "share of memory allowed and from how many GPUs share the weights.");
    report_limit(report, STEP_CLOCK_TEXT);
    report_limit(report, SCHEDULER_TEXT);
}

const Study inference_preemption = {
    .name = "preemption", .measure = run_preemption, .write_up = write_up_preemption};

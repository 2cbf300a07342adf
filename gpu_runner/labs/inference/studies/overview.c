/* The three things that a server decides: what to keep, whom to batch, and how to pick a token. */
#include "gpu_runner/generation/pages.h"
#include "gpu_runner/labs/inference/serving.h"
#include "gpu_runner/labs/inference/slogans.h"

enum {
    PROMPT_TOKENS = 4,
    PAGE_TOKENS = 8,
    SEQUENCES = 4,
};

typedef struct {
    bool allowed;
    Error why_not;
    Strings arms;
} Timing;

static Service run_arm(Trial *trial, Timing *timing, const char *arm, Transformer *model,
                       SchedulerSettings settings, const Requests *requests) {
    Service service = serve_arm(trial, arm, model, settings, requests);
    strings_add(trial->arena, &timing->arms, arm);
    if (timing->allowed) {
        /* The first run has chosen cuBLASLt's algorithms and loaded the kernels. */
        device_timer_start(trial->device);
        scheduler_serve(model, settings, requests, trial->seed);
        trial_record(trial, arm, "milliseconds", 1000 * device_timer_stop(trial->device));
    }
    return service;
}

static void account(Trial *trial, const char *arm, const Service *service,
                    const Service *reference) {
    record_logit_difference(trial, arm, service, reference);
    const Reply *longest = service->replies;
    for (size_t token = 0; token < longest->request->reply_tokens; token++) {
        trial_plot(trial, "work", arm, (double)token + 1, longest->work_at[token]);
    }
}

static void compare_caches(Trial *trial, Timing *timing) {
    size_t new_tokens = (size_t)experiment_param(trial->run, "new_tokens");
    Requests requests =
        traffic_draw(trial, (Traffic){.requests = SEQUENCES, .prompt_tokens = PROMPT_TOKENS});
    size_t length = new_tokens;
    LIST_EACH (request, requests) {
        request->reply_tokens = length;
        length = (length + 1) / 2;
    }
    SchedulerSettings contiguous = {
        .slots = SEQUENCES, .pages = SEQUENCES, .page_tokens = PROMPT_TOKENS + new_tokens};
    SchedulerSettings uncached = contiguous;
    uncached.recomputes = true;
    SchedulerSettings paged = {.slots = SEQUENCES,
                               .pages =
                                   SEQUENCES * pages_needed(contiguous.page_tokens, PAGE_TOKENS),
                               .page_tokens = PAGE_TOKENS};

    Transformer *model = random_model(trial, wide_config(1));
    Service reference = run_arm(trial, timing, "recompute", model, uncached, &requests);
    account(trial, "recompute", &reference, &reference);
    Service service = run_arm(trial, timing, "cached", model, contiguous, &requests);
    account(trial, "cached", &service, &reference);

    Transformer *grouped =
        random_model(trial, wide_config((size_t)experiment_param(trial->run, "group_size")));
    Service grouped_reference = scheduler_serve(grouped, uncached, &requests, trial->seed);
    service = run_arm(trial, timing, "gqa", grouped, contiguous, &requests);
    account(trial, "gqa", &service, &grouped_reference);

    service = run_arm(trial, timing, "paged", model, paged, &requests);
    account(trial, "paged", &service, &reference);
}

static void compare_batching(Trial *trial, Timing *timing) {
    size_t new_tokens = (size_t)experiment_param(trial->run, "new_tokens");
    Requests requests =
        traffic_draw(trial, (Traffic){.requests = 48,
                                      .prompt_tokens = PROMPT_TOKENS,
                                      .longest_reply = new_tokens,
                                      .unevenness = experiment_param(trial->run, "unevenness")});
    Transformer *model = random_model(trial, narrow_config());
    SchedulerSettings settings = {
        .slots = 8, .pages = 8, .page_tokens = PROMPT_TOKENS + new_tokens};
    settings.batching = BATCH_STATIC;
    run_arm(trial, timing, "static_batch", model, settings, &requests);
    settings.batching = BATCH_IN_FLIGHT;
    run_arm(trial, timing, "in_flight", model, settings, &requests);
    SchedulerSettings held = settings;
    held.batching = BATCH_STATIC;
    held.queue_delay = 10;
    run_arm(trial, timing, "held_batch", model, held, &requests);
    settings.batching = BATCH_PADDED;
    run_arm(trial, timing, "padded_batch", model, settings, &requests);
}

static void run(Trial *trial) {
    Timing timing = {0};
    timing.allowed = device_may_time(trial->device, &timing.why_not);
    compare_caches(trial, &timing);
    compare_batching(trial, &timing);
    if (!timing.allowed || !device_may_time(trial->device, &timing.why_not)) {
        LIST_EACH (arm, timing.arms) {
            trial_skip(trial, *arm, "milliseconds", timing.why_not.message);
        }
    }

    Slogans slogans = slogans_teach(trial);
    Sampler sampler = {.draws = true, .temperature = experiment_param(trial->run, "temperature")};
    slogans_run_arm(&slogans, "greedy", (Decoding){0});
    slogans_run_arm(&slogans, "sampled", (Decoding){.sampler = sampler});
}

static void write_up(const WriteUp *results) {
    Report *report = results->report;
    write_up_lines(results,
                   &(LineChart){"work", "Work as the replies grow", "Tokens in the longest reply",
                                "Work so far (FLOP)", "The work is that of all four replies.",
                                .metrics = METRICS("flops")});
    overview_contrasts(
        report,
        CONTRASTS({"The work with a KV cache", "cached.flops", "the work with none",
                   "recompute.flops", 0},
                  {"The cache with grouped queries", "gqa.cache_bytes",
                   "that of multi-head attention", "cached.cache_bytes", 0},
                  {"The paged cache in use", "paged.cache_bytes",
                   "the room that a plain cache reserves", "cached.cache_bytes", 0},
                  {"The number of passes with in-flight batching", "in_flight.passes",
                   "that with static batches", "static_batch.passes", 0},
                  {"The number of different replies from sampling", "sampled.distinct_replies",
                   "that from greedy decoding", "greedy.distinct_replies", 0},
                  {"The share of slots in use with in-flight batching", "in_flight.slot_use",
                   "that with static batches", "static_batch.slot_use", 0.01}));
    report_setup(
        report,
        "Caches: a transformer with 2 layers of width 96, 12 query heads and random weights "
        "continues four prompts of 4 tokens, in FP32. The first reply has the chosen number of new "
        "tokens, and each of the others is half as long as the one before. The plain cache "
        "reserves room for the longest, and the paged cache takes 8 tokens' room at a time.");
    report_setup(
        report,
        "The logit difference is the largest at any step, against computing the whole sequence "
        "again. The GQA model has weights of its own, so it is compared with recomputing that same "
        "model.");
    report_setup(
        report,
        "Batching: 48 requests are waiting for 8 slots, on a model of width 32. At an unevenness "
        "of 1, their replies range from the chosen number of tokens down to a 32nd of it. A held "
        "batch waits up to 10 steps to fill.");
    report_setup(report, SLOGANS_TEXT);
    report_limit(
        report,
        "Work is the device's count of operations in matrix products and attention, at two for a "
        "multiply-add. Bytes are those of the cache's tensors. Neither is a speed.");
    report_limit(
        report,
        "In-flight batching saves passes, and no operations. That saves time on a GPU, where a "
        "pass over a few tokens takes about as long as a pass over many.");
    report_limit(
        report,
        "Only a GPU is timed, on a second run that includes setting up the cache. These models "
        "are so small that its times mostly show the cost of launching kernels.");
    report_limit(report, SCHEDULER_TEXT);
}

const Study inference_overview = {.name = "overview", .measure = run, .write_up = write_up};

/* A prompt is computed before its first token comes, and meanwhile the rest of the batch waits. */
#include "gpu_runner/labs/inference/serving.h"

enum {
    QUESTION_TOKENS = 4,
    STREAMS = 8,
    STREAM_TOKENS = 96,
};

static void serve_passages(Trial *trial, const char *arm, Transformer *model, size_t passages) {
    size_t prompt_tokens =
        QUESTION_TOKENS + (size_t)experiment_param(trial->run, "document_tokens") * passages / 20;
    Requests requests = traffic_draw(
        trial, (Traffic){.requests = 1, .prompt_tokens = prompt_tokens, .longest_reply = 16});
    serve_arm(trial, arm, model, (SchedulerSettings){.slots = 1, .pages = 32, .page_tokens = 16},
              &requests);
}

static void run_passages(Trial *trial) {
    Transformer *model = random_model(trial, wide_config(1));
    serve_passages(trial, "three_passages", model, 3);
    serve_passages(trial, "twenty_passages", model, 20);
}

static void write_up_passages(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "first_token");
    overview_contrasts(
        report,
        CONTRASTS({"With work standing for time, the wait for the first token with 20 passages",
                   "twenty_passages.first_token", "that with 3", "three_passages.first_token", 0.1},
                  {"The gap between tokens with 20 passages", "twenty_passages.token_gap",
                   "that with 3", "three_passages.token_gap", 0.01}));
    report_setup(report, WIDE_MODEL_TEXT);
    report_setup(report, "One request has a question of 4 tokens after its passages, "
                         "and gets a reply of 16 tokens over a KV cache.");
    report_limit(report,
                 "The gap between tokens grows a little too, as each token attends to a longer "
                 "prompt. In a wider model, attention is a smaller part of the work.");
    report_limit(report, WORK_CLOCK_TEXT);
}

const Study inference_passages = {
    .name = "passages", .measure = run_passages, .write_up = write_up_passages};

static void run_stalls(Trial *trial) {
    Transformer *model = random_model(trial, narrow_config());
    const SchedulerSettings usual = {
        .slots = 12, .pages = 96, .page_tokens = 16, .step_tokens = 512};
    Requests requests = traffic_draw(trial, (Traffic){.requests = STREAMS,
                                                      .prompt_tokens = QUESTION_TOKENS,
                                                      .longest_reply = STREAM_TOKENS});
    serve_arm(trial, "undisturbed", model, usual, &requests);

    Requests document = traffic_draw(
        trial, (Traffic){.requests = 1,
                         .prompt_tokens = (size_t)experiment_param(trial->run, "document_tokens"),
                         .longest_reply = 1});
    document.items->arrival = STREAM_TOKENS / 2;
    *LIST_PUSH(trial->arena, requests) = *document.items;
    serve_arm(trial, "whole_prompt", model, usual, &requests);
    SchedulerSettings settings = usual;
    settings.slots *= 2;
    serve_arm(trial, "more_slots", model, settings, &requests);
    settings = usual;
    settings.step_tokens = 24;
    settings.chunks_prompts = true;
    serve_arm(trial, "chunked", model, settings, &requests);
    settings = usual;
    settings.max_length = QUESTION_TOKENS + STREAM_TOKENS;
    settings.step_tokens = settings.max_length;
    serve_arm(trial, "short_limit", model, settings, &requests);
}

static void write_up_stalls(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "longest_gap");
    overview_contrasts(
        report,
        CONTRASTS({"With work standing for time, the longest gap with a long prompt in one pass",
                   "whole_prompt.longest_gap", "that with no long prompt",
                   "undisturbed.longest_gap", 0.1},
                  {"The 99th percentile of mean gaps with a long prompt",
                   "whole_prompt.p99_mean_gap", "that with none", "undisturbed.p99_mean_gap", 0.01},
                  {"With work standing for time, the longest gap with the prompt in chunks",
                   "chunked.longest_gap", "that with one pass", "whole_prompt.longest_gap", 0.1},
                  {"The working memory with chunks", "chunked.working_bytes", "that with one pass",
                   "whole_prompt.working_bytes", 0}));
    report_setup(report, NARROW_MODEL_TEXT);
    report_setup(report,
                 "Traffic: 8 streams of 96 tokens, and one long prompt that arrives halfway "
                 "through them. Gaps are those of the 8 streams.");
    report_setup(report,
                 "A pass takes up to 512 tokens from 12 requests, and its tensors are made for "
                 "that many. One arm allows 24 requests, one takes 24 tokens in chunks, and one "
                 "lowers both the length limit and the pass to 100 tokens.");
    report_limit(report, WORK_CLOCK_TEXT);
    report_limit(report, SCHEDULER_TEXT);
}

const Study inference_stalls = {
    .name = "stalls", .measure = run_stalls, .write_up = write_up_stalls};

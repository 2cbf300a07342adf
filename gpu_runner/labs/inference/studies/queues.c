/* Why a request waits: for company when traffic is light, and for room when it is heavy. */
#include "gpu_runner/labs/inference/serving.h"

#define ONE_PASS_TEXT                                                                              \
    "Model: a transformer with 2 layers of width 32 and random weights. Each request needs one "   \
    "forward pass, as for an embedding. Requests arrive at random, and are batched whole."

typedef struct {
    const char *name;
    double rate; /* requests in a step, at a load of 1 */
    SchedulerSettings settings;
} QueueArm;

static void run_one_pass_arms(Trial *trial, const QueueArm *arms, size_t count,
                              size_t request_count) {
    Transformer *model = random_model(trial, narrow_config());
    for (const QueueArm *arm = arms; arm < arms + count; arm++) {
        Requests requests = traffic_draw(
            trial, (Traffic){.requests = request_count,
                             .prompt_tokens = 2,
                             .longest_reply = 1,
                             .rate = arm->rate * experiment_param(trial->run, "load")});
        SchedulerSettings settings = arm->settings;
        settings.batching = BATCH_STATIC;
        settings.pages = settings.slots;
        settings.page_tokens = 3;
        serve_arm(trial, arm->name, model, settings, &requests);
    }
}

static void run_queue_delay(Trial *trial) {
    static const QueueArm arms[] = {
        {"peak", 16, {.slots = 32, .queue_delay = 10}},
        {"night", 0.02, {.slots = 32, .queue_delay = 10}},
        {"second_instance", 0.02, {.slots = 32, .queue_delay = 10, .extra_instances = 1}},
        {"short_delay", 0.02, {.slots = 32, .queue_delay = 1}},
        {"larger_batch", 0.02, {.slots = 64, .queue_delay = 10}},
        {"preferred_size", 0.02, {.slots = 32, .queue_delay = 10, .preferred_batch = 16}},
    };
    run_one_pass_arms(trial, arms, COUNT_OF(arms), 128);
}

static void write_up_queue_delay(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "latency");
    overview_contrasts(
        report,
        CONTRASTS({"Latency at night", "night.latency", "latency at the peak", "peak.latency", 0.5},
                  {"Latency at night with the shorter delay", "short_delay.latency",
                   "that with the full delay", "night.latency", 0.5}));
    report_setup(report, ONE_PASS_TEXT);
    report_setup(report,
                 "A batch starts when 32 requests are waiting, or when the oldest has waited 10 "
                 "steps. The shorter delay is 1 step. Each arm serves 128 requests: at a load of "
                 "1, 16 in a step at the peak, and one in 50 steps at night.");
    report_limit(report, STEP_CLOCK_TEXT);
    report_limit(report, SCHEDULER_TEXT);
}

const Study inference_queue_delay = {
    .name = "queue_delay", .measure = run_queue_delay, .write_up = write_up_queue_delay};

static void run_overload(Trial *trial) {
    static const QueueArm arms[] = {
        {"before_launch", 2, {.slots = 4, .max_waiting = 32}},
        {"after_launch", 5, {.slots = 4, .max_waiting = 32}},
        {"longer_delay", 5, {.slots = 4, .max_waiting = 32, .queue_delay = 4}},
        {"second_replica", 5, {.slots = 4, .max_waiting = 32, .extra_instances = 1}},
        {"longer_queue", 5, {.slots = 4, .max_waiting = 128}},
    };
    run_one_pass_arms(trial, arms, COUNT_OF(arms), 400);
}

static void write_up_overload(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "queue_wait");
    overview_contrasts(
        report, CONTRASTS({"The wait in the queue after the launch", "after_launch.queue_wait",
                           "that before it", "before_launch.queue_wait", 0.5},
                          {"The wait with a second replica", "second_replica.queue_wait",
                           "that with one", "after_launch.queue_wait", 0.5}));
    report_setup(report, ONE_PASS_TEXT);
    report_setup(report,
                 "A replica serves 4 requests in a step. Each arm is sent 400: at a load of 1, 2 "
                 "in a step before the launch and 5 after it. The queue holds 32, or 128 when it "
                 "is larger. The longer delay is 4 steps, where the others have none.");
    report_limit(report, "Two replicas are simulated by two passes in one step, from one queue.");
    report_limit(report, STEP_CLOCK_TEXT);
    report_limit(report, SCHEDULER_TEXT);
}

const Study inference_overload = {
    .name = "overload", .measure = run_overload, .write_up = write_up_overload};

static void run_signals(Trial *trial) {
    static const struct {
        const char *name;
        double demand; /* as a share of what the server can do */
    } arms[] = {{"light_load", 0.25}, {"moderate_load", 0.5}, {"excess_load", 2}};
    enum {
        SLOTS = 8,
        REPLY_TOKENS = 16
    };
    Transformer *model = random_model(trial, narrow_config());
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        double rate = arms[i].demand * SLOTS / REPLY_TOKENS * experiment_param(trial->run, "load");
        Requests requests = traffic_draw(trial, (Traffic){.requests = 64,
                                                          .prompt_tokens = 2,
                                                          .longest_reply = REPLY_TOKENS,
                                                          .rate = rate});
        serve_arm(trial, arms[i].name, model,
                  (SchedulerSettings){.slots = SLOTS, .pages = 32, .page_tokens = 8}, &requests);
    }
}

static void write_up_signals(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "queue_length");
    overview_contrasts(report,
                       CONTRASTS({"The queue's length under heavy load", "excess_load.queue_length",
                                  "that under moderate load", "moderate_load.queue_length", 1},
                                 {"The busy share under heavy load", "excess_load.busy",
                                  "that under moderate load", "moderate_load.busy", 0.05},
                                 {"The memory taken under heavy load", "excess_load.reserved_bytes",
                                  "that under moderate load", "moderate_load.reserved_bytes", 0}));
    report_setup(report, NARROW_MODEL_TEXT);
    report_setup(report,
                 "The server has 8 slots with in-flight batching, and takes its cache at the "
                 "start. Each arm serves 64 requests for 16 tokens. At a load of 1, they arrive "
                 "at a quarter of, half of and twice the rate that it can serve.");
    report_limit(report,
                 "The share of steps with a pass running stands for a GPU's utilisation. No "
                 "autoscaler is run, and the host's CPU is not measured.");
    report_limit(report, SCHEDULER_TEXT);
}

const Study inference_signals = {
    .name = "signals", .measure = run_signals, .write_up = write_up_signals};

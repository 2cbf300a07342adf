/* Counts add up across replicas, and percentiles do not. */
#include <math.h>

#include "gpu_runner/labs/inference/serving.h"

enum {
    REPLICAS = 10,
    BUCKETS = 40,
    PERCENT = 95,
};

static double bucket_bound(size_t bucket) {
    return pow(1.2, (double)bucket);
}

static void count_into_buckets(Samples latencies, double *counts) {
    LIST_EACH (latency, latencies) {
        size_t bucket = 0;
        while (bucket + 1 < BUCKETS && *latency > bucket_bound(bucket)) {
            bucket++;
        }
        counts[bucket]++;
    }
}

/* As Prometheus does it: the samples of a bucket are taken to be spread evenly over it. */
static double bucket_percentile(const double *counts, double total) {
    double rank = total * PERCENT / 100;
    size_t bucket = 0;
    for (; bucket + 1 < BUCKETS && rank > counts[bucket]; bucket++) {
        rank -= counts[bucket];
    }
    double lower = bucket > 0 ? bucket_bound(bucket - 1) : 0;
    return lower + (bucket_bound(bucket) - lower) * rank / counts[bucket];
}

/* The first replica gets too much traffic, and the second a few very long requests. */
static Samples run_replica(Trial *trial, Transformer *model, uint32_t replica) {
    double unevenness = experiment_param(trial->run, "unevenness");
    double requests = 16 * (replica == 0 ? 1 + 5 * unevenness : 1);
    requests *= replica == 1 ? 1 - 0.75 * unevenness : 1;
    Requests traffic = traffic_draw(
        trial, (Traffic){.requests = (size_t)requests,
                         .prompt_tokens = 2,
                         .longest_reply = 4 + (replica == 1 ? (size_t)(92 * unevenness) : 0),
                         .rate = requests / 48 * experiment_param(trial->run, "load"),
                         .variant = replica});
    Service service =
        scheduler_serve(model, (SchedulerSettings){.slots = 4, .pages = 4, .page_tokens = 100},
                        &traffic, trial->seed);
    return service_latencies(trial->arena, &service);
}

static void record_estimate(Trial *trial, const char *arm, double estimate, double truth) {
    trial_record(trial, arm, "estimate", estimate);
    trial_record(trial, arm, "estimate_error", fabs(estimate - truth) / truth);
}

static void run(Trial *trial) {
    Transformer *model = random_model(trial, narrow_config());
    Samples all = {0};
    double counts[BUCKETS] = {0};
    double sum = 0;
    double weighted_sum = 0;
    double largest = 0;
    for (uint32_t replica = 0; replica < REPLICAS; replica++) {
        Samples latencies = run_replica(trial, model, replica);
        double own = samples_percentile(latencies, PERCENT);
        sum += own;
        weighted_sum += own * (double)latencies.count;
        largest = fmax(largest, own);
        count_into_buckets(latencies, counts);
        LIST_EACH (latency, latencies) {
            *LIST_PUSH(trial->arena, all) = *latency;
        }
    }
    double truth = samples_percentile(all, PERCENT);
    record_estimate(trial, "mean_p95", sum / REPLICAS, truth);
    record_estimate(trial, "weighted_p95", weighted_sum / (double)all.count, truth);
    record_estimate(trial, "largest_p95", largest, truth);
    record_estimate(trial, "summed_buckets", bucket_percentile(counts, (double)all.count), truth);
}

static void write_up(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "estimate_error");
    overview_contrasts(
        report,
        CONTRASTS({"The error from summed histograms", "summed_buckets.estimate_error",
                   "that of a weighted mean of percentiles", "weighted_p95.estimate_error", 0.1}));
    report_setup(report, NARROW_MODEL_TEXT);
    report_setup(report,
                 "Ten replicas of 4 slots each serve 16 short requests in about 48 steps. At an "
                 "unevenness of 1, one gets 96 in that time and falls behind, and another gets "
                 "only 4, which are 24 times as long.");
    report_setup(report,
                 "The true p95 is that of all the latencies together. Each bucket's bound is 1.2 "
                 "times the one before.");
    report_limit(report,
                 "The errors depend on how the replicas differ. With other traffic, a wrong "
                 "method can come close by chance.");
    report_limit(report, STEP_CLOCK_TEXT);
}

const Study inference_fleet = {.name = "fleet", .measure = run, .write_up = write_up};

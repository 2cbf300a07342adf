/* A canary with a small share of the traffic can fail badly, and barely move the total. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    REQUESTS = 100000,
};

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        double failure_rate;
    } canaries[] = {{"bad_canary", 0.1}, {"middling_canary", 0.007}, {"good_canary", 0.002}};
    for (size_t i = 0; i < COUNT_OF(canaries); i++) {
        double routed = repeat_successes(repeat, REQUESTS, repeat_setting(repeat, 0.5, 0.02));
        Proportion canary = {repeat_successes(repeat, (uint32_t)routed, canaries[i].failure_rate),
                             routed};
        Proportion old = {repeat_successes(repeat, REQUESTS - (uint32_t)routed, 0.005),
                          REQUESTS - routed};
        repeat_record(repeat, canaries[i].arm, "failed_share",
                      (canary.successes + old.successes) / REQUESTS);
        repeat_record(repeat, canaries[i].arm, "detection_rate",
                      proportion_z(canary, old) > ONE_SIDED_5_PERCENT);
    }
}

const EvaluationStudy canary_study = {
    .name = "canary",
    .run = run,
    .repeats = 1000,
    .setup = PARAGRAPHS(
        "A canary gets a random 2% of 100,000 simulated requests. The old version fails 0.5% of "
        "the rest. Each arm tries a canary with a different rate of failure.",
        "A canary is detected if a one-sided z-test at the 5% level finds it worse than the old "
        "version."),
    .cause = "the canary's small share of the traffic. At 0 it gets half.",
    .limit = "Requests fail independently here. Real failures come in bursts, which makes a test "
             "less sure.",
    .charts = METRIC_CHARTS({.title = "What the whole service's dashboard shows",
                             .y_label = "Failed requests, as a fraction",
                             .caption = "The old version alone would give 0.005.",
                             .metrics = METRICS("failed_share")}),
    .contrasts =
        CONTRASTS({"The overall error rate with a canary that fails 10%", "bad_canary.failed_share",
                   "that with one that fails 0.2%", "good_canary.failed_share", 0.0005}),
};

/* If a slow model loses its impatient users before they are logged, the rest flatter it. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    USERS = 5000, /* in each group */
};

typedef struct {
    Proportion assigned;
    Proportion logged;
} Group;

static Group draw_group(Repeat *repeat, size_t users, bool is_new) {
    Group group = {.assigned.trials = (double)users};
    for (size_t user = 0; user < users; user++) {
        double patience = repeat_between(repeat, 0, 1);
        bool is_satisfied = repeat_flip(repeat, 0.2 + 0.7 * patience - (is_new ? 0.01 : 0));
        bool is_logged = !is_new || patience > repeat_setting(repeat, 0, 0.12);
        group.assigned.successes += is_satisfied;
        group.logged.successes += is_satisfied && is_logged;
        group.logged.trials += is_logged;
    }
    return group;
}

static void record(Repeat *repeat, const char *arm, Proportion treated, Proportion control) {
    repeat_record(repeat, arm, "measured_gain",
                  100 * (treated.successes / treated.trials - control.successes / control.trials));
}

static void run(Repeat *repeat) {
    Group treated = draw_group(repeat, USERS, true);
    Group control = draw_group(repeat, USERS, false);
    record(repeat, "all_assigned", treated.assigned, control.assigned);
    record(repeat, "logged_only", treated.logged, control.logged);
    /* Users are independent, so a smaller group is the same as one thinned at random. */
    record(repeat, "trimmed", treated.logged,
           draw_group(repeat, (size_t)treated.logged.trials, false).logged);
    Group longer = draw_group(repeat, (size_t)4 * USERS, true);
    record(repeat, "run_longer", longer.logged,
           draw_group(repeat, (size_t)4 * USERS, false).logged);
}

const EvaluationStudy lost_users_study = {
    .name = "lost_users",
    .run = run,
    .repeats = 100,
    .setup = PARAGRAPHS(
        "Each group has 5,000 simulated users, and the patient ones are more often satisfied. The "
        "new model truly satisfies 1 point fewer, and its least patient 12% leave before they are "
        "logged.",
        "Each arm measures the new model's gain in satisfaction. The longer test has four times "
        "the users."),
    .cause = "the loss of impatient users. At 0 everyone is logged.",
    .limit = "A real test cannot see the missing users' opinions, so it knows neither the size of "
             "the bias nor its direction.",
    .charts = METRIC_CHARTS({.title = "The new model's measured gain",
                             .y_label = "Gain (points)",
                             .caption = "The true gain is −1 point.",
                             .metrics = METRICS("measured_gain")}),
    .contrasts = CONTRASTS({"The gain among logged users", "logged_only.measured_gain",
                            "that among all who were assigned", "all_assigned.measured_gain", 0.3}),
};

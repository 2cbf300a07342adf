/* Which checks notice that the traffic has shifted, with a frozen model and no labels? */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    TICKETS = 500,
    FEATURES = 4,
};

static const double two_sided_1_percent = 2.576;

typedef struct {
    Dataset reference;
    const double *model;
    double launch_score;
} Launch;

static Dataset draw_tickets(Repeat *repeat, double second_share) {
    double drawn_share = repeat_successes(repeat, TICKETS, second_share) / TICKETS;
    return dataset_clouds(repeat, TICKETS, FEATURES, drawn_share, 3);
}

static bool inputs_differ(Repeat *repeat, Dataset week, Dataset reference) {
    bool differs = false;
    for (size_t i = 0; i < FEATURES; i++) {
        double t = sample_t(dataset_column(repeat, week, i), TICKETS,
                            dataset_column(repeat, reference, i), TICKETS);
        differs = differs || fabs(t) > two_sided_1_percent;
    }
    return differs;
}

static Proportion assigned(Repeat *repeat, const double *model, Dataset tickets) {
    Confusion counts = confusion_of(tickets, logistic_predict(repeat, model, tickets), 0.5);
    return (Proportion){counts.hits + counts.false_alarms, TICKETS};
}

static void monitor(Repeat *repeat, const Launch *launch, Dataset week, const char *metric) {
    double z = proportion_z(assigned(repeat, launch->model, week),
                            assigned(repeat, launch->model, launch->reference));
    double score = logistic_accuracy(repeat, launch->model, launch->reference);
    repeat_record(repeat, "input_monitor", metric, inputs_differ(repeat, week, launch->reference));
    repeat_record(repeat, "output_monitor", metric, fabs(z) > two_sided_1_percent);
    repeat_record(repeat, "launch_test", metric, score != launch->launch_score);
}

static void run(Repeat *repeat) {
    Launch launch = {.model = logistic_fit(repeat, draw_tickets(repeat, 0.3))};
    launch.reference = draw_tickets(repeat, 0.3);
    launch.launch_score = logistic_accuracy(repeat, launch.model, launch.reference);
    monitor(repeat, &launch, draw_tickets(repeat, 0.3), "false_positive_rate");
    monitor(repeat, &launch, draw_tickets(repeat, repeat_setting(repeat, 0.3, 0.5)),
            "detection_rate");
}

const EvaluationStudy drift_study = {
    .name = "drift",
    .run = run,
    .repeats = 200,
    .setup = PARAGRAPHS(
        "A frozen logistic regression sorts 500 tickets a week into two categories, from "
        "embeddings of four numbers. In a shifted week, one category grows from 30% to 50%.",
        "Two monitors compare the week with a reference period, by tests at the 1% level: one on "
        "each number of the embeddings, and one on the predicted mix. A third warns of any change "
        "in the score on the launch test set. False positives are warnings in an ordinary week."),
    .cause = "the shift in the traffic. At 0 there is none.",
    .limit = "If the right answers change while the inputs stay the same, none of these will warn.",
    .charts = METRIC_CHARTS({.title = "How often each check warns",
                             .y_label = "Rate",
                             .caption = "Detections are warnings in a shifted week.",
                             .metrics = METRICS("detection_rate", "false_positive_rate")}),
    .contrasts =
        CONTRASTS({"The detection rate of watching the inputs", "input_monitor.detection_rate",
                   "that of rerunning the launch test set", "launch_test.detection_rate", 0.1}),
};

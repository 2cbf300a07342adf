/* A model that never sees a person's group can learn an old bias from features that reveal it. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    MERIT,
    POSTAL_CODE,
    GROUP,
    HASHED_GROUP,
    COLUMNS,
};

enum {
    APPLICANTS = 1000,
};

static Dataset draw_applicants(Repeat *repeat) {
    Dataset data = dataset_normal(repeat, APPLICANTS, COLUMNS);
    for (size_t row = 0; row < APPLICANTS; row++) {
        double *x = dataset_row(data, row);
        double side = (double)(row % 2) - 0.5;
        x[GROUP] = (double)(row % 2);
        x[HASHED_GROUP] = row % 2 == 0 ? 0.83 : -0.41; /* any two values would do */
        x[POSTAL_CODE] += 3 * repeat->cause * side;
        data.targets[row] = repeat_flip(repeat, logistic_curve(3 * x[MERIT] - 3 * side));
    }
    return data;
}

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        size_t columns[3];
        size_t width;
        int epochs;
    } models[] = {
        {"with_group", {MERIT, POSTAL_CODE, GROUP}, 3, 4},
        {"group_dropped", {MERIT, POSTAL_CODE}, 2, 4},
        {"group_hashed", {MERIT, POSTAL_CODE, HASHED_GROUP}, 3, 4},
        {"dropped_longer", {MERIT, POSTAL_CODE}, 2, 20},
        {"proxy_dropped", {MERIT}, 1, 4},
    };
    Dataset past = draw_applicants(repeat);
    Dataset fresh = draw_applicants(repeat);
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        size_t width = models[i].width;
        Dataset test = dataset_pick_columns(repeat, fresh, models[i].columns, width);
        Mlp *model = mlp_fit(repeat, (MlpShape){.inputs = width, .outputs = 1},
                             dataset_pick_columns(repeat, past, models[i].columns, width),
                             (MlpRecipe){.rate = 0.05, .epochs = models[i].epochs});
        const double *chances = mlp_chances(repeat, model, test);
        double lead = 0;
        for (size_t row = 0; row < APPLICANTS; row++) {
            lead += (chances[row] > 0.5) * (1 - 2 * dataset_row(fresh, row)[GROUP]);
        }
        repeat_record(repeat, models[i].arm, "approval_gap", 100 * lead / (APPLICANTS / 2.0));
        repeat_record(repeat, models[i].arm, "true_accuracy", scoring_accuracy(test, chances));
    }
}

const EvaluationStudy proxies_study = {
    .name = "proxies",
    .run = run,
    .repeats = 40,
    .setup = PARAGRAPHS(
        "Two groups of simulated applicants have equal merit, but past decisions favoured one. "
        "Postal code says nothing about merit, and much about the group.",
        "Each arm trains a linear classifier on 1,000 past decisions. The gap is between the "
        "groups' approval rates among 1,000 new applicants, and the accuracy is against decisions "
        "that are biased in the same way."),
    .cause = "the link between postal code and group. At 0 there is none.",
    .limit = "There is one proxy here, so dropping it works. Real data has many, and they often "
             "carry legitimate information too.",
    .charts = METRIC_CHARTS({.title = "The gap between the groups' approval rates",
                             .y_label = "Gap (points)",
                             .caption = "The groups have equal merit.",
                             .metrics = METRICS("approval_gap")}),
    .contrasts = CONTRASTS({"The gap in approval rates without the group's column",
                            "group_dropped.approval_gap", "that without its proxy too",
                            "proxy_dropped.approval_gap", 3}),
};

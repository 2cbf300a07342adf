/* If one patient's notes fall on both sides of a split, a model can score by recognizing people. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    PATIENTS = 30,
};

/* A patient's notes are consecutive. */
static Dataset draw_notes(Repeat *repeat, size_t patients, size_t notes_each) {
    Dataset people = dataset_clouds(repeat, patients, 6, 0.5, 2);
    Dataset notes = dataset_normal(repeat, patients * notes_each, people.width);
    for (size_t row = 0; row < notes.count; row++) {
        const double *person = dataset_row(people, row / notes_each);
        notes.targets[row] = people.targets[row / notes_each];
        for (size_t i = 0; i < notes.width; i++) {
            dataset_row(notes, row)[i] = person[i] + 0.4 * dataset_row(notes, row)[i];
        }
    }
    return notes;
}

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        Dataset (*order)(Repeat *repeat, Dataset data);
        size_t folds;
        int times;
    } schemes[] = {
        {"shuffled_folds", dataset_shuffled, 5, 1}, {"stratified_folds", dataset_stratified, 5, 1},
        {"twenty_folds", dataset_shuffled, 20, 1},  {"repeated_folds", dataset_shuffled, 5, 10},
        {"grouped_folds", dataset_copy, 5, 1},
    };
    Dataset notes = draw_notes(repeat, PATIENTS, repeat_count(repeat, 1, 6));
    Dataset fresh = draw_notes(repeat, 300, 1);
    double truth = scoring_accuracy(fresh, neighbours_learn(repeat, notes, fresh));
    for (size_t i = 0; i < COUNT_OF(schemes); i++) {
        repeat_record(repeat, schemes[i].arm, "true_accuracy", truth);
        for (int time = 0; time < schemes[i].times; time++) {
            repeat_record(repeat, schemes[i].arm, "reported_accuracy",
                          scoring_cross_validate(repeat, schemes[i].order(repeat, notes),
                                                 schemes[i].folds, neighbours_learn));
        }
    }
}

const EvaluationStudy patients_study = {
    .name = "patients",
    .run = run,
    .repeats = 80,
    .setup = PARAGRAPHS(
        "Each of 30 patients has a label, six features and six notes. A note is the patient's "
        "features with some noise. The model takes a vote of the three nearest notes.",
        "Each arm reports its own kind of cross-validation. The fresh data is from 300 new "
        "patients."),
    .cause = "having several notes on a patient. At 0 there is one.",
    .limit = "Nearest neighbours recognize a patient very easily. A simpler model leaks less.",
    .charts = METRIC_CHARTS({.title = "Cross-validation against new patients",
                             .y_label = "Accuracy",
                             .caption = "Every arm estimates the same model.",
                             .metrics = METRICS("reported_accuracy", "true_accuracy")}),
    .contrasts = CONTRASTS({"The score from shuffled folds", "shuffled_folds.reported_accuracy",
                            "the accuracy on new patients", "shuffled_folds.true_accuracy", 0.03},
                           {"The score from folds by patient", "grouped_folds.reported_accuracy",
                            "the accuracy on new patients", "grouped_folds.true_accuracy", 0.03}),
};

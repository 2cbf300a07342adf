/* Question. When does a score mislead, and which procedure gives one that can be trusted?
 *
 * Set-up. Each study draws made-up data, so that the truth is known and fresh data is free. Its
 * arms are the procedures that a team might follow. It is repeated many times, with new data.
 *
 * Measured. The mean of each figure over a seed's repeats. None of it uses the back end. */
#include "gpu_runner/labs/evaluation/evaluation.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/labs/evaluation/studies.h"
#include "gpu_runner/labs/study.h"

static const EvaluationStudy *const studies[] = {
    &luck_study,
    &feature_selection_study,
    &patients_study,
    &contamination_study,
    &oversampling_study,
    &threshold_study,
    &averaging_study,
    &seeds_study,
    &search_study,
    &sweep_study,
    &self_selection_study,
    &scalers_study,
    &blanks_study,
    &placeholders_study,
    &proxies_study,
    &drift_study,
    &retraining_study,
    &memorising_study,
    &checkpoints_study,
    &underfitting_study,
    &penalties_study,
    &overshoot_study,
    &regression_head_study,
    &tags_study,
    &rings_study,
    &deep_sigmoids_study,
    &transfer_study,
};

/* The lab's description allows no other name than these. */
static const EvaluationStudy *find_study(const LabRun *run) {
    size_t index = COUNT_OF(studies) - 1;
    while (index > 0 && !text_equal(studies[index]->name, json_member_text(run->params, "study"))) {
        index--;
    }
    return studies[index];
}

static size_t count_repeats(const LabRun *run) {
    return (size_t)ceil(experiment_param(run, "effort") * (double)find_study(run)->repeats);
}

static void measure(Trial *trial) {
    const LabRun *run = trial->run;
    const Lab *lab = run->lab;
    const EvaluationStudy *study = find_study(run);
    size_t repeats = count_repeats(run);
    size_t cells = lab->arm_count * lab->metric_count;
    RunningMean *means = ARENA_ARRAY(trial->arena, RunningMean, cells);
    for (size_t number = 0; number < repeats; number++) {
        Repeat repeat = {
            .arena = arena_create(),
            .generator = generator_start(trial->seed, (uint32_t)number),
            .run = run,
            .cause = experiment_param(run, "cause"),
            .means = means,
        };
        study->run(&repeat);
        arena_destroy(repeat.arena);
    }
    for (size_t cell = 0; cell < cells; cell++) {
        if (means[cell].count > 0) {
            trial_record(trial, lab->arms[cell / lab->metric_count].name,
                         lab->metrics[cell % lab->metric_count].name,
                         means[cell].sum / (double)means[cell].count);
        }
    }
}

static void report_method(const LabRun *run, Report *report) {
    const EvaluationStudy *study = find_study(run);
    size_t repeats = count_repeats(run);
    double cause = experiment_param(run, "cause");
    for (const char *const *paragraph = study->setup; *paragraph != NULL; paragraph++) {
        report_setup(report, "%s", *paragraph);
    }
    report_setup(report, "The cause is %s %s", study->cause,
                 cause == 1 ? "This run has it at full strength, as described."
                            : arena_printf(report->arena,
                                           "This run has it at a strength of %g, and the figures "
                                           "above describe a strength of 1.",
                                           cause));
    if (study == &luck_study) {
        report_setup(report, "Candidates in this run: %g. Looks: %g.",
                     experiment_param(run, "candidates"), experiment_param(run, "looks"));
    }
    report_setup(report,
                 "Each seed's figures are means over %s repeat%s of the whole study. This is "
                 "classical statistics, run in plain C on the host's processor. If the runner has "
                 "a GPU, the GPU did none of the work.",
                 report_number(report, (double)repeats), text_plural(repeats));
    report_limit(report, "%s", study->limit);
    report_limit(report, "The data is made up, so that the truth is known. The study shows how an "
                         "effect arises, and not how large it will be on your data.");
}

static void write_up(const WriteUp *write_up) {
    const EvaluationStudy *study = find_study(write_up->run);
    overview_charts(write_up->report, study->charts);
    overview_contrasts(write_up->report, study->contrasts);
    report_method(write_up->run, write_up->report);
}

bool evaluation_run(Arena *arena, const LabRun *run, Report *report, Error *error) {
    const Study chosen = {.name = find_study(run)->name, .measure = measure, .write_up = write_up};
    return study_run(arena, run, (const Study *const[]){&chosen, NULL}, report, error);
}

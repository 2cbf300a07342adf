/* Question. Where should a deep transformer's norms go?
 *
 * Pre-norm leaves a path from the embedding to the output that no sublayer touches. Post-norm
 * rescales that path in every sublayer, and a few long first steps can wipe out what it carries. */
#include "gpu_runner/labs/transformer/studies.h"

typedef struct {
    const char *arm;
    bool post_norm;
    bool no_residual;
    bool warms_up;
} Variant;

static const Variant variants[] = {
    {"post_cold", .post_norm = true},
    {"post_warm", .post_norm = true, .warms_up = true},
    {.arm = "pre_cold"},
    {"no_residual", .no_residual = true},
};

static void measure(Trial *trial) {
    const Variant *variant = &variants[trial->part];
    TransformerConfig config = decoder_config();
    config.layers = (size_t)experiment_param(trial->run, "layers");
    config.post_norm = variant->post_norm;
    config.no_residual = variant->no_residual;
    HostTransformer model = decoder_draw(trial, config);

    Texts texts = texts_echo(trial, 0);
    texts.length /= 2;
    Lesson lesson = decoder_lesson(trial, &texts, 1);
    lesson.schedule.warmup_steps = variant->warms_up ? lesson.schedule.steps / 2 : 0;
    lesson.plotted_arm = variant->arm;
    trial_record(trial, variant->arm, "train_loss", decoder_train(trial, &model, lesson));
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "The model's depth is %g. Post-norm is x = norm(x + f(x)), pre-norm is "
                 "x = x + f(norm(x)), and without residuals it is x = f(norm(x)). The long warm-up "
                 "takes half the steps.",
                 experiment_param(write_up->run, "layers"));
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    report_limit(report, "The rate decays during the warm-up, so that arm peaks at half the rate. "
                         "A failed run here stalls at the loss of guessing; it does not overflow.");
    decoder_chart_training(write_up);
    static const char pre_norm[] = "that of pre-norm with none";
    overview_contrasts(
        report, CONTRASTS({"With no warm-up, post-norm's training loss", "post_cold.train_loss",
                           pre_norm, "pre_cold.train_loss", 0.15},
                          {"With a long warm-up, post-norm's training loss", "post_warm.train_loss",
                           "its loss with none", "post_cold.train_loss", 0.15},
                          {"Without residuals, pre-norm's training loss", "no_residual.train_loss",
                           "its loss with them", "pre_cold.train_loss", 0.15}));
}

const Study transformer_wiring_study = {"wiring", COUNT_OF(variants), measure, write_up};

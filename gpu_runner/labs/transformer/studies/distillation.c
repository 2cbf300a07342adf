/* Question. Can a large model improve a small one of another design?
 *
 * A label names one next token. The teacher's output gives the chance of every token, so the same
 * few texts tell the student far more. */
#include "gpu_runner/labs/transformer/studies.h"

typedef struct {
    Trial *trial;
    Pass *teacher;
    float *targets;
    float *gradients;
} Tutor;

/* The gradient of the cross-entropy with the teacher's chances is the student's chances less those.
 */
static double step_from_teacher(Training *training, const TokenBatch *batch, void *detail) {
    const Tutor *tutor = detail;
    pass_run(tutor->teacher, batch);
    double loss = pass_run(training->pass, batch);
    device_download(tutor->trial->device, pass_logits(tutor->teacher), tutor->targets);
    device_download(tutor->trial->device, pass_logits(training->pass), tutor->gradients);
    size_t rows = batch->sequences * batch->length;
    double labels = vector_dot(batch->weights, batch->weights, rows); /* each is 0 or 1 */
    for (size_t row = 0; row < rows; row++) {
        float *target = tutor->targets + row * ECHO_VOCABULARY;
        float *gradient = tutor->gradients + row * ECHO_VOCABULARY;
        vector_softmax(target, ECHO_VOCABULARY, 1, target);
        vector_softmax(gradient, ECHO_VOCABULARY, 1, gradient);
        for (size_t i = 0; i < ECHO_VOCABULARY; i++) {
            gradient[i] = (float)((gradient[i] - target[i]) * batch->weights[row] / labels);
        }
    }
    backprop_run_from(training->backprop, tutor->gradients);
    training_update(training);
    return loss;
}

static void judge(Trial *trial, const char *arm, const HostTransformer *model, const Texts *texts) {
    trial_record(trial, arm, "held_out_loss", decoder_held_out_loss(trial, model, texts));
    trial_record(trial, arm, "parameters", (double)host_transformer_size(model));
}

static void measure(Trial *trial) {
    Texts texts = texts_echo(trial, 0);
    HostTransformer teacher = decoder_pretrain(trial, &texts);
    judge(trial, "teacher", &teacher, &texts);

    TransformerConfig small = decoder_config();
    small.layers = 1;
    small.heads = 2;
    small.no_mlp = true;
    Lesson lesson = decoder_lesson(trial, &texts, 1);
    lesson.batches = 6;
    lesson.schedule.peak *= 2;
    HostTransformer student = decoder_draw(trial, small);
    decoder_train(trial, &student, lesson);
    judge(trial, "from_labels", &student, &texts);

    TokenBatch batch = texts_sample(trial, &texts);
    size_t count = batch.sequences * batch.length * ECHO_VOCABULARY;
    Tutor tutor = {trial, decoder_read(trial, &teacher, &batch),
                   ARENA_ARRAY(trial->arena, float, count),
                   ARENA_ARRAY(trial->arena, float, count)};
    lesson.step = step_from_teacher;
    lesson.detail = &tutor;
    student = decoder_draw(trial, small);
    decoder_train(trial, &student, lesson);
    judge(trial, "distilled", &student, &texts);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report, "The teacher trains on new texts at every step. Each student has one "
                         "layer of two heads and no feed-forward network, and trains at twice the "
                         "rate on the same six batches: from their labels, or from the teacher's "
                         "chances at a temperature of 1.");
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    report_limit(report, "The students have little data. With endless labels, a student of the "
                         "labels would catch up.");
    overview_contrasts(
        report, CONTRASTS({"The distilled student's held-out loss", "distilled.held_out_loss",
                           "that of the labels' student", "from_labels.held_out_loss", 0.1}));
}

const Study transformer_distillation_study = {"distillation", 1, measure, write_up};

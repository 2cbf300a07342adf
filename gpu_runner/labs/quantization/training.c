/* Question. When post-training quantisation (PTQ) to INT4 falls short, what recovers more?
 *
 * PTQ can only imitate each layer of the FP32 model. Quantisation-aware training (QAT) rounds the
 * weights in the forward pass and applies the gradients to an unrounded copy, so the whole model
 * can move to wherever the rounded weights do best. */
#include <string.h>

#include "gpu_runner/labs/pretraining.h"
#include "gpu_runner/labs/quantization/compensation.h"
#include "gpu_runner/labs/quantization/quantization.h"

enum {
    STREAM_LANGUAGE,
    STREAM_WEIGHTS,
    STREAM_PRETRAINING,
    STREAM_FINE_TUNING,
    STREAM_CALIBRATION,
    HIDDEN_WIDTH = 128,
    BATCH = 256,
    CALIBRATION_ROWS = 256,
};

static HostMatrix download(Trial *trial, const Tensor *tensor) {
    HostMatrix matrix = {tensor->rows, tensor->columns,
                         ARENA_ARRAY(trial->arena, float, tensor_count(tensor))};
    device_download(trial->device, tensor, matrix.values);
    return matrix;
}

/* The model keeps a column for each output, and the rounding code a row. */
static HostMatrix transposed(Arena *arena, HostMatrix matrix) {
    HostMatrix result = {matrix.columns, matrix.rows,
                         ARENA_ARRAY(arena, float, matrix.rows *matrix.columns)};
    for (size_t i = 0; i < matrix.rows * matrix.columns; i++) {
        result.values[i % matrix.columns * matrix.rows + i / matrix.columns] = matrix.values[i];
    }
    return result;
}

static Trainer start_training(Trial *trial, const Language *language, const Model *model,
                              uint32_t stream) {
    bool is_first = stream == STREAM_PRETRAINING;
    int steps = (int)experiment_param(trial->run, "steps") * (is_first ? 5 : 1);
    TrainingPlan plan = {update_rule_adamw(0), {is_first ? 0.01 : 0.003, steps / 10, steps}, BATCH};
    return trainer_create(language, model, plan, generator_start(trial->seed, stream));
}

/* GPTQ on each layer in turn, with the inputs that the layers before it give once rounded. */
static Model after_ptq(Trial *trial, const Language *language, const Model *original, size_t rows) {
    Model model = model_copy(original);
    Forward forward = forward_create(&model, NUMBER_FP32, rows);
    Generator generator = generator_start(trial->seed, STREAM_CALIBRATION);
    uint32_t *contexts = ARENA_ARRAY(trial->arena, uint32_t, rows * LANGUAGE_CONTEXT);
    language_draw_batch(language, &generator, rows, contexts,
                        ARENA_ARRAY(trial->arena, uint32_t, rows));
    device_upload_tokens(trial->device, contexts, forward.contexts);
    for (size_t i = 1; i < model.matrix_count; i++) {
        forward_run(&forward);
        HostMatrix rounded =
            gptq_round(trial, transposed(trial->arena, download(trial, model.weights[i])),
                       download(trial, forward.outputs[i - 1]));
        device_upload(trial->device, transposed(trial->arena, rounded).values, model.weights[i]);
    }
    return model;
}

/* Puts the rounded `master` on the device, after moving it as far as the last step moved the
 * rounded weights. With no weight decay, that is the straight-through estimator. */
static void follow_step(Trial *trial, HostMatrix master, float *rounded, Tensor *weights) {
    Trial step = *trial;
    step.arena = arena_create();
    const float *moved = download(&step, weights).values;
    for (size_t i = 0; i < tensor_count(weights); i++) {
        master.values[i] += moved[i] - rounded[i];
    }
    HostMatrix by_output =
        matrix_rounded_by_row(step.arena, transposed(step.arena, master), LEVELS_INT4);
    memcpy(rounded, transposed(step.arena, by_output).values, tensor_bytes(weights));
    device_upload(trial->device, rounded, weights);
    arena_destroy(step.arena);
}

static Model after_qat(Trial *trial, const Language *language, const Model *original) {
    Model model = model_copy(original);
    HostMatrix masters[MODEL_MAX_MATRICES];
    float *rounded[MODEL_MAX_MATRICES];
    for (size_t i = 1; i < model.matrix_count; i++) {
        masters[i] = download(trial, model.weights[i]);
        rounded[i] = matrix_copy(trial->arena, masters[i]).values;
    }
    Trainer trainer = start_training(trial, language, &model, STREAM_FINE_TUNING);
    for (int step = 0; step <= trainer.schedule.steps; step++) {
        if (step > 0) {
            trainer_step(&trainer);
        }
        for (size_t i = 1; i < model.matrix_count; i++) {
            follow_step(trial, masters[i], rounded[i], model.weights[i]);
        }
    }
    return model;
}

static Model after_training(Trial *trial, const Language *language, Model model, uint32_t stream) {
    Trainer trainer = start_training(trial, language, &model, stream);
    trainer_finish(&trainer);
    return model;
}

static double loss_of(const Language *language, Model model) {
    Judge judge = language_judge_create(language, &model, LANGUAGE_CONTEXTS);
    return judge_mean_loss(&judge);
}

static void measure(Trial *trial) {
    Generator rules = generator_start(trial->seed, STREAM_LANGUAGE);
    Generator weights = generator_start(trial->seed, STREAM_WEIGHTS);
    const Language language = language_create(&rules);
    const Model fresh =
        model_create(trial->device, language_model_shape(1, HIDDEN_WIDTH), &weights);
    const Model trained = after_training(trial, &language, fresh, STREAM_PRETRAINING);
    const Model tuned = after_training(trial, &language, model_copy(&trained), STREAM_FINE_TUNING);
    const struct {
        const char *arm;
        Model model;
    } arms[] = {
        {"ptq", after_ptq(trial, &language, &trained, CALIBRATION_ROWS)},
        {"ptq_more_data", after_ptq(trial, &language, &trained, 16 * (size_t)CALIBRATION_ROWS)},
        {"ptq_tuned", after_ptq(trial, &language, &tuned, CALIBRATION_ROWS)},
        {"qat", after_qat(trial, &language, &trained)},
    };
    double unrounded = loss_of(&language, trained);
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        trial_record(trial, arms[i].arm, "extra_loss",
                     loss_of(&language, arms[i].model) - unrounded);
    }
}

static void write_up(const WriteUp *write_up) {
    double steps = experiment_param(write_up->run, "steps");
    report_setup(
        write_up->report,
        "A model with one hidden layer of %d units learns a made-up language for %s steps. "
        "Both of its layers are then rounded to INT4, with a scale for each output. PTQ is "
        "GPTQ, calibrated on %d examples. Each fine-tuning takes %g steps.",
        HIDDEN_WIDTH, report_number(write_up->report, 5 * steps), CALIBRATION_ROWS, steps);
    report_limit(write_up->report, "The embedding stays in FP32, and fine-tuning may change it.");
    overview_contrasts(
        write_up->report,
        CONTRASTS({"The extra loss after quantisation-aware fine-tuning", "qat.extra_loss",
                   "that after PTQ", "ptq.extra_loss", 0.001},
                  {"The extra loss with more calibration data", "ptq_more_data.extra_loss",
                   "that after quantisation-aware fine-tuning", "qat.extra_loss", 0.001},
                  {"The extra loss after ordinary fine-tuning and then PTQ", "ptq_tuned.extra_loss",
                   "that after quantisation-aware fine-tuning", "qat.extra_loss", 0.001}));
}

const Study quantization_training = {.name = "training", .measure = measure, .write_up = write_up};

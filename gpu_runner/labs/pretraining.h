/* A made-up language in which the next token depends on the two before it, and ordinary FP32
 * training on it. The device owns every tensor here, and what is passed by pointer must outlive
 * the judge or trainer that is made from it. */
#pragma once

#include "gpu_runner/labs/model.h"
#include "gpu_runner/numerics/schedule.h"

enum {
    LANGUAGE_VOCABULARY = 64,
    LANGUAGE_CONTEXT = 2,
    LANGUAGE_SUCCESSORS = 4,
    LANGUAGE_CONTEXTS = LANGUAGE_VOCABULARY * LANGUAGE_VOCABULARY,
};

/* Contexts are uniform. The next token is a successor of the earlier token 40% of the time, one of
 * the later token 50% of the time, and otherwise any token. Successors' chances are Zipf's. */
typedef struct {
    uint8_t successors[LANGUAGE_CONTEXT][LANGUAGE_VOCABULARY][LANGUAGE_SUCCESSORS];
} Language;

Language language_create(Generator *generator);

/* A related language to fine-tune on: in each position, `tokens` tokens get new successors. */
Language language_vary(const Language *original, size_t tokens, Generator *generator);

/* The loss of a model that knows the language exactly. */
double language_best_loss(const Language *language);

/* Fills `rows` × LANGUAGE_CONTEXT contexts, and a target for each. */
void language_draw_batch(const Language *language, Generator *generator, size_t rows,
                         uint32_t *contexts, uint32_t *targets);

/* A model of this language, with an embedding of width 32. */
ModelShape language_model_shape(size_t hidden_layers, size_t hidden_width);

/* With LANGUAGE_CONTEXTS `contexts` its mean loss is exact. Fewer spread evenly over tokens. */
Judge language_judge_create(const Language *language, const Model *model, size_t contexts);

typedef struct {
    UpdateRule rule;
    Schedule schedule;
    size_t batch;
} TrainingPlan;

/* Trains a model in place, from fresh optimizer state. The model's masks hold after every step. */
typedef struct {
    const Language *language;
    Schedule schedule;
    Generator batches;
    Forward forward;
    Backward backward;
    Optimizer optimizer;
} Trainer;

Trainer trainer_create(const Language *language, const Model *model, TrainingPlan plan,
                       Generator batches);
void trainer_step(Trainer *trainer);
void trainer_finish(Trainer *trainer); /* takes the steps that are left in the schedule */

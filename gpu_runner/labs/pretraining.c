#include "gpu_runner/labs/pretraining.h"

#include <assert.h>
#include <stdlib.h>

#include "core/base/arena.h"

/* Where the next token comes from: the earlier token, the later token, or neither. */
static const double source_chances[LANGUAGE_CONTEXT + 1] = {0.4, 0.5, 0.1};
static const double rank_chances[LANGUAGE_SUCCESSORS] = {12.0 / 25, 6.0 / 25, 4.0 / 25, 3.0 / 25};

static uint8_t draw_token(Generator *generator) {
    return (uint8_t)(generator_bits(generator) % LANGUAGE_VOCABULARY);
}

static void draw_distinct_tokens(Generator *generator, size_t count, uint8_t *tokens) {
    assert(count <= LANGUAGE_VOCABULARY);
    bool taken[LANGUAGE_VOCABULARY] = {false};
    for (size_t found = 0; found < count;) {
        uint8_t token = draw_token(generator);
        if (!taken[token]) {
            taken[token] = true;
            tokens[found++] = token;
        }
    }
}

Language language_create(Generator *generator) {
    return language_vary(&(Language){0}, LANGUAGE_VOCABULARY, generator);
}

Language language_vary(const Language *original, size_t tokens, Generator *generator) {
    Language language = *original;
    for (size_t position = 0; position < LANGUAGE_CONTEXT; position++) {
        uint8_t changed[LANGUAGE_VOCABULARY];
        draw_distinct_tokens(generator, tokens, changed);
        for (size_t i = 0; i < tokens; i++) {
            draw_distinct_tokens(generator, LANGUAGE_SUCCESSORS,
                                 language.successors[position][changed[i]]);
        }
    }
    return language;
}

/* Lists every context once. Each run of 64 has every token once in each position. */
static void context_at(size_t index, uint32_t context[LANGUAGE_CONTEXT]) {
    context[0] = index % LANGUAGE_VOCABULARY;
    context[1] = (index + index / LANGUAGE_VOCABULARY) % LANGUAGE_VOCABULARY;
}

static void find_chances(const Language *language, const uint32_t context[LANGUAGE_CONTEXT],
                         float chances[LANGUAGE_VOCABULARY]) {
    for (size_t token = 0; token < LANGUAGE_VOCABULARY; token++) {
        chances[token] = (float)(source_chances[LANGUAGE_CONTEXT] / LANGUAGE_VOCABULARY);
    }
    for (size_t position = 0; position < LANGUAGE_CONTEXT; position++) {
        const uint8_t *successors = language->successors[position][context[position]];
        for (size_t rank = 0; rank < LANGUAGE_SUCCESSORS; rank++) {
            chances[successors[rank]] += (float)(source_chances[position] * rank_chances[rank]);
        }
    }
}

double language_best_loss(const Language *language) {
    double entropy = 0;
    for (size_t index = 0; index < LANGUAGE_CONTEXTS; index++) {
        uint32_t context[LANGUAGE_CONTEXT];
        float chances[LANGUAGE_VOCABULARY];
        context_at(index, context);
        find_chances(language, context, chances);
        for (size_t token = 0; token < LANGUAGE_VOCABULARY; token++) {
            entropy -= chances[token] * logf(chances[token]);
        }
    }
    return entropy / LANGUAGE_CONTEXTS;
}

static uint32_t draw_next_token(const Language *language, Generator *generator,
                                const uint32_t context[LANGUAGE_CONTEXT]) {
    size_t source = generator_pick(generator, source_chances, LANGUAGE_CONTEXT + 1);
    if (source >= LANGUAGE_CONTEXT) {
        return draw_token(generator);
    }
    size_t rank = generator_pick(generator, rank_chances, LANGUAGE_SUCCESSORS);
    return language->successors[source][context[source]][rank];
}

void language_draw_batch(const Language *language, Generator *generator, size_t rows,
                         uint32_t *contexts, uint32_t *targets) {
    for (size_t row = 0; row < rows; row++) {
        uint32_t *context = contexts + row * LANGUAGE_CONTEXT;
        for (size_t position = 0; position < LANGUAGE_CONTEXT; position++) {
            context[position] = draw_token(generator);
        }
        targets[row] = draw_next_token(language, generator, context);
    }
}

ModelShape language_model_shape(size_t hidden_layers, size_t hidden_width) {
    return (ModelShape){.vocabulary = LANGUAGE_VOCABULARY,
                        .context = LANGUAGE_CONTEXT,
                        .embedding_width = 32,
                        .hidden_layers = hidden_layers,
                        .hidden_width = hidden_width};
}

Judge language_judge_create(const Language *language, const Model *model, size_t contexts) {
    uint32_t *tokens = memory_require(calloc(contexts * LANGUAGE_CONTEXT, sizeof *tokens));
    float *chances = memory_require(calloc(contexts * LANGUAGE_VOCABULARY, sizeof *chances));
    for (size_t row = 0; row < contexts; row++) {
        uint32_t *context = tokens + row * LANGUAGE_CONTEXT;
        context_at(row, context);
        find_chances(language, context, chances + row * LANGUAGE_VOCABULARY);
    }
    Judge judge = judge_create(model, contexts, tokens, chances);
    free(chances);
    free(tokens);
    return judge;
}

Trainer trainer_create(const Language *language, const Model *model, TrainingPlan plan,
                       Generator batches) {
    Trainer trainer = {.language = language, .schedule = plan.schedule, .batches = batches};
    trainer.forward = forward_create(model, NUMBER_FP32, plan.batch);
    trainer.backward = backward_create(&trainer.forward, ROWS_ONCE);
    trainer.backward.forward = NULL; /* a trainer is returned by value, so each step sets this */
    trainer.optimizer = optimizer_create(model, plan.rule, NUMBER_FP32);
    return trainer;
}

static void load_batch(Trainer *trainer, size_t rows) {
    Device *device = trainer->forward.model->device;
    uint32_t *contexts = memory_require(calloc(rows * LANGUAGE_CONTEXT, sizeof *contexts));
    uint32_t *targets = memory_require(calloc(rows, sizeof *targets));
    language_draw_batch(trainer->language, &trainer->batches, rows, contexts, targets);
    device_upload_tokens(device, contexts, trainer->forward.contexts);
    device_upload_tokens(device, targets, trainer->backward.targets);
    free(targets);
    free(contexts);
}

void trainer_step(Trainer *trainer) {
    size_t rows = trainer->forward.contexts->storage->rows;
    double rate = schedule_rate(&trainer->schedule, trainer->optimizer.steps + 1);
    trainer->backward.forward = &trainer->forward;
    load_batch(trainer, rows);
    forward_run(&trainer->forward);
    backward_run(&trainer->backward, 1 / (float)rows);
    optimizer_step(&trainer->optimizer, &trainer->backward, rate, 1);
}

void trainer_finish(Trainer *trainer) {
    while (trainer->optimizer.steps < trainer->schedule.steps) {
        trainer_step(trainer);
    }
}

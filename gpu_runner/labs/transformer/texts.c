#include "gpu_runner/labs/transformer/texts.h"

#include <math.h>
#include <string.h>

static void write_echo(const Texts *texts, Generator *generator, Row row) {
    echo_language_draw(&texts->language, generator, row.tokens, row.length + 1);
    for (size_t i = 0; i <= row.length; i++) {
        row.tokens[i] += texts->first_id;
    }
    for (size_t i = 0; i + 1 < texts->language.reach; i++) {
        row.weights[i] = 0;
    }
}

Texts texts_echo(const Trial *trial, uint32_t number) {
    Generator generator = generator_start(trial->seed, STREAM_LANGUAGES + number);
    size_t reach = (size_t)experiment_param(trial->run, "reach");
    return (Texts){.write = write_echo,
                   .language = echo_language_create(&generator, reach),
                   .sequences = TEXTS_SEQUENCES,
                   .length = TEXTS_LENGTH};
}

static void write_random(const Texts *texts, Generator *generator, Row row) {
    const uint32_t *choices = texts->detail;
    for (size_t i = 0; i <= row.length; i++) {
        row.tokens[i] = (uint32_t)(generator_bits(generator) % *choices);
    }
}

Texts texts_random(const uint32_t *choices, size_t sequences, size_t length) {
    return (Texts){
        .write = write_random, .detail = choices, .sequences = sequences, .length = length};
}

static uint32_t label_with_class(const Texts *texts, Row row, size_t position) {
    (void)texts;
    return (3 * row.tokens[position] + 1) % TEXTS_CLASSES;
}

Texts texts_classes(void) {
    static const uint32_t classes = TEXTS_CLASSES;
    Texts texts = texts_random(&classes, TEXTS_SEQUENCES, 4);
    texts.label = label_with_class;
    return texts;
}

TokenBatch texts_batch_create(Arena *arena, const Texts *texts) {
    TokenBatch batch = token_batch_create(arena, texts->sequences, texts->length);
    batch.bidirectional = texts->bidirectional;
    return batch;
}

void texts_fill(const Texts *texts, Generator *generator, TokenBatch *batch) {
    Arena *scratch = arena_create();
    size_t length = batch->length;
    uint32_t *tokens = ARENA_ARRAY(scratch, uint32_t, length + 1);
    for (size_t first = 0; first < batch->sequences * length; first += length) {
        Row row = {tokens, batch->weights + first, batch->documents + first, length};
        for (size_t i = 0; i < length; i++) {
            row.weights[i] = 1;
            row.documents[i] = 0;
        }
        texts->write(texts, generator, row);
        for (size_t i = 0; i < length; i++) {
            batch->tokens[first + i] = tokens[i];
            batch->targets[first + i] =
                texts->label != NULL ? texts->label(texts, row, i) : tokens[i + 1];
        }
    }
    arena_destroy(scratch);
}

TokenBatch texts_sample(const Trial *trial, const Texts *texts) {
    Generator generator = generator_start(trial->seed, STREAM_HELD_OUT);
    TokenBatch batch = texts_batch_create(trial->arena, texts);
    texts_fill(texts, &generator, &batch);
    return batch;
}

TokenBatch texts_excerpt(Arena *arena, const TokenBatch *batch, size_t first, size_t length) {
    TokenBatch excerpt = token_batch_create(arena, 1, length);
    memcpy(excerpt.tokens, batch->tokens + first, length * sizeof *excerpt.tokens);
    memcpy(excerpt.targets, batch->targets + first, length * sizeof *excerpt.targets);
    excerpt.bidirectional = batch->bidirectional;
    return excerpt;
}

void texts_describe_echo(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "The text is in a made-up language of %d tokens. Each token is one of three "
                 "successors of an earlier one, at a distance of %g. Guessing gives a loss of %.3g "
                 "nats, and knowing the language gives %.3g.",
                 ECHO_VOCABULARY, experiment_param(write_up->run, "reach"), log(ECHO_VOCABULARY),
                 echo_language_best_loss());
}

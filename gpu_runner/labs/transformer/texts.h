/* What the transformer lab's models read. */
#pragma once

#include "gpu_runner/labs/echo_language.h"
#include "gpu_runner/labs/study.h"
#include "gpu_runner/transformer/batch.h"

enum {
    TEXTS_SEQUENCES = 16,
    TEXTS_LENGTH = 24,
    TEXTS_CLASSES = 10,
};

/* Far from the streams that a model's weights take. Each language has its own. */
enum {
    STREAM_TRAINING = 1 << 20,
    STREAM_HELD_OUT,
    STREAM_PROBE,
    STREAM_LANGUAGES,
};

/* One sequence of a batch. Its writer fills `length` + 1 tokens, since each label is the next
 * token. Weights start as 1 and documents as 0. */
typedef struct {
    uint32_t *tokens;
    float *weights;
    uint32_t *documents;
    size_t length;
} Row;

typedef struct Texts Texts;
struct Texts {
    void (*write)(const Texts *texts, Generator *generator, Row row);
    /* If it is set, it gives the labels in place of the next tokens. */
    uint32_t (*label)(const Texts *texts, Row row, size_t position);
    const void *detail; /* for those two */
    EchoLanguage language;
    size_t sequences; /* in a batch */
    size_t length;
    uint32_t first_id; /* of the language's tokens, where a vocabulary holds several languages */
    bool bidirectional;
};

/* The seed's language of that number, with the job's reach. The first labels of a sequence, which
 * nothing could predict, are masked. */
Texts texts_echo(const Trial *trial, uint32_t number);

/* A task with no doubt in it: each of ten tokens belongs to one of ten classes. */
Texts texts_classes(void);

/* Tokens that are drawn evenly from the first `*choices`. */
Texts texts_random(const uint32_t *choices, size_t sequences, size_t length);

TokenBatch texts_batch_create(Arena *arena, const Texts *texts);
void texts_fill(const Texts *texts, Generator *generator, TokenBatch *batch);

/* A batch that no model has trained on. It is the same at each call. */
TokenBatch texts_sample(const Trial *trial, const Texts *texts);

/* A batch of just these tokens of another one. */
TokenBatch texts_excerpt(Arena *arena, const TokenBatch *batch, size_t first, size_t length);

/* Adds the language, and its best loss, to the set-up. */
void texts_describe_echo(const WriteUp *write_up);

/* What the studies of decoding share: a few prompts and replies, which a model learns by heart. */
#pragma once

#include "gpu_runner/generation/decoder.h"
#include "gpu_runner/labs/inference/inference.h"
#include "gpu_runner/transformer/transformer.h"

#define TAUGHT_MODEL_TEXT                                                                          \
    "Model: a transformer with 2 layers of width 32, in FP32, with a token for each word. AdamW "  \
    "trains it from random weights on this study's phrases."

typedef struct {
    Phrase prompt;
    Phrase reply;
    double weight; /* how often it is seen, relative to the others */
} Lesson;

typedef struct {
    Trial *trial;
    Strings words; /* by token; at most SAMPLER_MAX_VOCABULARY */
    LIST(Lesson) lessons;
} Phrasebook;

Phrasebook phrasebook_create(Trial *trial);

/* Words are separated by spaces, and a new one joins the vocabulary. */
Phrase phrasebook_read(Phrasebook *book, const char *format, ...) PRINTF_LIKE(2, 3);

void phrasebook_add(Phrasebook *book, Phrase prompt, Phrase reply, double weight);

/* A model after `training_steps` batches of so many lessons. The loss is on the replies alone. */
Transformer *phrasebook_teach(const Phrasebook *book, size_t batch_size);

/* Quotes a reply in the findings. */
void phrasebook_quote(const Phrasebook *book, const char *circumstance, const Phrase *reply);

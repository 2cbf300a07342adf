/* Generates one short text at a time: greedily, by sampling or by beam search. */
#pragma once

#include "core/base/list.h"
#include "gpu_runner/generation/sampler.h"
#include "gpu_runner/transformer/cache.h"

enum {
    TOKEN_END = 0,
    PHRASE_MAX_TOKENS = 40,
    DECODER_MAX_BEAMS = 8,
};

typedef struct {
    uint32_t tokens[PHRASE_MAX_TOKENS];
    size_t count;
} Phrase;

typedef LIST(Phrase) Phrases;

bool phrase_equal(const Phrase *a, const Phrase *b);
bool phrases_contain(const Phrases *phrases, const Phrase *phrase);
size_t phrase_occurrences(const Phrase *phrase, const uint32_t *run, size_t length);

/* Zeroed, it is greedy and unconstrained. */
typedef struct {
    Sampler sampler;
    size_t beams;              /* 0 leaves the choice to the sampler */
    size_t max_tokens;         /* 0 for as many as a phrase holds */
    size_t banned_ngram;       /* no run of so many tokens may occur twice; 0 for no ban */
    double repetition_penalty; /* shrinks the logit of each token that has occurred; 0 for none */
} Decoding;

/* It keeps the keys, values and logits of its last text, and computes only what differs. */
typedef struct Decoder Decoder;

Decoder *decoder_create(Transformer *model);

/* The logits after a text of at least one token. They last until the next call. */
const float *decoder_logits(Decoder *decoder, const Phrase *text);

/* The reply, without the prompt and without the token that ends it. */
Phrase decoder_reply(Decoder *decoder, const Phrase *prompt, const Decoding *decoding,
                     Generator *generator);

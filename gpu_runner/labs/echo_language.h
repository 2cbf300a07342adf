/* A made-up language for transformers. Each token is one of three successors of the token `reach`
 * places before it, so a model must attend to that one place, and must know the order to find it.
 * Every token is as common as any other, and the lowest possible loss is known. */
#pragma once

#include "gpu_runner/numerics/generator.h"

enum {
    ECHO_VOCABULARY = 32,
    ECHO_SUCCESSORS = 3,
    ECHO_USUAL_REACH = 3,
};

typedef struct {
    size_t reach; /* with 1, a token follows from the one before, and needs no attention */
    uint8_t successors[ECHO_VOCABULARY][ECHO_SUCCESSORS]; /* with chances of 0.6, 0.3 and 0.1 */
} EchoLanguage;

EchoLanguage echo_language_create(Generator *generator, size_t reach);

/* A new text. Its first `reach` tokens follow from nothing, so no model can predict them. */
void echo_language_draw(const EchoLanguage *language, Generator *generator, uint32_t *tokens,
                        size_t count);

/* The true chance that `next` follows a text of `count` tokens. */
double echo_language_chance(const EchoLanguage *language, const uint32_t *tokens, size_t count,
                            uint32_t next);

/* The expected loss of a model that knows the language, after a text's first `reach` tokens. */
double echo_language_best_loss(void);

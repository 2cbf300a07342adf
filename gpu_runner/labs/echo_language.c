#include "gpu_runner/labs/echo_language.h"

#include <math.h>

static const double chances[ECHO_SUCCESSORS] = {0.6, 0.3, 0.1};

static void shuffle_vocabulary(Generator *generator, uint8_t *order) {
    for (size_t i = 0; i < ECHO_VOCABULARY; i++) {
        size_t other = generator_bits(generator) % (i + 1);
        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
}

EchoLanguage echo_language_create(Generator *generator, size_t reach) {
    uint8_t places[ECHO_VOCABULARY] = {0};
    uint8_t ring[ECHO_VOCABULARY] = {0};
    shuffle_vocabulary(generator, places);
    shuffle_vocabulary(generator, ring);
    /* Neighbours on a ring are distinct, and each token is once a successor of each rank. */
    EchoLanguage language = {.reach = reach};
    for (size_t token = 0; token < ECHO_VOCABULARY; token++) {
        for (size_t rank = 0; rank < ECHO_SUCCESSORS; rank++) {
            language.successors[token][rank] = ring[(places[token] + rank) % ECHO_VOCABULARY];
        }
    }
    return language;
}

void echo_language_draw(const EchoLanguage *language, Generator *generator, uint32_t *tokens,
                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i < language->reach) {
            tokens[i] = (uint32_t)(generator_bits(generator) % ECHO_VOCABULARY);
        } else {
            size_t rank = generator_pick(generator, chances, ECHO_SUCCESSORS);
            tokens[i] = language->successors[tokens[i - language->reach]][rank];
        }
    }
}

double echo_language_chance(const EchoLanguage *language, const uint32_t *tokens, size_t count,
                            uint32_t next) {
    if (count < language->reach) {
        return 1.0 / ECHO_VOCABULARY;
    }
    for (size_t rank = 0; rank < ECHO_SUCCESSORS; rank++) {
        if (language->successors[tokens[count - language->reach]][rank] == next) {
            return chances[rank];
        }
    }
    return 0;
}

double echo_language_best_loss(void) {
    double loss = 0;
    for (size_t rank = 0; rank < ECHO_SUCCESSORS; rank++) {
        loss -= chances[rank] * log(chances[rank]);
    }
    return loss;
}

#include "gpu_runner/labs/inference/slogans.h"

enum {
    CHOICES = 3, /* for each word */
    CALLS = 20,
};

Slogans slogans_teach(Trial *trial) {
    static const char *const verbs[CHOICES] = {"taste", "share", "find"};
    static const char *const adjectives[CHOICES] = {"bright", "bold", "calm"};
    static const char *const nouns[CHOICES] = {"mornings", "moments", "ideas"};
    static const double chances[CHOICES] = {0.5, 0.3, 0.2};
    Slogans slogans = {.book = phrasebook_create(trial)};
    slogans.prompt = phrasebook_read(&slogans.book, "slogan");
    for (size_t verb = 0; verb < CHOICES; verb++) {
        for (size_t adjective = 0; adjective < CHOICES; adjective++) {
            for (size_t noun = 0; noun < CHOICES; noun++) {
                phrasebook_add(&slogans.book, slogans.prompt,
                               phrasebook_read(&slogans.book, "%s %s %s", verbs[verb],
                                               adjectives[adjective], nouns[noun]),
                               chances[verb] * chances[adjective] * chances[noun]);
            }
        }
    }
    slogans.decoder = decoder_create(phrasebook_teach(&slogans.book, 16));
    return slogans;
}

void slogans_run_arm(const Slogans *slogans, const char *arm, Decoding decoding) {
    Trial *trial = slogans->book.trial;
    Generator generator = generator_start(trial->seed, STREAM_SAMPLING);
    decoding.max_tokens = 4;
    Phrases seen = {0};
    for (size_t call = 0; call < CALLS; call++) {
        Phrase reply = decoder_reply(slogans->decoder, &slogans->prompt, &decoding, &generator);
        if (!phrases_contain(&seen, &reply)) {
            *LIST_PUSH(trial->arena, seen) = reply;
        }
    }
    trial_record(trial, arm, "distinct_replies", (double)seen.count);
}

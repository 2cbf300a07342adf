/* A ban on repeated runs of tokens cannot tell a loop from a name. */
#include <math.h>

#include "gpu_runner/labs/inference/phrasebook.h"

enum {
    SENTENCES = 4,
    SENTENCE_TOKENS = 5,
    REPORTS = 32,
};

static const char name[] = "Gulf of Mexico";

static Phrase draw_report(Phrasebook *book, Generator *generator) {
    static const char *const subjects[] = {"storms", "ships", "whales", "rigs", "divers", "birds"};
    static const char *const verbs[] = {"reach", "leave", "cross", "fill", "enter", "circle"};
    const char *text = "";
    for (size_t i = 0; i < SENTENCES; i++) {
        const char *subject = subjects[generator_bits(generator) % COUNT_OF(subjects)];
        const char *verb = verbs[generator_bits(generator) % COUNT_OF(verbs)];
        text = arena_printf(book->trial->arena, "%s %s %s %s", text, subject, verb, name);
    }
    return phrasebook_read(book, "%s", text);
}

static double most_uses(const Phrase *report, size_t length) {
    double most = 0;
    for (size_t start = 0; start + length <= report->count; start++) {
        most = fmax(most, (double)phrase_occurrences(report, report->tokens + start, length));
    }
    return most;
}

static void run_arm(Phrasebook *book, Decoder *decoder, const char *arm, size_t banned_ngram) {
    Generator generator = generator_start(book->trial->seed, STREAM_SAMPLING);
    const Decoding decoding = {.sampler = {.draws = true, .temperature = 1},
                               .max_tokens = (size_t)SENTENCES * SENTENCE_TOKENS,
                               .banned_ngram = banned_ngram};
    Phrase whole_name = phrasebook_read(book, "%s", name);
    double mentions = 0;
    double pair_uses = 0;
    double token_uses = 0;
    for (size_t i = 0; i < REPORTS; i++) {
        Phrase report = decoder_reply(decoder, &book->lessons.items->prompt, &decoding, &generator);
        mentions = fmax(mentions,
                        (double)phrase_occurrences(&report, whole_name.tokens, whole_name.count));
        pair_uses = fmax(pair_uses, most_uses(&report, 2));
        token_uses = fmax(token_uses, most_uses(&report, 1));
        if (i == 0) {
            phrasebook_quote(book,
                             banned_ngram > 0 ? "the first report under the ban"
                                              : "the first report with no ban",
                             &report);
        }
    }
    trial_record(book->trial, arm, "name_mentions", mentions);
    trial_record(book->trial, arm, "pair_uses", pair_uses);
    trial_record(book->trial, arm, "token_uses", token_uses);
}

static void run(Trial *trial) {
    Phrasebook book = phrasebook_create(trial);
    Generator generator = generator_start(trial->seed, STREAM_PHRASES);
    Phrase prompt = phrasebook_read(&book, "report");
    for (size_t i = 0; i < 256; i++) {
        phrasebook_add(&book, prompt, draw_report(&book, &generator), 1);
    }
    Decoder *decoder = decoder_create(phrasebook_teach(&book, 4));
    run_arm(&book, decoder, "no_ban", 0);
    run_arm(&book, decoder, "ban", (size_t)experiment_param(trial->run, "banned_ngram"));
}

static void write_up(const WriteUp *results) {
    Report *report = results->report;
    overview_bars(results->report, "name_mentions");
    overview_contrasts(
        report, CONTRASTS({"The highest count of the name under the ban", "ban.name_mentions",
                           "that with no ban", "no_ban.name_mentions", 0}));
    report_setup(report, TAUGHT_MODEL_TEXT);
    report_setup(report,
                 "It learns reports of four sentences, such as “ships cross Gulf of Mexico”, "
                 "which all end in that name. Each arm samples 32 reports of up to 20 tokens, "
                 "and each figure is the highest in any of them.");
    report_limit(report,
                 "This is a decoder with a prompt of one word, and it does not loop, so the "
                 "study shows the ban's cost and not its benefit.");
}

const Study inference_ngram_ban = {.name = "ngram_ban", .measure = run, .write_up = write_up};

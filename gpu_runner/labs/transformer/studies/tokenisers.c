/* Question. How can models with different tokenisers be compared?
 *
 * Two models learn the same text about equally well, one by words and one by letters. A fair
 * measure must then give them about the same score. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    FIRST_LETTERS = 8,
    SECOND_LETTERS = ECHO_VOCABULARY / FIRST_LETTERS,
    LETTERS = FIRST_LETTERS + SECOND_LETTERS,
    WORDS = 8, /* that are scored in a sequence, after one that is given */
};

static void write_words(const Texts *texts, Generator *generator, Row row) {
    echo_language_draw(&texts->language, generator, row.tokens, WORDS + 1);
}

static void write_letters(const Texts *texts, Generator *generator, Row row) {
    uint32_t words[WORDS + 1];
    echo_language_draw(&texts->language, generator, words, WORDS + 1);
    for (size_t i = 0; i <= WORDS; i++) {
        row.tokens[2 * i] = words[i] / SECOND_LETTERS;
        row.tokens[2 * i + 1] = FIRST_LETTERS + words[i] % SECOND_LETTERS;
    }
    row.weights[0] = 0;
}

static Texts spell(const Trial *trial, bool by_letters) {
    Texts texts = texts_echo(trial, 0);
    texts.language.reach = 1;
    texts.write = by_letters ? write_letters : write_words;
    texts.length = by_letters ? 2 * WORDS + 1 : WORDS;
    return texts;
}

static void judge(Trial *trial, const char *arm, const HostTransformer *model, bool by_letters) {
    Texts texts = spell(trial, by_letters);
    double loss = decoder_held_out_loss(trial, model, &texts);
    trial_record(trial, arm, "perplexity", exp(loss));
    trial_record(trial, arm, "perplexity_ratio", exp(loss) / (double)model->config.vocabulary);
    trial_record(trial, arm, "letter_loss", by_letters ? loss : loss / 2);
}

static void measure(Trial *trial) {
    bool by_letters = trial->part == 0;
    Texts texts = spell(trial, by_letters);
    TransformerConfig config = decoder_config();
    config.vocabulary = by_letters ? LETTERS : ECHO_VOCABULARY;
    HostTransformer model = decoder_draw(trial, config);
    decoder_train(trial, &model, decoder_lesson(trial, &texts, 2));
    judge(trial, by_letters ? "letters" : "words", &model, by_letters);
    if (!by_letters) {
        judge(trial, "foreign_ids", &model, true);
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "The text has %d words, each spelt with two of %d one-byte letters. A word is one "
                 "of three successors of the word before. Both models train for two runs on the "
                 "same text and "
                 "are scored on the same held-out words. The best possible loss is %.3g nats per "
                 "letter for either, so a fair measure rates two well-trained models alike.",
                 ECHO_VOCABULARY, LETTERS, echo_language_best_loss() / 2);
    decoder_describe(write_up);
    overview_contrasts(report, CONTRASTS({"The word model's perplexity", "words.perplexity",
                                          "the letter model's", "letters.perplexity", 0.15},
                                         {"The word model's loss per letter", "words.letter_loss",
                                          "the letter model's", "letters.letter_loss", 0.05}));
}

const Study transformer_tokenisers_study = {"tokenisers", 2, measure, write_up};

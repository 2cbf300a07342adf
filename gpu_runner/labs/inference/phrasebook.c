#include "gpu_runner/labs/inference/phrasebook.h"

#include <string.h>

#include "core/base/text.h"
#include "gpu_runner/labs/inference/serving.h"

Phrasebook phrasebook_create(Trial *trial) {
    Phrasebook book = {.trial = trial};
    strings_add(trial->arena, &book.words, "<end>");
    return book;
}

static uint32_t token_of(Phrasebook *book, const char *word) {
    uint32_t token = 0;
    while (token < book->words.count && !text_equal(book->words.items[token], word)) {
        token++;
    }
    if (token == book->words.count) {
        strings_add(book->trial->arena, &book->words, word);
    }
    return token;
}

Phrase phrasebook_read(Phrasebook *book, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(book->trial->arena, format, arguments);
    va_end(arguments);
    Phrase phrase = {.count = 0};
    char *rest = NULL;
    for (char *word = strtok_r(text, " ", &rest); word != NULL; word = strtok_r(NULL, " ", &rest)) {
        phrase.tokens[phrase.count++] = token_of(book, word);
    }
    return phrase;
}

static const char *phrasebook_write(const Phrasebook *book, const Phrase *phrase) {
    Strings words = {0};
    for (size_t i = 0; i < phrase->count; i++) {
        strings_add(book->trial->arena, &words, book->words.items[phrase->tokens[i]]);
    }
    return strings_join(book->trial->arena, &words, " ");
}

void phrasebook_add(Phrasebook *book, Phrase prompt, Phrase reply, double weight) {
    *LIST_PUSH(book->trial->arena, book->lessons) = (Lesson){prompt, reply, weight};
}

static Transformer *phrasebook_untaught(const Phrasebook *book) {
    TransformerConfig config = narrow_config();
    config.vocabulary = book->words.count;
    config.max_positions = PHRASE_MAX_TOKENS;
    return random_model(book->trial, config);
}

static uint32_t token_at(const Lesson *lesson, size_t position) {
    if (position < lesson->prompt.count) {
        return lesson->prompt.tokens[position];
    }
    position -= lesson->prompt.count;
    return position < lesson->reply.count ? lesson->reply.tokens[position] : TOKEN_END;
}

static void fill_row(const Lesson *lesson, TokenBatch *batch, size_t row) {
    size_t length = lesson->prompt.count + lesson->reply.count;
    for (size_t position = 0; position < batch->length; position++) {
        size_t at = row * batch->length + position;
        batch->tokens[at] = token_at(lesson, position);
        batch->targets[at] = token_at(lesson, position + 1);
        batch->weights[at] = position + 1 >= lesson->prompt.count && position < length ? 1 : 0;
    }
}

/* Evenly spaced draws from one random start. Each batch then has nearly the true frequencies, and
 * a short training learns them closely. */
static void fill_batch(const Phrasebook *book, double start, TokenBatch *batch) {
    double total = 0;
    LIST_EACH (lesson, book->lessons) {
        total += lesson->weight;
    }
    double reached = 0;
    size_t row = 0;
    LIST_EACH (lesson, book->lessons) {
        reached += lesson->weight;
        while (row < batch->sequences &&
               ((double)row + start) / (double)batch->sequences <= reached / total) {
            fill_row(lesson, batch, row++);
        }
    }
}

Transformer *phrasebook_teach(const Phrasebook *book, size_t batch_size) {
    size_t length = 1;
    LIST_EACH (lesson, book->lessons) {
        size_t own = lesson->prompt.count + lesson->reply.count;
        length = own > length ? own : length;
    }
    int steps = (int)experiment_param(book->trial->run, "training_steps");
    Transformer *model = phrasebook_untaught(book);
    Training *training = training_create(
        model,
        (TrainingSetup){.sequences = batch_size,
                        .length = length,
                        .rule = update_rule_adamw(0),
                        .schedule = {.peak = 0.01, .warmup_steps = steps / 20, .steps = steps}});
    TokenBatch batch = token_batch_create(book->trial->arena, batch_size, length);
    Generator generator = generator_start(book->trial->seed, STREAM_TRAINING);
    for (int step = 0; step < steps; step++) {
        fill_batch(book, generator_uniform(&generator), &batch);
        training_step(training, &batch);
    }
    return model;
}

void phrasebook_quote(const Phrasebook *book, const char *circumstance, const Phrase *reply) {
    trial_remark(book->trial, arena_printf(book->trial->arena, "%s was “%s”.", circumstance,
                                           phrasebook_write(book, reply)));
}

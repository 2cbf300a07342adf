/* A grammar decides which replies are possible. The model still decides among them. */
#include "gpu_runner/labs/inference/phrasebook.h"

enum {
    ITEMS = 12,
    CALLS = 8, /* for each item */
};

typedef struct {
    Phrasebook book;
    Decoder *decoder;
    Phrases required;     /* the replies that have the right form */
    Phrase truths[ITEMS]; /* empty if only the form is judged */
} Task;

static void run_arm(Task *task, const char *arm, const char *instruction, Decoding decoding) {
    Trial *trial = task->book.trial;
    Generator generator = generator_start(trial->seed, STREAM_SAMPLING);
    double well_formed = 0;
    double right = 0;
    for (size_t item = 0; item < ITEMS; item++) {
        Phrase prompt = phrasebook_read(&task->book, "%s item%zu", instruction, item);
        for (size_t call = 0; call < CALLS; call++) {
            Phrase reply = decoder_reply(task->decoder, &prompt, &decoding, &generator);
            well_formed += phrases_contain(&task->required, &reply);
            right += phrase_equal(&reply, &task->truths[item]);
        }
    }
    trial_record(trial, arm, "well_formed", well_formed / (ITEMS * CALLS));
    if (task->truths[0].count > 0) {
        trial_record(trial, arm, "accuracy", right / (ITEMS * CALLS));
    }
}

static Decoding sampling_within(const Phrases *grammar) {
    return (Decoding){
        .sampler = {.draws = true, .temperature = 1}, .max_tokens = 6, .grammar = grammar};
}

static void run_labels(Trial *trial) {
    static const char *const labels[] = {"low", "medium", "high"};
    Task task = {.book = phrasebook_create(trial)};
    Phrasebook *book = &task.book;
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        *LIST_PUSH(trial->arena, task.required) = phrasebook_read(book, "%s", labels[i]);
    }
    for (size_t item = 0; item < ITEMS; item++) {
        const char *label = labels[item % COUNT_OF(labels)];
        Phrase rate = phrasebook_read(book, "rate item%zu", item);
        task.truths[item] = phrasebook_read(book, "%s", label);
        phrasebook_add(book, rate, task.truths[item], 0.6);
        phrasebook_add(book, rate, phrasebook_read(book, "probably %s", label), 0.3);
        phrasebook_add(book, rate, task.required.items[(item + 1) % COUNT_OF(labels)], 0.1);
        /* Unasked, it comments on something else, which the same words also describe. */
        phrasebook_add(book, phrasebook_read(book, "here item%zu", item),
                       phrasebook_read(book, "%s price", labels[item / 3 % 3]), 0.5);
    }
    task.decoder = decoder_create(phrasebook_teach(book, 32));
    run_arm(&task, "unmasked", "rate", sampling_within(NULL));
    run_arm(&task, "explained", "rate", sampling_within(&task.required));
    run_arm(&task, "unexplained", "here", sampling_within(&task.required));
    task.decoder = decoder_create(phrasebook_untaught(book));
    run_arm(&task, "untrained", "rate", sampling_within(&task.required));
}

static void write_up_labels(const WriteUp *results) {
    Report *report = results->report;
    write_up_bars(results, "well_formed");
    overview_contrasts(
        report, CONTRASTS({"The share of valid labels under the grammar", "explained.well_formed",
                           "that with no grammar", "unmasked.well_formed", 0.02},
                          {"Under the grammar, accuracy with the task explained",
                           "explained.accuracy", "accuracy without", "unexplained.accuracy", 0.1}));
    report_setup(report, TAUGHT_MODEL_TEXT);
    report_setup(report,
                 "Asked to rate one of 12 items, its examples give the right label 6 times in "
                 "10, put a word before it 3 times, and are wrong once. Given the item alone, "
                 "they comment on its price.");
    report_setup(report,
                 "Each arm samples 8 replies for each item. The grammar masks every token that "
                 "could not lead to low, medium or high.");
    report_limit(report, TAUGHT_LIMIT_TEXT);
}

const Study inference_labels = {
    .name = "labels", .measure = run_labels, .write_up = write_up_labels};

static void run_json(Trial *trial) {
    Task task = {.book = phrasebook_create(trial)};
    Phrasebook *book = &task.book;
    Phrase empty = phrasebook_read(book, "{ }");
    Phrases json = {0};
    *LIST_PUSH(trial->arena, json) = empty;
    for (size_t item = 0; item < ITEMS; item++) {
        Phrase total = phrasebook_read(book, "{ total %zu }", item);
        Phrase amount = phrasebook_read(book, "{ amount %zu }", item);
        *LIST_PUSH(trial->arena, task.required) = total;
        *LIST_PUSH(trial->arena, json) = total;
        *LIST_PUSH(trial->arena, json) = amount;
        double leaning = item % 4 == 0 ? 0.6 : 0.15; /* the invoice itself says "amount" */
        Phrase plain = phrasebook_read(book, "extract item%zu", item);
        phrasebook_add(book, plain, total, 0.9 - leaning);
        phrasebook_add(book, plain, amount, leaning);
        phrasebook_add(book, plain, empty, 0.1);
        Phrase listed = phrasebook_read(book, "total item%zu", item);
        phrasebook_add(book, listed, total, 1 - leaning / 2);
        phrasebook_add(book, listed, amount, leaning / 2);
    }
    task.decoder = decoder_create(phrasebook_teach(book, 96));
    Decoding decoding = sampling_within(&json);
    run_arm(&task, "json_mode", "extract", decoding);
    run_arm(&task, "json_greedy", "extract", (Decoding){.max_tokens = 6, .grammar = &json});
    run_arm(&task, "json_prompted", "total", decoding);
    decoding.max_tokens *= 4;
    run_arm(&task, "json_longer", "extract", decoding);
    run_arm(&task, "json_schema", "extract", sampling_within(&task.required));
}

static void write_up_json(const WriteUp *results) {
    Report *report = results->report;
    write_up_bars(results, "well_formed");
    overview_contrasts(
        report,
        CONTRASTS({"The share of replies with the required field under the schema",
                   "json_schema.well_formed", "that in JSON mode", "json_mode.well_formed", 0.02}));
    report_setup(report, TAUGHT_MODEL_TEXT);
    report_setup(report,
                 "Its examples extract a total from 12 invoices. Some are empty objects, and "
                 "some call the field “amount”, as most do for three of the invoices. Naming the "
                 "field in the prompt halves that mistake.");
    report_setup(report,
                 "Each arm writes 8 replies for each invoice. JSON mode allows an object with "
                 "either field or none, and the schema allows only “total”.");
    report_limit(report, TAUGHT_LIMIT_TEXT);
}

const Study inference_json = {.name = "json", .measure = run_json, .write_up = write_up_json};

/* A vote among paths of reasoning helps only if the paths can differ. */
#include <math.h>

#include "gpu_runner/labs/inference/phrasebook.h"

enum {
    PROBLEMS = 40,
    METHODS = 5,
    ANSWERS = 10,
    MOST_PATHS = 40,
};

typedef enum {
    TALLY_ANSWERS,
    TALLY_TEXTS,
    TALLY_MEAN,
} Tally;

typedef struct {
    Phrasebook book;
    Decoder *decoder;
    Phrase prompts[PROBLEMS];
    size_t truths[PROBLEMS];
    uint32_t first_answer; /* the token of 0, which those of the other answers follow */
} Exam;

/* Each problem has a favourite method. Two of its methods go wrong, each in its own way, and the
 * favourite is one of those as often as any other is. */
static Exam teach_exam(Trial *trial) {
    Exam exam = {.book = phrasebook_create(trial)};
    Generator generator = generator_start(trial->seed, STREAM_PHRASES);
    exam.first_answer = phrasebook_read(&exam.book, "0 1 2 3 4 5 6 7 8 9").tokens[0];
    for (size_t problem = 0; problem < PROBLEMS; problem++) {
        size_t truth = generator_bits(&generator) % ANSWERS;
        size_t slip = generator_bits(&generator) % (ANSWERS - 2);
        exam.truths[problem] = truth;
        exam.prompts[problem] = phrasebook_read(&exam.book, "problem%zu", problem);
        for (size_t method = 0; method < METHODS; method++) {
            size_t turn = (method + problem) % METHODS;
            size_t answer = turn < 2 ? (truth + 1 + slip + turn) % ANSWERS : truth;
            phrasebook_add(&exam.book, exam.prompts[problem],
                           phrasebook_read(&exam.book, "method%zu %zu", method, answer),
                           method == problem / METHODS % METHODS ? 1.5 : 1);
        }
    }
    exam.decoder = decoder_create(phrasebook_teach(&exam.book, 64));
    return exam;
}

/* NaN if the path does not end in a number. */
static double answer_of(const Exam *exam, const Phrase *path) {
    uint32_t answer =
        path->count > 0 ? path->tokens[path->count - 1] - exam->first_answer : ANSWERS;
    return answer < ANSWERS ? (double)answer : NAN;
}

static double conclude(const Exam *exam, const Phrase *paths, size_t count, Tally tally) {
    double sum = 0;
    double winner = NAN;
    size_t most_votes = 0;
    for (size_t i = 0; i < count; i++) {
        double answer = answer_of(exam, &paths[i]);
        size_t votes = 0;
        for (size_t j = 0; j < count; j++) {
            votes += tally == TALLY_TEXTS ? phrase_equal(&paths[i], &paths[j])
                                          : answer == answer_of(exam, &paths[j]);
        }
        if (votes > most_votes) {
            most_votes = votes;
            winner = answer;
        }
        sum += answer;
    }
    return tally == TALLY_MEAN ? round(sum / (double)count) : winner;
}

static void run_arm(const Exam *exam, const char *arm, size_t count, double temperature,
                    Tally tally) {
    Generator generator = generator_start(exam->book.trial->seed, STREAM_SAMPLING);
    const Decoding decoding = {.sampler = {.draws = true, .temperature = temperature},
                               .max_tokens = 2};
    double right = 0;
    for (size_t problem = 0; problem < PROBLEMS; problem++) {
        Phrase paths[MOST_PATHS];
        for (size_t i = 0; i < count; i++) {
            paths[i] = decoder_reply(exam->decoder, &exam->prompts[problem], &decoding, &generator);
        }
        right += conclude(exam, paths, count, tally) == (double)exam->truths[problem];
    }
    trial_record(exam->book.trial, arm, "accuracy", right / PROBLEMS);
}

static void run(Trial *trial) {
    Exam exam = teach_exam(trial);
    run_arm(&exam, "one_path", 1, 0, TALLY_ANSWERS);
    run_arm(&exam, "greedy_vote", 9, 0, TALLY_ANSWERS);
    run_arm(&exam, "text_vote", 9, 0, TALLY_TEXTS);
    run_arm(&exam, "mean_answer", 9, 0, TALLY_MEAN);
    run_arm(&exam, "forty_paths", MOST_PATHS, 0, TALLY_ANSWERS);
    run_arm(&exam, "sampled_vote", 9, experiment_param(trial->run, "temperature"), TALLY_ANSWERS);
}

static void write_up(const WriteUp *results) {
    Report *report = results->report;
    write_up_bars(results, "accuracy");
    overview_contrasts(
        report, CONTRASTS({"The accuracy of a vote among sampled paths", "sampled_vote.accuracy",
                           "that among greedy paths", "greedy_vote.accuracy", 0.05},
                          {"The accuracy of a vote among greedy paths", "greedy_vote.accuracy",
                           "that of one path", "one_path.accuracy", 0.05}));
    report_setup(report, TAUGHT_MODEL_TEXT);
    report_setup(report,
                 "A path names one of five methods and then gives an answer. For each of 40 "
                 "problems, three methods give the right answer and two give different wrong "
                 "ones. One method, right or wrong, is half as common again as the others.");
    report_limit(report,
                 "The model recalls its paths, and does not reason. That right paths agree "
                 "while mistakes scatter is built into them: a vote cannot repair a mistake "
                 "that most paths share.");
}

const Study inference_voting = {.name = "voting", .measure = run, .write_up = write_up};

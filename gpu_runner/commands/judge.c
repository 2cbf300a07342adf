/* assay-lab judge: tests the claims in question files, with no server. */
#include "common/lab_folder.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/verdict.h"
#include "gpu_runner/commands/bank_run.h"
#include "gpu_runner/commands/commands.h"

static struct {
    const char *lab;
    int64_t seed_count;
} flags;

static const Setting settings[] = {
    {
        .name = "lab",
        .placeholder = "NAME",
        .help = "Judge only the questions that name this lab",
        .flag_only = true,
        .text = &flags.lab,
    },
    {
        .name = "seed-count",
        .placeholder = "N",
        .help = "Use the seeds from 1 to N; a site uses three",
        .fallback = "3",
        .flag_only = true,
        .integer = &flags.seed_count,
        .minimum = 1,
        .maximum = LAB_MAX_SEEDS,
    },
    {0},
};

typedef struct {
    size_t questions; /* that have a claim */
    size_t tested;
    size_t unexpected; /* claims that are mixed, or that dispute a key */
} Tally;

static void judge_question(Arena *arena, const Question *question, const json_t *result,
                           Tally *tally) {
    bool has_claim = false;
    bool is_tested = false;
    LIST_EACH (option, question->options) {
        if (option->claim == NULL) {
            continue;
        }
        Judgement judgement = verdict_judge(arena, option->claim, result);
        has_claim = true;
        is_tested |= judgement.verdict == VERDICT_HOLDS || judgement.verdict == VERDICT_FAILS;
        printf("%-8s %-5s %s: %s\n", verdict_name(judgement.verdict),
               option->correct ? "key" : "wrong", question->id, option->claim);
        if (judgement.verdict == VERDICT_UNTESTED) {
            printf("  %s\n", json_member_text(judgement.measured, "untested_because"));
        }
        if (judgement.verdict == VERDICT_MIXED || verdict_disputes(&judgement, option->correct)) {
            tally->unexpected++;
            printf("  UNEXPECTED, with %s\n",
                   json_to_text(arena, json_object_get(judgement.measured, "metrics")));
        }
    }
    tally->questions += has_claim;
    tally->tested += is_tested;
}

/* With no GPU, the claims of a lab that requires one are untested, as they are on a site. */
static Recordings set_aside_for_a_gpu(Arena *arena, Recordings *plan) {
    Recordings runnable = {0};
    Recordings others = {0};
    LIST_EACH (recording, *plan) {
        if (recording->lab->requires_gpu && text_equal(lab_backend_choice, "cpu")) {
            *LIST_PUSH(arena, others) = *recording;
        } else {
            *LIST_PUSH(arena, runnable) = *recording;
        }
    }
    *plan = runnable;
    return others;
}

static void judge_plan(Arena *arena, Recordings plan, Tally *tally) {
    LIST_EACH (recording, plan) {
        LIST_EACH (question, recording->questions) {
            judge_question(arena, *question, recording->result, tally);
        }
    }
}

static ExitCode judge(Arena *arena, const Strings *paths) {
    BankRun run = {0};
    ExitCode planned = bank_run_plan(arena, paths, flags.lab, &run);
    if (planned != EXIT_DONE) {
        return planned;
    }
    Recordings need_a_gpu = set_aside_for_a_gpu(arena, &run.plan);
    LIST_EACH (recording, run.plan) {
        recording->seeds.count = (size_t)flags.seed_count;
        for (uint32_t i = 0; i < recording->seeds.count; i++) {
            recording->seeds.items[i] = i + 1;
        }
    }
    bank_run_record(arena, &run);
    Tally tally = {0};
    judge_plan(arena, run.plan, &tally);
    judge_plan(arena, need_a_gpu, &tally);
    printf("Questions with claims: %zu. Tested: %zu. Unexpected verdicts: %zu.\n", tally.questions,
           tally.tested, tally.unexpected);
    return tally.unexpected == 0 && bank_run_is_complete(&run) ? EXIT_DONE : EXIT_FAILED;
}

const Command lab_judge_command = {
    .name = "judge",
    .summary = "Run each experiment that question files name, and print each claim's verdict",
    .example = "assay-lab judge content/questions --lab quantization",
    .operand_names = "FILE|FOLDER...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .settings = {lab_backend_settings, lab_thread_settings, lab_folder_settings, settings},
    .run = judge,
};

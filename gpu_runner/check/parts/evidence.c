#include "gpu_runner/check/parts/evidence.h"

#include <string.h>

#include "common/clock.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/claim.h"
#include "core/labs/verdict.h"

static bool names_a_timing(Arena *arena, const Lab *lab, const char *text) {
    Claim claim;
    if (text == NULL || !claim_parse(arena, text, &claim, &(Error){0})) {
        return false;
    }
    LIST_EACH (name, claim.names) {
        const LabMetric *metric = lab_find_metric(lab, *name);
        if (metric != NULL && metric->needs_gpu) {
            return true;
        }
    }
    return false;
}

static bool has_defaults(Arena *arena, const Recording *recording) {
    return json_equal(recording->params,
                      lab_resolve_params(arena, recording->lab, NULL, &(Error){0}));
}

/* The order of the experiments, for a card that is lent for a short time. */
typedef enum {
    ONLY_ON_A_GPU,
    FIRST_OF_ITS_LAB,
    ALSO_ON_A_CPU,
    ONLY_ON_THE_HOST,
    WORTH_COUNT,
} Worth;

static Worth worth_of(Arena *arena, const Recording *recording) {
    bool needs_gpu = recording->lab->requires_gpu;
    LIST_EACH (question, recording->questions) {
        LIST_EACH (option, (*question)->options) {
            needs_gpu = needs_gpu || names_a_timing(arena, recording->lab, option->claim);
        }
    }
    if (needs_gpu || recording->lab->runs_on_host) {
        return needs_gpu ? ONLY_ON_A_GPU : ONLY_ON_THE_HOST;
    }
    return has_defaults(arena, recording) ? FIRST_OF_ITS_LAB : ALSO_ON_A_CPU;
}

Recordings evidence_plan(Arena *arena, const Bank *bank, const Labs *labs) {
    Recordings all = recording_plan(arena, labs, bank);
    LIST_EACH (lab, *labs) {
        recording_add(arena, &all, *lab, NULL);
    }
    Recordings plan = {0};
    for (Worth worth = 0; worth < WORTH_COUNT; worth++) {
        LIST_EACH (recording, all) {
            if (worth_of(arena, recording) == worth) {
                *LIST_PUSH(arena, plan) = *recording;
            }
        }
    }
    return plan;
}

/* A busy card or a missing library can be put right, and which card it is cannot. */
static bool is_beyond_card(const char *reason) {
    return strstr(reason, "needs compute capability") != NULL ||
           strstr(reason, "published peak") != NULL ||
           strstr(reason, "cuDNN does not support") != NULL;
}

static void note_omissions(Checklist *list, const Recording *recording, bool is_gpu) {
    Strings reasons = {0};
    size_t index;
    const json_t *omission;
    json_array_foreach (json_object_get(recording->result, "not_run"), index, omission) {
        const char *reason = json_member_text(omission, "reason");
        if (!strings_contain(&reasons, reason)) {
            strings_add(list->arena, &reasons, reason);
            checklist_add(list, !is_gpu || is_beyond_card(reason) ? MARK_EXCUSED : MARK_MISSED,
                          arena_printf(list->arena, "part of %s", recording->title), reason);
        }
    }
}

/* A file of a card's evidence holds nothing that the card did not make. */
static bool keep_result(Checklist *list, const Recording *recording, bool is_gpu) {
    const json_t *provenance = json_object_get(recording->result, "provenance");
    if (is_gpu && text_equal(json_member_text(provenance, "backend"), "cpu")) {
        return false;
    }
    json_array_append(list->results, recording->result);
    if (has_defaults(list->arena, recording)) {
        json_array_append(json_object_get(list->report, "lab_results"), recording->result);
    }
    return true;
}

static void record_one(Checklist *list, Recording *recording, bool is_gpu) {
    if (recording->lab->requires_gpu && !is_gpu) {
        checklist_add(list, MARK_EXCUSED, recording->title, "needs a GPU");
        return;
    }
    Error error;
    if (!recording_has_lab(list->arena, recording->lab, &error)) {
        checklist_add(list, MARK_EXCUSED, recording->title, error.message);
        return;
    }
    double seconds = checklist_next_step(list, recording->title);
    if (seconds == 0) {
        return;
    }
    double started = clock_seconds();
    if (!recording_make(list->arena, recording, seconds, &error)) {
        checklist_fail_step(list, recording->title, error.message);
        return;
    }
    bool kept = keep_result(list, recording, is_gpu);
    checklist_add(list, MARK_PASSED, recording->title,
                  arena_printf(list->arena, "Took %.1f s.%s", clock_seconds() - started,
                               kept ? "" : " It ran on the host, so its result is not kept."));
    note_omissions(list, recording, is_gpu);
}

void evidence_record(Checklist *list, Recordings plan, bool is_gpu) {
    checklist_begin_part(list, "Labs");
    json_object_set_new(list->report, "lab_results", json_array());
    LIST_EACH (recording, plan) {
        record_one(list, recording, is_gpu);
    }
}

typedef struct {
    Checklist *list;
    json_t *claims;
    size_t counts[VERDICT_UNTESTED + 1];
    size_t disputes;
} Tally;

static void judge_option(Tally *tally, const Question *question, const Option *option,
                         const json_t *result) {
    Arena *arena = tally->list->arena;
    Judgement judgement = verdict_judge(arena, option->claim, result);
    bool disputes = verdict_disputes(&judgement, option->correct);
    const char *verdict = verdict_name(judgement.verdict);
    const char *role = option->correct ? "key" : "wrong";
    printf("    %-8s %-5s %s\n", verdict, role, option->claim);
    if (judgement.caveat != NULL) {
        printf("%19s%s\n", "", judgement.caveat);
    }
    tally->counts[judgement.verdict]++;
    tally->disputes += disputes;
    json_array_append_new(tally->claims,
                          json_pack("{s:s, s:s, s:b, s:s, s:s, s:b, s:O}", "question", question->id,
                                    "option", option->text, "correct", option->correct, "claim",
                                    option->claim, "verdict", verdict, "disputes", disputes,
                                    "measured", judgement.measured));
    if (disputes) {
        checklist_add(
            tally->list, MARK_FAILED, arena_printf(arena, "%s is disputed", question->id),
            arena_printf(arena, "%s claim %s: %s, with %s",
                         option->correct ? "The key's" : "A wrong option's", verdict, option->claim,
                         json_to_text(arena, json_object_get(judgement.measured, "metrics"))));
    }
}

/* False if one of its claims is untested. */
static bool judge_question(Tally *tally, const Question *question, const json_t *result) {
    size_t untested = tally->counts[VERDICT_UNTESTED];
    printf("  %s\n", question->id);
    LIST_EACH (option, question->options) {
        if (option->claim != NULL) {
            judge_option(tally, question, option, result);
        }
    }
    return tally->counts[VERDICT_UNTESTED] == untested;
}

void evidence_judge_claims(Checklist *list, Recordings plan) {
    checklist_begin_part(list, "Claims");
    Tally tally = {.list = list, .claims = json_array()};
    json_object_set_new(list->report, "claims", tally.claims);
    Strings untested = {0};
    LIST_EACH (recording, plan) {
        LIST_EACH (question, recording->questions) {
            if (!judge_question(&tally, *question, recording->result)) {
                strings_add(list->arena, &untested, (*question)->id);
            }
        }
    }
    const size_t *counts = tally.counts;
    const char *summary = arena_printf(
        list->arena,
        "Of %zu claims, %zu hold, %zu fail, %zu are mixed and %zu are untested. %zu dispute a key.",
        json_array_size(tally.claims), counts[VERDICT_HOLDS], counts[VERDICT_FAILS],
        counts[VERDICT_MIXED], counts[VERDICT_UNTESTED], tally.disputes);
    strings_add(list->arena, &list->headlines, summary);
    if (tally.disputes == 0 && counts[VERDICT_UNTESTED] < json_array_size(tally.claims)) {
        checklist_add(list, MARK_PASSED, "No key is disputed", summary);
    }
    if (untested.count > 0) { /* whatever left them untested has its own finding */
        checklist_add(list, MARK_EXCUSED,
                      arena_printf(list->arena, "%zu claim%s", counts[VERDICT_UNTESTED],
                                   text_plural(counts[VERDICT_UNTESTED])),
                      arena_printf(list->arena, "untested, in %s",
                                   strings_join(list->arena, &untested, ", ")));
    }
}

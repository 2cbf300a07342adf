#include "core/labs/claim.h"

bool claim_parse(Arena *arena, const char *text, Claim *claim, Error *error) {
    return expression_parse(arena, text, GRAMMAR_CLAIM, claim, error);
}

static bool refuse_unknown_metric(Arena *arena, const Lab *lab, const json_t *params,
                                  const char *name, Error *error) {
    const LabArms running = lab_running_arms(arena, lab, params);
    Strings arms = {0};
    Strings metrics = {0};
    LIST_EACH (arm, running) {
        strings_add(arena, &arms, (*arm)->name);
        for (const LabMetric *each = lab->metrics; each < lab->metrics + lab->metric_count;
             each++) {
            if (lab_metric_has_arm(each, *arm) && !strings_contain(&metrics, each->name)) {
                strings_add(arena, &metrics, each->name);
            }
        }
    }
    return error_set(
        error, "the lab %s has no metric '%.80s'; its arms are %s, and its metrics are %s",
        lab->name, name, strings_join(arena, &arms, ", "), strings_join(arena, &metrics, ", "));
}

bool claim_check_metrics(Arena *arena, const Claim *claim, const Lab *lab, const json_t *params,
                         Error *error) {
    LIST_EACH (name, claim->names) {
        if (lab_find_metric(lab, *name) == NULL) {
            return refuse_unknown_metric(arena, lab, params, *name, error);
        }
        const LabArm *arm = lab_find_arm(lab, *name);
        if (params != NULL && !lab_arm_runs(arm, params)) {
            return error_set(error, "the arm %s runs only with the parameter study: %s", arm->name,
                             arm->study);
        }
    }
    return claim->names.count > 0 || error_set(error, "it names no metric, so no lab can test it");
}

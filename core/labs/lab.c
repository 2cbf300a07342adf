#include "core/labs/lab.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/convolution.h"
#include "core/labs/evaluation.h"
#include "core/labs/inference.h"
#include "core/labs/loss_scaling.h"
#include "core/labs/memory.h"
#include "core/labs/precision.h"
#include "core/labs/quantization.h"
#include "core/labs/roofline.h"
#include "core/labs/sparsity.h"
#include "core/labs/transformer.h"
#include "core/labs/warmup.h"

static const Lab *const table[] = {&loss_scaling_lab, &precision_lab,  &sparsity_lab,
                                   &warmup_lab,       &memory_lab,     &quantization_lab,
                                   &evaluation_lab,   &inference_lab,  &transformer_lab,
                                   &roofline_lab,     &convolution_lab};

const Labs all_labs = {table, COUNT_OF(table)};

const Lab *lab_find(const Labs *labs, const char *name, Error *error) {
    LIST_EACH (lab, *labs) {
        if (text_equal((*lab)->name, name)) {
            return *lab;
        }
    }
    Buffer names = {0};
    LIST_EACH (lab, *labs) {
        buffer_printf(&names, "%s%s", names.length > 0 ? ", " : "", (*lab)->name);
    }
    error_set(error, "there is no lab '%.80s'; the labs are: %s", name != NULL ? name : "",
              buffer_text(&names));
    buffer_free(&names);
    return NULL;
}

Labs labs_with(Arena *arena, const Labs *labs, const Lab *added) {
    const Lab **items = ARENA_ARRAY(arena, const Lab *, labs->count + 1);
    for (size_t i = 0; i < labs->count; i++) {
        items[i] = labs->items[i];
    }
    items[labs->count] = added;
    return (Labs){items, labs->count + 1};
}

bool lab_knows_version(const Lab *lab, int64_t version) {
    return version >= lab->oldest_version && version <= lab->version;
}

static bool is_among(const char *const *names, const char *wanted) {
    for (const char *const *name = names; name != NULL && *name != NULL; name++) {
        if (text_equal(*name, wanted)) {
            return true;
        }
    }
    return false;
}

bool lab_metric_has_arm(const LabMetric *metric, const LabArm *arm) {
    return (metric->arms == NULL && metric->studies == NULL) || is_among(metric->arms, arm->name) ||
           is_among(metric->studies, arm->study);
}

bool lab_arm_runs(const LabArm *arm, const json_t *params) {
    return arm->study == NULL || text_equal(arm->study, json_member_text(params, "study"));
}

LabArms lab_running_arms(Arena *arena, const Lab *lab, const json_t *params) {
    LabArms arms = {0};
    for (const LabArm *arm = lab->arms; arm < lab->arms + lab->arm_count; arm++) {
        if (lab_arm_runs(arm, params)) {
            *LIST_PUSH(arena, arms) = arm;
        }
    }
    return arms;
}

const LabArm *lab_find_arm(const Lab *lab, const char *full_name) {
    for (const LabArm *arm = lab->arms; arm < lab->arms + lab->arm_count; arm++) {
        if (text_starts_with(full_name, arm->name) && full_name[strlen(arm->name)] == '.') {
            return arm;
        }
    }
    return NULL;
}

const LabMetric *lab_find_metric(const Lab *lab, const char *full_name) {
    const LabArm *arm = lab_find_arm(lab, full_name);
    for (size_t i = 0; arm != NULL && i < lab->metric_count; i++) {
        const LabMetric *metric = &lab->metrics[i];
        if (text_equal(metric->name, full_name + strlen(arm->name) + 1)) {
            return lab_metric_has_arm(metric, arm) ? metric : NULL;
        }
    }
    return NULL;
}

static json_t *arm_to_json(const LabArm *arm) {
    return json_pack("{s:s, s:s, s:s*}", "name", arm->name, "title", arm->title, "study",
                     arm->study);
}

static json_t *metric_to_json(const Lab *lab, const LabMetric *metric) {
    json_t *arms = json_array();
    for (size_t i = 0; i < lab->arm_count; i++) {
        if (lab_metric_has_arm(metric, &lab->arms[i])) {
            json_array_append_new(arms, json_string(lab->arms[i].name));
        }
    }
    return json_pack("{s:s, s:s, s:s?, s:o, s:b}", "name", metric->name, "title", metric->title,
                     "unit", metric->unit, "arms", arms, "needs_gpu", metric->needs_gpu);
}

json_t *lab_to_json(const Lab *lab) {
    json_t *params = json_array();
    for (size_t i = 0; i < lab->param_count; i++) {
        json_array_append_new(params, lab_param_to_json(&lab->params[i]));
    }
    json_t *arms = json_array();
    for (size_t i = 0; i < lab->arm_count; i++) {
        json_array_append_new(arms, arm_to_json(&lab->arms[i]));
    }
    json_t *metrics = json_array();
    for (size_t i = 0; i < lab->metric_count; i++) {
        json_array_append_new(metrics, metric_to_json(lab, &lab->metrics[i]));
    }
    json_t *needs = lab->requires_gpu ? json_pack("[s]", "gpu") : json_array();
    return json_pack("{s:s, s:i, s:s, s:s, s:o, s:o, s:o, s:i, s:i, s:o}", "name", lab->name,
                     "version", lab->version, "title", lab->title, "question", lab->question,
                     "params", params, "arms", arms, "metrics", metrics, "time_limit_s",
                     lab->time_limit_s, "memory_limit_mb", lab->memory_limit_mb, "requires", needs);
}

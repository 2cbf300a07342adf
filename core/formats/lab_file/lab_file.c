#include "core/formats/lab_file/lab_file.h"

#include <string.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/bank_file/bank_file.h"
#include "core/formats/bank_file/fields.h"
#include "core/formats/decode.h"
#include "core/formats/lab_file/param.h"
#include "core/formats/lab_file/words.h"
#include "core/labs/description.h"

enum {
    MAX_VERSION = 1000000000,
    DEFAULT_TIME_LIMIT_S = 300,
    MAX_TIME_LIMIT_S = 6 * 3600,
    DEFAULT_MEMORY_LIMIT_MB = 4096, /* PyTorch takes half of it just to start CUDA */
    MIN_MEMORY_LIMIT_MB = 16,
    MAX_MEMORY_LIMIT_MB = 1024 * 1024,
};

static void check_study(Draft *draft, const Lab *lab, int line, const char *study) {
    for (const LabParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        if (text_equal(param->name, "study") && lab_file_has_choice(param, study)) {
            return;
        }
    }
    REFUSE(draft, line, "'%.60s' is not a choice of a parameter named study", study);
}

static void read_arm(Draft *draft, const Node *node, const Lab *lab, Strings *taken, LabArm *arm) {
    const Field fields[] = {
        {"name", .required = true, .text = &arm->name},
        {"title", .text = &arm->title},
        {"study", .text = &arm->study},
        {0},
    };
    if (!fields_read_uncut(draft, node, "an arm", fields)) {
        return;
    }
    words_check_part_name(draft, "an arm", arm->name, taken);
    arm->title = words_title(draft, arm->title, arm->name);
    if (arm->study != NULL) {
        check_study(draft, lab, draft_locate(draft, arm->study).line, arm->study);
    }
}

static void read_metric(Draft *draft, const Node *node, const Lab *lab, const Strings *arm_names,
                        Strings *taken, LabMetric *metric) {
    Strings arms = {0};
    const Field fields[] = {
        {"name", .required = true, .text = &metric->name},
        {"title", .text = &metric->title},
        {"unit", .text = &metric->unit},
        {"arms", .texts = &arms, .may_be_one = true},
        {"needs_gpu", .flag = &metric->needs_gpu},
        {"since_version", .integer = &metric->since_version, .maximum = lab->version},
        {0},
    };
    if (!fields_read_uncut(draft, node, "a metric", fields)) {
        return;
    }
    words_check_part_name(draft, "a metric", metric->name, taken);
    metric->title = words_title(draft, metric->title, metric->name);
    metric->unit = words_tidy(draft, "unit", metric->unit, MAX_NAME_BYTES, NULL);
    const Node *given = fields_find(node, "arms");
    if (given != NULL && arms.count == 0) {
        REFUSE(draft, given->line, "the metric %s has no arm; without 'arms', it has them all",
               metric->name);
    }
    metric->arms = given != NULL ? words_list(draft, "arms", arms) : NULL;
    LIST_EACH (arm, arms) {
        if (arm_names->count == lab->arm_count && !strings_contain(arm_names, *arm)) {
            REFUSE_TEXT(draft, *arm, "there is no arm '%.60s'; the arms are: %s", *arm,
                        strings_join(draft->arena, arm_names, ", "));
        }
    }
}

/* 0 if the list is absent or is refused. */
static size_t count_items(Draft *draft, const Node *list, size_t least) {
    if (list == NULL) {
        return 0;
    }
    size_t count = 0;
    NODE_EACH (item, list) {
        count++;
    }
    if (count < least || count > MAX_ITEMS) {
        REFUSE(draft, list->line, "%s must hold from %zu to %d items, not %zu", list->key, least,
               MAX_ITEMS, count);
        return 0;
    }
    return count;
}

static void read_parts(Draft *draft, const Node *param_list, const Node *arm_list,
                       const Node *metric_list, Lab *lab) {
    lab->param_count = count_items(draft, param_list, 0);
    LabParam *params = ARENA_ARRAY(draft->arena, LabParam, lab->param_count + 1);
    lab->params = params;
    Strings param_names = {0};
    const Node *node = NULL;
    for (size_t i = 0; i < lab->param_count; i++) {
        node = i == 0 ? param_list->first : node->next;
        lab_file_read_param(draft, node, &param_names, &params[i]);
    }
    for (size_t i = 0; i < lab->param_count; i++) {
        node = i == 0 ? param_list->first : node->next;
        for (const char *const *study = params[i].studies; study != NULL && *study != NULL;
             study++) {
            check_study(draft, lab, fields_find(node, "studies")->line, *study);
        }
    }

    lab->arm_count = count_items(draft, arm_list, 1);
    LabArm *arms = ARENA_ARRAY(draft->arena, LabArm, lab->arm_count + 1);
    lab->arms = arms;
    Strings arm_names = {0};
    for (size_t i = 0; i < lab->arm_count; i++) {
        node = i == 0 ? arm_list->first : node->next;
        read_arm(draft, node, lab, &arm_names, &arms[i]);
    }

    lab->metric_count = lab->arm_count > 0 ? count_items(draft, metric_list, 1) : 0;
    LabMetric *metrics = ARENA_ARRAY(draft->arena, LabMetric, lab->metric_count + 1);
    lab->metrics = metrics;
    Strings metric_names = {0};
    for (size_t i = 0; i < lab->metric_count; i++) {
        node = i == 0 ? metric_list->first : node->next;
        read_metric(draft, node, lab, &arm_names, &metric_names, &metrics[i]);
    }
}

/* The lint looks for them in a question whose punctuation has become spaces. */
static const char *const *read_keywords(Draft *draft, Strings keywords) {
    LIST_EACH (keyword, keywords) {
        if ((*keyword)[strspn(*keyword, LOWER_CASE_AND_DIGITS " ")] != '\0') {
            REFUSE_TEXT(draft, *keyword,
                        "the keyword '%.60s' would never match: use lower-case letters, digits "
                        "and spaces",
                        *keyword);
        }
    }
    return words_list(draft, "keywords", keywords);
}

static void read_heading(Draft *draft, const Node *node, Lab *lab) {
    if (!words_is_name(lab->name, LOWER_CASE_AND_DIGITS "-_")) {
        REFUSE_TEXT(draft, lab->name,
                    "'%.80s' cannot be the name of a lab: start with a letter, and use at most %d "
                    "lower-case letters, digits, hyphens and underscores",
                    lab->name, MAX_NAME_BYTES);
    }
    if (lab->oldest_version > lab->version) {
        REFUSE(draft, fields_find(node, "oldest_version")->line,
               "oldest_version, %d, is above version, %d", lab->oldest_version, lab->version);
    }
    lab->oldest_version = lab->oldest_version != 0 ? lab->oldest_version : lab->version;
    lab->title = words_title(draft, lab->title, lab->name);
    const char *question = words_tidy(draft, "question", lab->question, MAX_PROSE_BYTES, NULL);
    if (question == NULL) {
        REFUSE_TEXT(draft, lab->question, "question must say what the experiment asks");
    }
    lab->question = question;
    lab->install = words_tidy(draft, "install", lab->install, MAX_PROSE_BYTES, NULL);
}

static void read_lab(Draft *draft, const Node *node, Lab *lab) {
    static const char sites_own[] = "the site decides it";
    const Node *params = NULL;
    const Node *arms = NULL;
    const Node *metrics = NULL;
    Strings needs = {0};
    Strings keywords = {0};
    *lab = (Lab){.version = MAX_VERSION,
                 .time_limit_s = DEFAULT_TIME_LIMIT_S,
                 .memory_limit_mb = DEFAULT_MEMORY_LIMIT_MB};
    const Field fields[] = {
        {"name", .required = true, .text = &lab->name},
        {"version", .required = true, .integer = &lab->version, .minimum = 1,
         .maximum = MAX_VERSION},
        {"oldest_version", .integer = &lab->oldest_version, .minimum = 1, .maximum = MAX_VERSION},
        {"title", .text = &lab->title},
        {"question", .required = true, .text = &lab->question},
        {"install", .text = &lab->install},
        {"keywords", .texts = &keywords},
        {"requires", .texts = &needs, .may_be_one = true},
        {"time_limit_s", .integer = &lab->time_limit_s, .minimum = 1, .maximum = MAX_TIME_LIMIT_S},
        {"memory_limit_mb", .integer = &lab->memory_limit_mb, .minimum = MIN_MEMORY_LIMIT_MB,
         .maximum = MAX_MEMORY_LIMIT_MB},
        {"params", .list = &params},
        {"arms", .required = true, .list = &arms},
        {"metrics", .required = true, .list = &metrics},
        {"least_role", .ignored = sites_own},
        {"runner_online", .ignored = sites_own},
        {"gpu_online", .ignored = sites_own},
        {"emulates", .ignored = sites_own},
        {"digest", .ignored = sites_own},
        {0},
    };
    if (fields_read_uncut(draft, node, "a lab", fields)) {
        read_heading(draft, node, lab);
    }
    LIST_EACH (need, needs) {
        if (!text_equal(*need, "gpu")) {
            REFUSE_TEXT(draft, *need,
                        "requires may hold only gpu, not '%.60s'; name programs under 'install'",
                        *need);
        }
    }
    lab->requires_gpu = needs.count > 0;
    lab->keywords = read_keywords(draft, keywords);
    read_parts(draft, params, arms, metrics, lab);
}

/* Sets the `const Lab *` at `context`, if the tree describes one without a mistake. */
static void read_tree(const Tree *tree, void *context) {
    Draft draft = {.arena = tree->arena,
                   .diagnostics = tree->diagnostics,
                   .location = {tree->file, 1},
                   .refuses_unknown_keys = true};
    const Node *node = tree->documents.first;
    if (node == NULL || node->next != NULL) {
        REFUSE(&draft, node != NULL ? node->next->line : 1,
               "the file must describe one lab, but %s",
               node != NULL ? "a second document starts here" : "it is empty");
        return;
    }
    size_t errors_before = tree->diagnostics->error_count;
    Lab *lab = ARENA_NEW(tree->arena, Lab);
    read_lab(&draft, node, lab);
    if (tree->diagnostics->error_count == errors_before) {
        lab->digest = lab_digest(tree->arena, lab);
        *(const Lab **)context = lab;
    }
}

const Lab *lab_file_read(Arena *arena, const InputFile *file, Diagnostics *diagnostics) {
    if (file->length > LAB_FILE_MAX_BYTES) {
        diagnostics_error(diagnostics, (Location){file->name, 1},
                          "a description may take %d bytes, and this one takes %zu",
                          LAB_FILE_MAX_BYTES, file->length);
        return NULL;
    }
    Decoded decoded = decode_file(arena, file, false, diagnostics);
    const Lab *lab = NULL;
    if (decoded.file.bytes != NULL && !decoded.damaged) {
        yaml_read_tree(arena, &decoded.file, diagnostics, read_tree, (void *)&lab);
    }
    return lab;
}

const Lab *lab_file_from_json(Arena *arena, const json_t *description, Error *error) {
    Diagnostics diagnostics = {.arena = arena};
    const Lab *lab = NULL;
    Tree tree;
    tree_open(&tree, arena, NULL, &diagnostics);
    if (tree_add_json(&tree, description)) {
        read_tree(&tree, (void *)&lab);
    }
    tree_close(&tree);
    LIST_EACH (item, diagnostics.list) {
        if (item->is_error) {
            error_set(error, "%s", item->message);
            break;
        }
    }
    return lab;
}

const Lab *lab_file_find(const Labs *labs, const char *name, Error *error) {
    Error unknown;
    const Lab *lab = lab_find(labs, name, &unknown);
    if (lab == NULL) {
        error_set(error,
                  "%.800s. A plug-in must be published on the site with 'assay labs add', or be in "
                  "--labs-dir for a command that uses no server",
                  unknown.message);
    }
    return lab;
}

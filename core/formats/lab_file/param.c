#include "core/formats/lab_file/param.h"

#include <math.h>
#include <string.h>

#include "core/base/text.h"
#include "core/formats/lab_file/words.h"

static const double largest_whole = 1e15; /* a job keeps 15 digits of a number */

static void read_choices(Draft *draft, const Node *node, Strings choices, LabParam *param) {
    static const char *const for_numbers[] = {"minimum", "maximum", "multiple_of"};
    for (size_t i = 0; i < COUNT_OF(for_numbers); i++) {
        const Node *misplaced = fields_find(node, for_numbers[i]);
        if (misplaced != NULL) {
            REFUSE(draft, misplaced->line, "%s is a choice, so it has no %s", param->name,
                   for_numbers[i]);
        }
    }
    if (choices.count == 0) {
        REFUSE(draft, node->line, "%s is a choice, so it needs 'choices'", param->name);
    }
    const char **words = words_list(draft, "choices", choices);
    param->choices = words;
    const Node *fallback = fields_find(node, "default");
    if (fallback == NULL || words[0] == NULL) {
        return;
    }
    for (size_t i = 0; words[i] != NULL; i++) {
        if (node_is_word(fallback) && text_equal(words[i], fallback->text)) {
            /* A LabParam's default is its first choice. */
            memmove((void *)(words + 1), (const void *)words, i * sizeof *words);
            words[0] = fallback->text;
            return;
        }
    }
    field_reject(draft, fallback, arena_printf(draft->arena, "the default of %s", param->name),
                 lab_param_describe_range(draft->arena, param));
}

bool lab_file_has_choice(const LabParam *param, const char *wanted) {
    for (const char *const *choice = param->choices; choice != NULL && *choice != NULL; choice++) {
        if (text_equal(*choice, wanted)) {
            return true;
        }
    }
    return false;
}

static void read_choice_titles(Draft *draft, const Node *map, LabParam *param) {
    LabChoiceTitle *titles = ARENA_ARRAY(draft->arena, LabChoiceTitle, MAX_ITEMS + 1);
    param->choice_titles = titles;
    NODE_EACH (item, map) {
        const char *title = NULL;
        if (!lab_file_has_choice(param, item->key)) {
            REFUSE(draft, item->line, "'%.60s' is not a choice of %s", item->key, param->name);
        } else if (lab_choice_title(param, item->key) != NULL) {
            REFUSE(draft, item->line, "choice_titles holds '%s' twice", item->key);
        } else if (field_read(draft, item, &(Field){item->key, .text = &title})) {
            const char *choice = arena_copy(draft->arena, item->key);
            *titles++ = (LabChoiceTitle){choice, words_title(draft, title, choice)};
        }
    }
}

static bool read_bound(Draft *draft, const Node *map, const LabParam *param, const char *key,
                       double *value) {
    const Node *node = fields_find(map, key);
    if (node == NULL) {
        REFUSE(draft, map->line, "the parameter %s needs '%s'", param->name, key);
        return false;
    }
    bool whole = param->type == LAB_PARAM_INTEGER;
    if ((node->type != NODE_NUMBER && node->type != NODE_UNQUOTED) ||
        !text_to_real(node->text, value) || !isfinite(*value) ||
        (whole && (*value != floor(*value) || fabs(*value) >= largest_whole))) {
        return field_reject(draft, node,
                            arena_printf(draft->arena, "the %s of %s", key, param->name),
                            whole ? "a whole number of at most 15 digits" : "a number");
    }
    /* As a job spells it, so that a bound is itself allowed. */
    return text_to_real(arena_printf(draft->arena, "%.15g", *value), value);
}

static void read_range(Draft *draft, const Node *node, LabParam *param) {
    const Node *misplaced = fields_find(node, "choices");
    if (misplaced == NULL && param->type == LAB_PARAM_REAL) {
        misplaced = fields_find(node, "multiple_of");
    }
    if (misplaced != NULL) {
        REFUSE(draft, misplaced->line, "the type of %s does not take '%s'", param->name,
               misplaced->key);
        return;
    }
    bool read = read_bound(draft, node, param, "minimum", &param->minimum);
    read = read_bound(draft, node, param, "maximum", &param->maximum) && read;
    if (!read_bound(draft, node, param, "default", &param->fallback) || !read) {
        return;
    }
    if (param->minimum > param->maximum) {
        REFUSE(draft, fields_find(node, "minimum")->line,
               "the minimum of %s, %.15g, is above its maximum, %.15g", param->name, param->minimum,
               param->maximum);
    } else if (param->fallback < param->minimum || param->fallback > param->maximum ||
               (param->multiple_of != 0 && fmod(param->fallback, param->multiple_of) != 0)) {
        field_reject(draft, fields_find(node, "default"),
                     arena_printf(draft->arena, "the default of %s", param->name),
                     lab_param_describe_range(draft->arena, param));
    }
}

void lab_file_read_param(Draft *draft, const Node *node, Strings *taken, LabParam *param) {
    const char *type = NULL;
    Strings choices = {0};
    Strings studies = {0};
    const Node *titles = NULL;
    const Node *later = NULL;
    const Field fields[] = {
        {"name", .required = true, .text = &param->name},
        {"title", .text = &param->title},
        {"help", .text = &param->help},
        {"type", .required = true, .text = &type},
        {"default", .any = &later},
        {"minimum", .any = &later},
        {"maximum", .any = &later},
        {"multiple_of", .integer = &param->multiple_of, .minimum = 1, .maximum = 1000000000},
        {"choices", .texts = &choices, .may_be_number = true},
        {"choice_titles", .map = &titles},
        {"studies", .texts = &studies, .may_be_number = true, .may_be_one = true},
        {0},
    };
    if (!fields_read_uncut(draft, node, "a parameter", fields)) {
        return;
    }
    words_check_part_name(draft, "a parameter", param->name, taken);
    param->title = words_title(draft, param->title, param->name);
    param->help = words_tidy(draft, "help", param->help, MAX_PROSE_BYTES, "");
    if (text_equal(type, "choice")) {
        param->type = LAB_PARAM_CHOICE;
        read_choices(draft, node, choices, param);
    } else if (text_equal(type, "integer") || text_equal(type, "real")) {
        param->type = text_equal(type, "real") ? LAB_PARAM_REAL : LAB_PARAM_INTEGER;
        read_range(draft, node, param);
    } else {
        REFUSE_TEXT(draft, type, "type must be integer, real or choice, not '%.60s'", type);
    }
    if (titles != NULL) {
        read_choice_titles(draft, titles, param);
    }
    const Node *given = fields_find(node, "studies");
    if (given != NULL && (studies.count == 0 || text_equal(param->name, "study"))) {
        REFUSE(draft, given->line,
               "the parameter %s must not be hidden from %s; leave out 'studies'", param->name,
               studies.count == 0 ? "every study" : "any study");
    } else if (given != NULL) {
        param->studies = words_list(draft, "studies", studies);
    }
}

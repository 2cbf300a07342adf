/* What a caller may choose about a job: its parameters and its seeds. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/lab.h"

const LabSeeds lab_default_seeds = {{1, 2, 3}, 3};

/* A real keeps the 15 digits that survive being printed and parsed again, and loses the sign of
 * zero, so a job is still equal to itself after a trip through the database and a runner. */
static json_t *spell_number(const LabParam *param, double number) {
    if (param->type == LAB_PARAM_INTEGER) {
        return json_integer((json_int_t)number);
    }
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", number);
    return json_real(number == 0 ? 0 : strtod(digits, NULL));
}

static json_t *default_value(const LabParam *param) {
    return param->type == LAB_PARAM_CHOICE ? json_string(param->choices[0])
                                           : spell_number(param, param->fallback);
}

static Strings list_choices(Arena *arena, const LabParam *param) {
    Strings choices = {0};
    for (const char *const *choice = param->choices; *choice != NULL; choice++) {
        strings_add(arena, &choices, *choice);
    }
    return choices;
}

const char *lab_choice_title(const LabParam *param, const char *choice) {
    for (const LabChoiceTitle *item = param->choice_titles; item != NULL && item->choice != NULL;
         item++) {
        if (text_equal(item->choice, choice)) {
            return item->title;
        }
    }
    return NULL;
}

static json_t *names_to_json(const char *const *names) {
    json_t *array = json_array();
    for (const char *const *name = names; *name != NULL; name++) {
        json_array_append_new(array, json_string(*name));
    }
    return array;
}

static json_t *choice_titles_to_json(const LabParam *param) {
    json_t *titles = json_object();
    for (const LabChoiceTitle *item = param->choice_titles; item->choice != NULL; item++) {
        json_object_set_new(titles, item->choice, json_string(item->title));
    }
    return titles;
}

json_t *lab_param_to_json(const LabParam *param) {
    static const char *const type_names[] = {
        [LAB_PARAM_INTEGER] = "integer", [LAB_PARAM_REAL] = "real", [LAB_PARAM_CHOICE] = "choice"};
    json_t *object =
        json_pack("{s:s, s:s, s:s, s:s, s:o}", "name", param->name, "title", param->title, "help",
                  param->help, "type", type_names[param->type], "default", default_value(param));
    if (param->studies != NULL) {
        json_object_set_new(object, "studies", names_to_json(param->studies));
    }
    if (param->type == LAB_PARAM_CHOICE) {
        json_object_set_new(object, "choices", names_to_json(param->choices));
        if (param->choice_titles != NULL) {
            json_object_set_new(object, "choice_titles", choice_titles_to_json(param));
        }
        return object;
    }
    json_object_set_new(object, "minimum", spell_number(param, param->minimum));
    json_object_set_new(object, "maximum", spell_number(param, param->maximum));
    if (param->multiple_of != 0) {
        json_object_set_new(object, "multiple_of", json_integer(param->multiple_of));
    }
    return object;
}

const char *lab_param_describe_range(Arena *arena, const LabParam *param) {
    if (param->type == LAB_PARAM_CHOICE) {
        Strings choices = list_choices(arena, param);
        return arena_printf(arena, "one of %s", strings_join(arena, &choices, ", "));
    }
    const char *kind = param->type == LAB_PARAM_REAL ? "a number" : "a whole number";
    if (param->multiple_of != 0) {
        kind = arena_printf(arena, "a multiple of %d", param->multiple_of);
    }
    return arena_printf(arena, "%s from %.15g to %.15g", kind, param->minimum, param->maximum);
}

/* A new reference, or NULL if the value is not allowed. */
static json_t *resolve_value(Arena *arena, const LabParam *param, const json_t *value) {
    if (param->type == LAB_PARAM_CHOICE) {
        Strings choices = list_choices(arena, param);
        bool known = json_is_string(value) && strings_contain(&choices, json_string_value(value));
        return known ? json_string(json_string_value(value)) : NULL;
    }
    double number = json_number_value(value);
    if (!json_is_number(value) || number < param->minimum || number > param->maximum) {
        return NULL;
    }
    int step = param->multiple_of != 0 ? param->multiple_of : 1;
    if (param->type == LAB_PARAM_INTEGER && fmod(number, step) != 0) {
        return NULL;
    }
    return spell_number(param, number);
}

static bool check_names(Arena *arena, const Lab *lab, const json_t *given, Error *error) {
    Strings names = {0};
    for (size_t i = 0; i < lab->param_count; i++) {
        strings_add(arena, &names, lab->params[i].name);
    }
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)given, name, value) {
        if (!strings_contain(&names, name)) {
            return error_set(error, "%s has no parameter '%.80s'; its parameters are: %s",
                             lab->name, name, strings_join(arena, &names, ", "));
        }
    }
    return true;
}

json_t *lab_resolve_params(Arena *arena, const Lab *lab, const json_t *given, Error *error) {
    if (given != NULL && !json_is_null(given) && !json_is_object(given)) {
        error_set(error, "params must be an object, not %s", json_type_name(given));
        return NULL;
    }
    if (!check_names(arena, lab, given, error)) {
        return NULL;
    }
    json_t *resolved = arena_json(arena, json_object());
    for (const LabParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        const json_t *value = json_object_get(given, param->name);
        json_t *spelled = value != NULL ? resolve_value(arena, param, value) : default_value(param);
        if (spelled == NULL) {
            error_set(error, "%s must be %s, not %.80s", param->name,
                      lab_param_describe_range(arena, param), json_to_text(arena, value));
            return NULL;
        }
        json_object_set_new(resolved, param->name, spelled);
    }
    return resolved;
}

bool lab_seeds_from_json(const json_t *given, LabSeeds *seeds, Error *error) {
    if (given == NULL || json_is_null(given)) {
        *seeds = lab_default_seeds;
        return true;
    }
    *seeds = (LabSeeds){0};
    if (json_array_size(given) < 1 || json_array_size(given) > LAB_MAX_SEEDS) {
        return error_set(error, "seeds must be a list of 1 to %d whole numbers", LAB_MAX_SEEDS);
    }
    for (size_t i = 0; i < json_array_size(given); i++) {
        const json_t *value = json_array_get(given, i);
        double seed = json_number_value(value);
        if (!json_is_number(value) || seed < 0 || seed > UINT32_MAX || seed != floor(seed)) {
            return error_set(error, "seeds must be whole numbers from 0 to %u", UINT32_MAX);
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (seeds->items[earlier] == (uint32_t)seed) {
                return error_set(error, "seeds must differ, but %u is given twice", (uint32_t)seed);
            }
        }
        seeds->items[seeds->count++] = (uint32_t)seed;
    }
    return true;
}

json_t *lab_seeds_to_json(const LabSeeds *seeds) {
    json_t *array = json_array();
    for (size_t i = 0; i < seeds->count; i++) {
        json_array_append_new(array, json_integer(seeds->items[i]));
    }
    return array;
}

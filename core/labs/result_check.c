#include "core/labs/result_check.h"

#include <string.h>

#include "core/base/json.h"
#include "core/base/text.h"

/* A result is stored whole and sent with every answer to its question, so each part is bounded. */
enum {
    MAX_RESULT_BYTES = 512 * 1024,
    MAX_LABEL_BYTES = 200,
    MAX_PROSE_BYTES = 4000,
    MAX_SUMMARY_BYTES = 16000, /* it is all the findings, joined */
    MAX_TRANSCRIPT_BYTES = 256 * 1024,
    MAX_ITEMS = 128,
    MAX_POINTS = 2000,
};

typedef struct {
    Arena *arena;
    const Lab *lab;
    const json_t *result;
    Error *error;
} Check;

#define MEMBERS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef bool CheckItem(const Check *check, const json_t *item);

static bool is_text(const json_t *value, size_t max_bytes) {
    size_t length = json_string_length(value);
    return length > 0 && length <= max_bytes && strlen(json_string_value(value)) == length;
}

static bool check_text(const Check *check, const json_t *object, const char *key,
                       size_t max_bytes) {
    return is_text(json_object_get(object, key), max_bytes) ||
           error_set(check->error, "%s must be text of 1 to %zu bytes", key, max_bytes);
}

static bool check_either(const Check *check, const json_t *object, const char *key,
                         const char *first, const char *second) {
    const char *text = json_member_text(object, key);
    return text_equal(text, first) || text_equal(text, second) ||
           error_set(check->error, "%s must be %s or %s", key, first, second);
}

/* Whatever passes is served as it came, so it may hold only what the API describes. */
static bool check_members(const Check *check, const json_t *object, const char *const *known) {
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value) {
        const char *const *name = known;
        while (*name != NULL && !text_equal(*name, key)) {
            name++;
        }
        if (*name == NULL) {
            return error_set(check->error, "'%.80s' is not a field here", key);
        }
    }
    return true;
}

static bool check_list(const Check *check, const json_t *object, const char *key,
                       CheckItem *check_item) {
    const json_t *list = json_object_get(object, key);
    if (!json_is_array(list) || json_array_size(list) > MAX_ITEMS) {
        return error_set(check->error, "%s must be a list of at most %d items", key, MAX_ITEMS);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!check_item(check, json_array_get(list, i))) {
            return error_wrap(check->error, "%s[%zu]", key, i);
        }
    }
    return true;
}

static bool check_optional_list(const Check *check, const json_t *object, const char *key,
                                CheckItem *check_item) {
    return json_object_get(object, key) == NULL || check_list(check, object, key, check_item);
}

static bool check_prose(const Check *check, const json_t *item) {
    return is_text(item, MAX_PROSE_BYTES) ||
           error_set(check->error, "must be text of 1 to %d bytes", MAX_PROSE_BYTES);
}

/* The first object in one of the result's lists whose `key` is `text`, or NULL. */
static const json_t *find_item(const Check *check, const char *list_name, const char *key,
                               const char *text) {
    const json_t *list = json_object_get(check->result, list_name);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (text_equal(json_member_text(json_array_get(list, i), key), text)) {
            return json_array_get(list, i);
        }
    }
    return NULL;
}

/* `each` names what there is a value for. */
static bool check_measurements(const Check *check, const json_t *object, const char *key,
                               size_t count, const char *each) {
    const json_t *list = json_object_get(object, key);
    if (!json_is_array(list) || json_array_size(list) != count) {
        return error_set(check->error, "%s must hold %zu value%s, one for each %s, but it %s", key,
                         count, text_plural(count), each,
                         json_is_array(list)
                             ? arena_printf(check->arena, "holds %zu", json_array_size(list))
                         : list != NULL ? "is not a list"
                                        : "is missing");
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *value = json_array_get(list, i);
        double number;
        if (!json_to_measurement(value, &number)) {
            return error_set(check->error, "%s[%zu] must be a number, not %s%.60s", key, i,
                             json_is_string(value) ? "the text " : "",
                             json_to_text(check->arena, value));
        }
    }
    return true;
}

static bool check_lab(const Check *check) {
    const Lab *lab = check->lab;
    if (!text_equal(json_member_text(check->result, "lab"), lab->name)) {
        return error_set(check->error, "lab must be %s", lab->name);
    }
    if (lab_knows_version(lab, json_member_integer(check->result, "lab_version"))) {
        return true;
    }
    return lab->oldest_version == lab->version
               ? error_set(check->error, "lab_version must be %d", lab->version)
               : error_set(check->error,
                           "lab_version must be from %d to %d, the versions known here",
                           lab->oldest_version, lab->version);
}

static bool check_params(const Check *check, const json_t *expected) {
    const json_t *given = json_object_get(check->result, "params");
    json_t *actual = lab_resolve_params(check->arena, check->lab, given, check->error);
    json_t *wanted = lab_resolve_params(check->arena, check->lab, expected, check->error);
    if (actual == NULL || wanted == NULL) {
        return error_wrap(check->error, "params");
    }
    return (json_object_size(given) == check->lab->param_count && json_equal(actual, wanted)) ||
           error_set(check->error, "params must be the job's, %s",
                     json_to_text(check->arena, wanted));
}

static bool check_seeds(const Check *check, const LabSeeds *seeds) {
    json_t *wanted = arena_json(check->arena, lab_seeds_to_json(seeds));
    const json_t *given = json_object_get(check->result, "seeds");
    LabSeeds actual;
    return (given != NULL && lab_seeds_from_json(given, &actual, check->error) &&
            json_equal(arena_json(check->arena, lab_seeds_to_json(&actual)), wanted)) ||
           error_set(check->error, "seeds must be the job's, %s",
                     json_to_text(check->arena, wanted));
}

static bool check_provenance(const Check *check) {
    json_t *provenance = json_object_get(check->result, "provenance");
    const char *backend = json_member_text(provenance, "backend");
    if (text_equal(backend, "stand-in")) {
        return error_set(check->error, "it came from a stand-in for a GPU, which measures nothing");
    }
    if (check->lab->requires_gpu && text_equal(backend, "cpu")) {
        return error_set(check->error, "%s requires a GPU, but the back end is cpu",
                         check->lab->name);
    }
    if (!check_either(check, provenance, "backend", "cpu", "cuda") ||
        !check_text(check, provenance, "device", MAX_LABEL_BYTES)) {
        return error_wrap(check->error, "provenance");
    }
    const char *key;
    json_t *value;
    json_object_foreach (provenance, key, value) {
        if (!json_is_number(value) && !json_is_boolean(value) && !is_text(value, MAX_PROSE_BYTES)) {
            return error_set(check->error,
                             "provenance: %.80s must be a number, a boolean or text of 1 to %d "
                             "bytes",
                             key, MAX_PROSE_BYTES);
        }
    }
    return true;
}

static bool check_not_run(const Check *check, const json_t *item) {
    return check_members(check, item, MEMBERS("what", "reason")) &&
           check_text(check, item, "what", MAX_LABEL_BYTES) &&
           check_text(check, item, "reason", MAX_PROSE_BYTES);
}

static bool check_metric_values(const Check *check, size_t seed_count) {
    json_t *metrics = json_object_get(check->result, "metrics");
    if (json_object_size(metrics) == 0) {
        return error_set(check->error, "metrics must be an object that holds a metric");
    }
    const json_t *provenance = json_object_get(check->result, "provenance");
    bool emulated = text_equal(json_member_text(provenance, "backend"), "cpu");
    const char *name;
    json_t *values;
    json_object_foreach (metrics, name, values) {
        const LabMetric *metric = lab_find_metric(check->lab, name);
        if (metric == NULL) {
            return error_set(check->error, "%s has no metric '%.80s'", check->lab->name, name);
        }
        if (metric->needs_gpu && emulated) {
            return error_set(check->error, "%s needs a GPU, but the back end is cpu", name);
        }
        if (!check_measurements(check, metrics, name, seed_count, "seed")) {
            return false;
        }
    }
    return true;
}

static bool check_metric_accounted_for(const Check *check, const LabArm *arm,
                                       const LabMetric *metric) {
    const char *name = arena_printf(check->arena, "%s.%s", arm->name, metric->name);
    bool present = json_object_get(json_object_get(check->result, "metrics"), name) != NULL;
    bool excused = find_item(check, "not_run", "what", name) != NULL ||
                   find_item(check, "not_run", "what", arm->name) != NULL;
    if (present && excused) {
        return error_set(check->error, "%s has values, but not_run says that it was not run", name);
    }
    return present || excused ||
           error_set(check->error, "%s is in neither metrics nor not_run", name);
}

static bool check_no_metric_missing(const Check *check) {
    const Lab *lab = check->lab;
    const LabArms arms =
        lab_running_arms(check->arena, lab, json_object_get(check->result, "params"));
    LIST_EACH (arm, arms) {
        for (size_t i = 0; i < lab->metric_count; i++) {
            if (lab_metric_has_arm(&lab->metrics[i], *arm) &&
                lab->metrics[i].since_version <=
                    json_member_integer(check->result, "lab_version") &&
                !check_metric_accounted_for(check, *arm, &lab->metrics[i])) {
                return false;
            }
        }
    }
    return true;
}

static bool check_full_metric_name(const Check *check, const json_t *name) {
    return (json_is_string(name) && lab_find_metric(check->lab, json_string_value(name)) != NULL) ||
           error_set(check->error, "must be an arm.name of %s", check->lab->name);
}

static bool check_metric_name(const Check *check, const json_t *name) {
    for (size_t i = 0; i < check->lab->metric_count; i++) {
        if (text_equal(json_string_value(name), check->lab->metrics[i].name)) {
            return true;
        }
    }
    return error_set(check->error, "must be the name of a metric of %s", check->lab->name);
}

static bool check_finding(const Check *check, const json_t *finding) {
    return check_members(check, finding, MEMBERS("text", "metrics")) &&
           check_text(check, finding, "text", MAX_PROSE_BYTES) &&
           check_list(check, finding, "metrics", check_full_metric_name);
}

static bool check_chart(const Check *check, const json_t *chart) {
    return check_members(check, chart,
                         MEMBERS("id", "title", "kind", "x_label", "y_label", "x_scale", "y_scale",
                                 "categories", "caption", "metrics")) &&
           check_text(check, chart, "id", MAX_LABEL_BYTES) &&
           (find_item(check, "charts", "id", json_member_text(chart, "id")) == chart ||
            error_set(check->error, "an earlier chart has the same id")) &&
           check_text(check, chart, "title", MAX_LABEL_BYTES) &&
           check_text(check, chart, "x_label", MAX_LABEL_BYTES) &&
           check_text(check, chart, "y_label", MAX_LABEL_BYTES) &&
           check_either(check, chart, "kind", "line", "bar") &&
           check_either(check, chart, "x_scale", "linear", "log") &&
           check_either(check, chart, "y_scale", "linear", "log") &&
           check_optional_list(check, chart, "categories", check_prose) &&
           check_optional_list(check, chart, "metrics", check_metric_name) &&
           (json_object_get(chart, "caption") == NULL ||
            check_text(check, chart, "caption", MAX_PROSE_BYTES));
}

static bool check_points(const Check *check, const json_t *series) {
    /* First, because a plug-in's x may have been made from it. */
    size_t count = json_array_size(json_object_get(series, "y"));
    if (count > MAX_POINTS) {
        return error_set(check->error, "y may hold at most %d values, and it holds %zu", MAX_POINTS,
                         count);
    }
    const json_t *x = json_object_get(series, "x");
    if (!json_is_array(x) || json_array_size(x) > MAX_POINTS) {
        return error_set(check->error, "x must be a list of at most %d numbers", MAX_POINTS);
    }
    count = json_array_size(x);
    for (size_t i = 0; i < count; i++) {
        const json_t *value = json_array_get(x, i);
        if (!json_is_number(value) ||
            (i > 0 && json_number_value(value) <= json_number_value(json_array_get(x, i - 1)))) {
            return error_set(check->error, "x must hold ascending numbers, but x[%zu] is %.60s", i,
                             json_to_text(check->arena, value));
        }
    }
    if (!json_is_array(json_object_get(series, "y"))) {
        return error_set(check->error, "y must be a list of numbers");
    }
    bool has_range =
        json_object_get(series, "low") != NULL || json_object_get(series, "high") != NULL;
    return check_measurements(check, series, "y", count, "x") &&
           (!has_range || (check_measurements(check, series, "low", count, "x") &&
                           check_measurements(check, series, "high", count, "x")));
}

static bool check_series(const Check *check, const json_t *series) {
    const json_t *diverged_at = json_object_get(series, "diverged_at");
    return check_members(
               check, series,
               MEMBERS("chart", "name", "label", "x", "y", "low", "high", "diverged_at")) &&
           check_text(check, series, "chart", MAX_LABEL_BYTES) &&
           (find_item(check, "charts", "id", json_member_text(series, "chart")) != NULL ||
            error_set(check->error, "chart must be the id of one of the charts")) &&
           check_text(check, series, "name", MAX_LABEL_BYTES) &&
           check_text(check, series, "label", MAX_LABEL_BYTES) && check_points(check, series) &&
           (diverged_at == NULL || json_is_number(diverged_at) ||
            error_set(check->error, "diverged_at must be a number"));
}

static bool check_transcript(const Check *check) {
    const json_t *transcript = json_object_get(check->result, "transcript");
    return transcript == NULL ||
           (json_is_string(transcript) && json_string_length(transcript) == 0) ||
           is_text(transcript, MAX_TRANSCRIPT_BYTES) ||
           error_set(check->error, "transcript must be text of at most %d bytes, with no NUL",
                     MAX_TRANSCRIPT_BYTES);
}

static bool check_size(const Check *check) {
    size_t size = json_dumpb(check->result, NULL, 0, JSON_COMPACT | JSON_REAL_PRECISION(15));
    return size <= MAX_RESULT_BYTES ||
           error_set(check->error, "a result may take %d bytes, and this one takes %zu",
                     MAX_RESULT_BYTES, size);
}

bool lab_result_check(const Lab *lab, const json_t *params, const LabSeeds *seeds,
                      const json_t *result, Error *error) {
    if (!json_is_object(result)) {
        return error_set(error, "a result must be an object, not %s", json_type_name(result));
    }
    const Check check = {arena_create(), lab, result, error};
    bool valid = check_size(&check) &&
                 check_members(&check, result,
                               MEMBERS("lab", "lab_version", "params", "seeds", "provenance",
                                       "metrics", "charts", "series", "not_run", "summary",
                                       "findings", "setup", "limits", "transcript")) &&
                 check_lab(&check) && check_params(&check, params) && check_seeds(&check, seeds) &&
                 check_provenance(&check) && check_list(&check, result, "not_run", check_not_run) &&
                 check_metric_values(&check, seeds->count) && check_no_metric_missing(&check) &&
                 check_optional_list(&check, result, "charts", check_chart) &&
                 check_list(&check, result, "series", check_series) &&
                 check_text(&check, result, "summary", MAX_SUMMARY_BYTES) &&
                 check_optional_list(&check, result, "findings", check_finding) &&
                 check_optional_list(&check, result, "setup", check_prose) &&
                 check_optional_list(&check, result, "limits", check_prose) &&
                 check_transcript(&check);
    arena_destroy(check.arena);
    return valid;
}

const char *lab_result_date(const json_t *result) {
    const char *date = json_member_text(json_object_get(result, "provenance"), "measured_at");
    return date != NULL && text_is_time(date) ? date : NULL;
}

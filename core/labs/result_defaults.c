#include "core/labs/result_defaults.h"

#include <math.h>

#include "core/base/json.h"
#include "core/base/text.h"

enum {
    LOG_SCALE_RATIO = 100, /* between the highest bar and the lowest */
};

/* Takes the reference to `value`, which may be NULL. */
static void fill(json_t *object, const char *key, json_t *value) {
    if (json_is_object(object) && json_object_get(object, key) == NULL && value != NULL) {
        json_object_set(object, key, value);
    }
    json_decref(value);
}

static void fill_text(json_t *object, const char *key, const char *text) {
    fill(object, key, text != NULL ? json_string(text) : NULL);
}

/* Python's None means that a field is left out. */
static void drop_nulls(json_t *object) {
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(object, next, key, value) {
        if (json_is_null(value)) {
            json_object_del(object, key);
        }
    }
}

static void wrap_lone_text(json_t *result, const char *key) {
    json_t *value = json_object_get(result, key);
    if (json_is_string(value)) {
        json_object_set_new(result, key, json_pack("[O]", value));
    }
}

/* JavaScript and jq write NaN as null. */
static void make_numbers(json_t *values) {
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        if (json_is_boolean(value)) {
            json_array_set_new(values, i, json_integer(json_is_true(value)));
        } else if (json_is_null(value)) {
            json_array_set_new(values, i, json_from_measurement(NAN));
        }
    }
}

static const char *full_name(Arena *arena, const LabArm *arm, const LabMetric *metric) {
    return arena_printf(arena, "%s.%s", arm->name, metric->name);
}

static bool is_excused(const json_t *not_run, const char *what) {
    for (size_t i = 0; i < json_array_size(not_run); i++) {
        if (text_equal(json_member_text(json_array_get(not_run, i), "what"), what)) {
            return true;
        }
    }
    return false;
}

static void excuse_gpu_metrics(Arena *arena, const Lab *lab, LabArms arms, json_t *result) {
    json_t *not_run = json_object_get(result, "not_run");
    for (const LabMetric *metric = lab->metrics; metric < lab->metrics + lab->metric_count;
         metric++) {
        LIST_EACH (arm, arms) {
            const char *name = full_name(arena, *arm, metric);
            if (metric->needs_gpu && lab_metric_has_arm(metric, *arm) &&
                !is_excused(not_run, name) && !is_excused(not_run, (*arm)->name)) {
                json_array_append_new(
                    not_run, json_pack("{s:s, s:s}", "what", name, "reason", "It needs a GPU."));
            }
        }
    }
}

/* Adds the mean and the range over the seeds to the series of bars. */
static void add_bar(json_t *bars, const json_t *values, double *lowest, double *highest) {
    double mean = 0;
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < json_array_size(values); i++) {
        double value = NAN;
        json_to_measurement(json_array_get(values, i), &value);
        mean += value / (double)json_array_size(values);
        low = fmin(low, value);
        high = fmax(high, value);
    }
    /* Rounding in the sum could put the mean of equal values just outside them. */
    mean = isnan(mean) ? NAN : fmin(fmax(mean, low), high);
    json_array_append_new(json_object_get(bars, "y"), json_from_measurement(mean));
    json_array_append_new(json_object_get(bars, "low"),
                          json_from_measurement(isnan(mean) ? NAN : low));
    json_array_append_new(json_object_get(bars, "high"),
                          json_from_measurement(isnan(mean) ? NAN : high));
    if (isfinite(mean)) {
        *lowest = fmin(*lowest, low);
        *highest = fmax(*highest, high);
    }
}

static void draw_bars(Arena *arena, LabArms arms, const LabMetric *metric, size_t seed_count,
                      json_t *result) {
    const char *label = metric->unit != NULL
                            ? arena_printf(arena, "%s (%s)", metric->title, metric->unit)
                            : metric->title;
    json_t *bars = arena_json(arena, json_pack("{s:s, s:s, s:s, s:[]}", "chart", metric->name,
                                               "name", metric->name, "label", label, "y"));
    if (seed_count > 1) {
        json_put_array(bars, "low");
        json_put_array(bars, "high");
    }
    Strings titles = {0};
    double lowest = INFINITY;
    double highest = -INFINITY;
    LIST_EACH (arm, arms) {
        const json_t *values =
            json_object_get(json_object_get(result, "metrics"), full_name(arena, *arm, metric));
        if (json_array_size(values) > 0) {
            strings_add(arena, &titles, (*arm)->title);
            add_bar(bars, values, &lowest, &highest);
        }
    }
    if (titles.count == 0) {
        return;
    }
    const char *caption =
        seed_count > 1
            ? arena_printf(arena, "Means of %zu seeds, with the range from lowest to highest.",
                           seed_count)
            : NULL;
    bool is_wide = lowest > 0 && highest > LOG_SCALE_RATIO * lowest;
    json_array_append_new(json_object_get(result, "charts"),
                          json_pack("{s:s, s:s, s:s, s:s, s:s, s:o, s:s*, s:[s]}", "id",
                                    metric->name, "title", metric->title, "x_label", "Arm",
                                    "y_label", label, "y_scale", is_wide ? "log" : "linear",
                                    "categories", json_from_strings(&titles), "caption", caption,
                                    "metrics", metric->name));
    json_array_append(json_object_get(result, "series"), bars);
}

/* A result that has series and no charts gets a chart for each id that they name. */
static void add_charts_of_series(json_t *result) {
    json_t *charts = json_object_get(result, "charts");
    size_t index;
    json_t *series;
    json_array_foreach (json_object_get(result, "series"), index, series) {
        fill_text(series, "chart", "Chart");
        const char *id = json_member_text(series, "chart");
        if (id != NULL && json_find_by_id(charts, id) == NULL) {
            json_array_append_new(charts, json_pack("{s:s}", "id", id));
        }
    }
}

static void fill_chart(Arena *arena, json_t *chart, size_t index) {
    drop_nulls(chart);
    fill_text(chart, "id", arena_printf(arena, "Chart %zu", index + 1));
    fill_text(chart, "title", json_member_text(chart, "id"));
    fill_text(chart, "kind", json_object_get(chart, "categories") != NULL ? "bar" : "line");
    fill_text(chart, "x_label", "x");
    fill_text(chart, "y_label", json_member_text(chart, "title"));
    fill_text(chart, "x_scale", "linear");
    fill_text(chart, "y_scale", "linear");
}

static void fill_series(const Lab *lab, const json_t *charts, json_t *series) {
    drop_nulls(series);
    make_numbers(json_object_get(series, "y"));
    make_numbers(json_object_get(series, "low"));
    make_numbers(json_object_get(series, "high"));
    if (json_array_size(charts) == 1) {
        fill_text(series, "chart", json_member_text(json_array_get(charts, 0), "id"));
    }
    fill_text(series, "name", json_member_text(series, "label"));
    for (const LabArm *arm = lab->arms; arm < lab->arms + lab->arm_count; arm++) {
        if (text_equal(arm->name, json_member_text(series, "name"))) {
            fill_text(series, "label", arm->title);
        }
    }
    fill_text(series, "label", json_member_text(series, "name"));
    json_t *places = json_array();
    for (size_t i = 0; i < json_array_size(json_object_get(series, "y")); i++) {
        json_array_append_new(places, json_integer((json_int_t)i));
    }
    fill(series, "x", places);
}

static void fill_charts(Arena *arena, const Lab *lab, LabArms arms, size_t seed_count,
                        json_t *result) {
    if (json_object_get(result, "charts") == NULL) {
        json_put_array(result, "charts");
        if (json_array_size(json_object_get(result, "series")) > 0) {
            add_charts_of_series(result);
        } else {
            for (size_t i = 0; i < lab->metric_count; i++) {
                draw_bars(arena, arms, &lab->metrics[i], seed_count, result);
            }
        }
    }
    json_t *charts = json_object_get(result, "charts");
    size_t index;
    json_t *item;
    json_array_foreach (charts, index, item) {
        fill_chart(arena, item, index);
    }
    json_array_foreach (json_object_get(result, "series"), index, item) {
        fill_series(lab, charts, item);
    }
}

void lab_result_fill_in(Arena *arena, const Lab *lab, const json_t *params, const LabSeeds *seeds,
                        json_t *result) {
    drop_nulls(result);
    json_t *provenance = json_object_get(result, "provenance");
    drop_nulls(provenance);
    fill_text(result, "lab", lab->name);
    fill(result, "lab_version", json_integer(lab->version));
    fill(result, "params", json_deep_copy(params));
    fill(result, "seeds", lab_seeds_to_json(seeds));
    static const char *const lists[] = {"series", "not_run", "setup", "limits"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        fill(result, lists[i], json_array());
    }
    wrap_lone_text(result, "setup");
    wrap_lone_text(result, "limits");
    size_t index;
    json_t *finding;
    json_array_foreach (json_object_get(result, "findings"), index, finding) {
        fill(finding, "metrics", json_array());
    }
    const char *name;
    json_t *values;
    json_object_foreach (json_object_get(result, "metrics"), name, values) {
        make_numbers(values);
    }
    const LabArms arms = lab_running_arms(arena, lab, params);
    if (text_equal(json_member_text(provenance, "backend"), "cpu")) {
        excuse_gpu_metrics(arena, lab, arms, result);
    }
    fill_charts(arena, lab, arms, seeds->count, result);
}

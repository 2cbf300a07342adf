#include "gpu_runner/labs/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/json.h"
#include "core/base/text.h"

/* More digits would add bytes to every answer that carries the result, and no meaning. */
enum {
    METRIC_DIGITS = 7,
    CHART_DIGITS = 4,
};

Report report_start(Arena *arena, const Lab *lab, const json_t *params, const LabSeeds *seeds,
                    json_t *provenance) {
    json_t *result =
        json_pack("{s:s, s:i, s:o, s:o, s:o, s:{}, s:[], s:[], s:[], s:s, s:[], s:[], s:[]}", "lab",
                  lab->name, "lab_version", lab->version, "params", json_deep_copy(params), "seeds",
                  lab_seeds_to_json(seeds), "provenance", provenance, "metrics", "charts", "series",
                  "not_run", "summary", "", "findings", "setup", "limits");
    return (Report){arena, arena_json(arena, memory_require(result)), lab, seeds->count};
}

LabArms report_arms(const Report *report) {
    return lab_running_arms(report->arena, report->lab, json_object_get(report->result, "params"));
}

static bool is_whole(double value) {
    return fabs(value) < 0x1p53 && value == floor(value);
}

/* Whole numbers, such as steps and scales, stay exact, and a fraction keeps its whole part. */
static double keep_digits(double value, int digits) {
    if (is_whole(value) || (fabs(value) >= pow(10, digits) && fabs(value) < 1e12)) {
        return round(value);
    }
    char text[32];
    /* printf sends a tie such as 0.0078125 to the even digit, and the pages away from zero. */
    snprintf(text, sizeof text, "%.*g", digits, nextafter(value, 2 * value));
    return strtod(text, NULL);
}

static json_t *shorten(double value, int digits) {
    return is_whole(value) ? json_integer((json_int_t)value)
                           : json_from_measurement(keep_digits(value, digits));
}

static void append(Report *report, const char *list, json_t *item) {
    json_array_append_new(json_object_get(report->result, list), item);
}

const char *report_metric_name(const Report *report, const LabArm *arm, const char *metric) {
    return arena_printf(report->arena, "%s.%s", arm->name, metric);
}

void report_measurement(Report *report, const LabArm *arm, const char *metric, double value) {
    json_t *metrics = json_object_get(report->result, "metrics");
    const char *name = report_metric_name(report, arm, metric);
    if (json_object_get(metrics, name) == NULL) {
        json_object_set_new(metrics, name, json_array());
    }
    json_array_append_new(json_object_get(metrics, name), shorten(value, METRIC_DIGITS));
}

static const json_t *find_measurements(const Report *report, const LabArm *arm,
                                       const char *metric) {
    return json_object_get(json_object_get(report->result, "metrics"),
                           report_metric_name(report, arm, metric));
}

static double measurement_at(const json_t *values, size_t seed) {
    double value;
    return json_to_measurement(json_array_get(values, seed), &value) ? value : NAN;
}

static Spread spread_of(const double *values, size_t count) {
    double sum = 0;
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        sum += values[i];
        low = fmin(low, values[i]);
        high = fmax(high, values[i]);
    }
    if (count == 0 || isnan(sum)) {
        return (Spread){NAN, NAN, NAN};
    }
    /* Rounding in the sum could put the mean of equal values just outside them. */
    return (Spread){low == high ? low : sum / (double)count, low, high};
}

Spread report_spread(const Report *report, const LabArm *arm, const char *metric) {
    const json_t *reported = find_measurements(report, arm, metric);
    double *values = ARENA_ARRAY(report->arena, double, json_array_size(reported));
    for (size_t seed = 0; seed < json_array_size(reported); seed++) {
        values[seed] = measurement_at(reported, seed);
    }
    return spread_of(values, json_array_size(reported));
}

double report_mean(const Report *report, const LabArm *arm, const char *metric) {
    return report_spread(report, arm, metric).mean;
}

void report_not_run(Report *report, const char *what, const char *reason) {
    append(report, "not_run",
           json_pack("{s:s, s:o}", "what", what, "reason", json_from_text(reason)));
}

void report_metric_not_run(Report *report, const LabArm *arm, const char *metric,
                           const char *reason) {
    report_not_run(report, report_metric_name(report, arm, metric), reason);
}

/* With an arm, each name becomes that arm's. */
static json_t *names_to_json(const Report *report, const LabArm *arm, const char *const *names) {
    json_t *array = json_array();
    for (; names != NULL && *names != NULL; names++) {
        json_array_append_new(
            array, json_string(arm != NULL ? report_metric_name(report, arm, *names) : *names));
    }
    return array;
}

void report_chart(Report *report, const LineChart *chart) {
    append(report, "charts",
           json_pack("{s:s, s:s, s:s, s:s, s:s, s:s, s:s, s:s*, s:o}", "id", chart->id, "title",
                     chart->title, "kind", "line", "x_label", chart->x_label, "y_label",
                     chart->y_label, "x_scale", chart->log_x ? "log" : "linear", "y_scale",
                     chart->log_y ? "log" : "linear", "caption", chart->caption, "metrics",
                     names_to_json(report, NULL, chart->metrics)));
}

static json_t *categories_to_json(LabArms arms, const char *const *categories) {
    json_t *array = json_array();
    for (size_t i = 0; categories != NULL ? categories[i] != NULL : i < arms.count; i++) {
        json_array_append_new(
            array, json_string(categories != NULL ? categories[i] : arms.items[i]->title));
    }
    return array;
}

void report_bar_chart(Report *report, const BarChart *chart) {
    append(report, "charts",
           json_pack("{s:s, s:s, s:s, s:s, s:s, s:s, s:s, s:o, s:s*, s:o}", "id", chart->id,
                     "title", chart->title, "kind", "bar", "x_label", chart->x_label, "y_label",
                     chart->y_label, "x_scale", "linear", "y_scale",
                     chart->log_y ? "log" : "linear", "categories",
                     categories_to_json(report_arms(report), chart->categories), "caption",
                     chart->caption, "metrics", names_to_json(report, NULL, chart->metrics)));
}

/* With no values, the points are 0, 1, 2 and so on. */
static json_t *points_to_json(const double *values, size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(array, shorten(values != NULL ? values[i] : (double)i, CHART_DIGITS));
    }
    return array;
}

static json_t *latest(const Report *report, const char *list) {
    const json_t *items = json_object_get(report->result, list);
    return json_array_get(items, json_array_size(items) - 1);
}

void report_series(Report *report, const Series *series) {
    const double *diverged_at = series->diverged_at;
    append(report, "series",
           json_pack("{s:s?, s:s, s:s, s:o, s:o, s:o*}", "chart",
                     json_member_text(latest(report, "charts"), "id"), "name", series->arm->name,
                     "label", series->arm->title, "x", points_to_json(series->x, series->count),
                     "y", points_to_json(series->y, series->count), "diverged_at",
                     diverged_at != NULL ? shorten(*diverged_at, CHART_DIGITS) : NULL));
}

Spread report_spread_at(const Report *report, const SeededSeries *series, size_t point) {
    double values[LAB_MAX_SEEDS];
    for (size_t seed = 0; seed < report->seed_count; seed++) {
        /* As a metric keeps it, so that the same values give the table's mean to the digit. */
        values[seed] = keep_digits(series->y[seed][point], METRIC_DIGITS);
    }
    return spread_of(values, report->seed_count);
}

void report_seeded_series(Report *report, const SeededSeries *series) {
    size_t count = series->count;
    double *means = ARENA_ARRAY(report->arena, double, count);
    double *lows = ARENA_ARRAY(report->arena, double, count);
    double *highs = ARENA_ARRAY(report->arena, double, count);
    for (size_t point = 0; point < count; point++) {
        Spread spread = report_spread_at(report, series, point);
        means[point] = spread.mean;
        lows[point] = spread.low;
        highs[point] = spread.high;
    }
    report_series(report, &(Series){series->arm, series->x, means, count, series->diverged_at});
    if (report->seed_count > 1) {
        json_object_set_new(latest(report, "series"), "low", points_to_json(lows, count));
        json_object_set_new(latest(report, "series"), "high", points_to_json(highs, count));
    }
}

static void add_chart_metric(Report *report, const char *metric) {
    json_t *metrics = json_object_get(latest(report, "charts"), "metrics");
    for (size_t i = 0; i < json_array_size(metrics); i++) {
        if (text_equal(json_string_value(json_array_get(metrics, i)), metric)) {
            return;
        }
    }
    json_array_append_new(metrics, json_string(metric));
}

void report_arm_bars(Report *report, LabArms arms, const char *metric, const char *label) {
    double *places = ARENA_ARRAY(report->arena, double, arms.count);
    SeededSeries bars = {.arm = &(LabArm){.name = metric, .title = label}, .x = places};
    for (size_t i = 0; i < arms.count; i++) {
        if (find_measurements(report, arms.items[i], metric) != NULL) {
            places[bars.count++] = (double)i;
        }
    }
    for (size_t seed = 0; seed < report->seed_count; seed++) {
        double *heights = ARENA_ARRAY(report->arena, double, bars.count);
        for (size_t bar = 0; bar < bars.count; bar++) {
            const LabArm *arm = arms.items[(size_t)places[bar]];
            heights[bar] = measurement_at(find_measurements(report, arm, metric), seed);
        }
        bars.y[seed] = heights;
    }
    report_seeded_series(report, &bars);
    add_chart_metric(report, metric);
}

void report_metric_bars(Report *report, const char *metric, const char *label) {
    report_arm_bars(report, report_arms(report), metric, label);
}

void report_metric_chart(Report *report, const char *metric, const char *title, const char *y_label,
                         const char *caption) {
    report_bar_chart(report, &(BarChart){metric, title, "Arm", y_label, .caption = caption});
    report_metric_bars(report, metric, y_label);
}

static void add_finding(Report *report, json_t *metrics, const char *text) {
    append(report, "findings", json_pack("{s:s, s:o}", "text", text, "metrics", metrics));
    const char *before = json_member_text(report->result, "summary");
    json_object_set_new(report->result, "summary",
                        json_sprintf("%s%s%s", before, *before != '\0' ? " " : "", text));
}

void report_finding(Report *report, const char *const *metrics, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_finding(report, names_to_json(report, NULL, metrics),
                arena_vprintf(report->arena, format, arguments));
    va_end(arguments);
}

void report_arm_finding(Report *report, const LabArm *arm, const char *const *metrics,
                        const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_finding(report, names_to_json(report, arm, metrics),
                arena_vprintf(report->arena, format, arguments));
    va_end(arguments);
}

void report_summary(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_finding(report, json_array(), arena_vprintf(report->arena, format, arguments));
    va_end(arguments);
}

void report_setup(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(report, "setup", json_vsprintf(format, arguments));
    va_end(arguments);
}

void report_limit(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(report, "limits", json_vsprintf(format, arguments));
    va_end(arguments);
}

const char *report_number(const Report *report, double number) {
    const char *plain = arena_printf(report->arena, "%.15g", number);
    size_t whole_digits = strspn(plain, "0123456789");
    Buffer text = {0};
    for (size_t i = 0; plain[i] != '\0'; i++) {
        bool starts_group = i > 0 && i < whole_digits && (whole_digits - i) % 3 == 0;
        buffer_printf(&text, "%s%c", starts_group ? "," : "", plain[i]);
    }
    return buffer_finish(&text, report->arena);
}

/* "2.935e-4", as the pages' tables write it. */
static const char *with_exponent(const Report *report, double size) {
    char text[32];
    snprintf(text, sizeof text, "%.*e", CHART_DIGITS - 1, size);
    char *mark = strchr(text, 'e');
    *mark = '\0';
    return arena_printf(report->arena, "%ge%ld", strtod(text, NULL), strtol(mark + 1, NULL, 10));
}

const char *report_figure(const Report *report, double value) {
    if (isnan(value)) {
        return "NaN";
    }
    const char *size = "infinity";
    if (isfinite(value)) {
        double kept = keep_digits(fabs(value), CHART_DIGITS);
        bool is_plain = kept == 0 || (kept >= 1e-3 && kept < 1e12);
        size = is_plain ? report_number(report, kept) : with_exponent(report, kept);
    }
    return arena_printf(report->arena, "%s%s", value < 0 ? "−" : "", size);
}

const char *report_spread_figure(const Report *report, Spread spread, const char *unit) {
    const char *mean = report_figure(report, spread.mean);
    const char *low = report_figure(report, spread.low);
    const char *high = report_figure(report, spread.high);
    unit = isfinite(spread.mean) ? unit : "";
    if (text_equal(low, high)) {
        return arena_printf(report->arena, "%s%s", mean, unit);
    }
    return arena_printf(report->arena, "%s%s (mean of %zu seeds, %s to %s)", mean, unit,
                        report->seed_count, low, high);
}

const char *report_metric_figure(const Report *report, const LabArm *arm, const char *metric,
                                 const char *unit) {
    return report_spread_figure(report, report_spread(report, arm, metric), unit);
}

const char *report_share_figure(const Report *report, const LabArm *arm, const char *metric) {
    Spread share = report_spread(report, arm, metric);
    Spread percent = {100 * share.mean, 100 * share.low, 100 * share.high};
    return report_spread_figure(report, percent, "%");
}

const char *report_means_note(const Report *report) {
    return report->seed_count > 1
               ? arena_printf(report->arena, " (means of %zu seeds)", report->seed_count)
               : "";
}

static const char *seeds_shown(const Report *report) {
    const json_t *seeds = json_object_get(report->result, "seeds");
    if (json_array_size(seeds) == 1) {
        return arena_printf(report->arena, "Seed %" JSON_INTEGER_FORMAT ".",
                            json_integer_value(json_array_get(seeds, 0)));
    }
    return arena_printf(report->arena, "Means of %zu seeds, with the range from lowest to highest.",
                        json_array_size(seeds));
}

const char *report_caption(const Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(report->arena, format, arguments);
    va_end(arguments);
    return arena_printf(report->arena, "%s%s%s", seeds_shown(report), *text != '\0' ? " " : "",
                        text);
}

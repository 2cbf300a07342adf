/* Builds a `LabResult` of api/openapi.yaml. Everything passed in is copied. */
#pragma once

#include "core/labs/lab.h"

/* A NULL-terminated list of metrics' names. */
#define METRICS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    Arena *arena; /* owns the result */
    json_t *result;
    const Lab *lab;
    size_t seed_count;
} Report;

typedef struct {
    const char *id;
    const char *title;
    const char *x_label;
    const char *y_label;
    const char *caption;
    const char *const *metrics; /* those that can be read from it, with no arm; NULL for none */
    bool log_x;
    bool log_y;
} LineChart;

typedef struct {
    const char *id;
    const char *title;
    const char *x_label; /* what the categories are */
    const char *y_label;
    const char *caption;
    const char *const *metrics; /* those that can be read from it, with no arm; NULL for none */
    bool log_y;
    const char *const *categories; /* NULL-terminated; NULL means the study's arms */
} BarChart;

typedef struct {
    /* A series that is no arm gives a LabArm of its own, with just a name and a title. */
    const LabArm *arm;
    const double *x; /* ascending; in a bar chart, NULL means each category in turn */
    const double *y;
    size_t count;
    const double *diverged_at; /* NULL unless it did */
} Series;

/* A series with values from each of the result's seeds, and the same `x` in all. */
typedef struct {
    const LabArm *arm;
    const double *x;
    const double *y[LAB_MAX_SEEDS];
    size_t count;
    const double *diverged_at; /* where the mean did, or NULL */
} SeededSeries;

/* One quantity over the seeds. If any seed's value is NaN, so are all three. */
typedef struct {
    double mean;
    double low;
    double high;
} Spread;

/* Takes over the reference to `provenance`. */
Report report_start(Arena *arena, const Lab *lab, const json_t *params, const LabSeeds *seeds,
                    json_t *provenance);

/* The arms that run with the result's parameters, in the lab's order. */
LabArms report_arms(const Report *report);

/* Appends the next seed's value. */
void report_measurement(Report *report, const LabArm *arm, const char *metric, double value);

/* Over the seeds reported so far, or NaN if there are none. */
Spread report_spread(const Report *report, const LabArm *arm, const char *metric);
double report_mean(const Report *report, const LabArm *arm, const char *metric);

/* `what` is a whole arm's name or a chart's id. */
void report_not_run(Report *report, const char *what, const char *reason);
void report_metric_not_run(Report *report, const LabArm *arm, const char *metric,
                           const char *reason);

/* The first chart is the headline. A series joins the latest chart. */
void report_chart(Report *report, const LineChart *chart);
void report_bar_chart(Report *report, const BarChart *chart);
void report_series(Report *report, const Series *series);

/* Reports the mean at each `x` and, with several seeds, the lowest and the highest. */
void report_seeded_series(Report *report, const SeededSeries *series);
Spread report_spread_at(const Report *report, const SeededSeries *series, size_t point);

/* For a bar chart of the study's arms: a seeded series of the metric in each arm that reported it.
 * The metric joins the chart's `metrics`. */
void report_metric_bars(Report *report, const char *metric, const char *label);

/* The same for a chart whose categories are the titles of these `arms`. */
void report_arm_bars(Report *report, LabArms arms, const char *metric, const char *label);

/* A whole bar chart of one metric in each arm. Its id is the metric's name. */
void report_metric_chart(Report *report, const char *metric, const char *title, const char *y_label,
                         const char *caption);

/* A sentence or two that stand alone, and also join the summary. `metrics` are the "arm.name"s
 * that they state; in an arm's finding they are bare names. */
void report_finding(Report *report, const char *const *metrics, const char *format, ...)
    PRINTF_LIKE(3, 4);
void report_arm_finding(Report *report, const LabArm *arm, const char *const *metrics,
                        const char *format, ...) PRINTF_LIKE(4, 5);
const char *report_metric_name(const Report *report, const LabArm *arm, const char *metric);

/* Each adds a sentence or two: to the summary, or as an item of the set-up or the limits. */
void report_summary(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);
void report_setup(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);
void report_limit(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* "1,048,576", to 15 digits. */
const char *report_number(const Report *report, double number);

/* "11.61": a measurement, to the digits that charts and tables show. */
const char *report_figure(const Report *report, double value);

/* "11.61 nats (mean of 3 seeds, 7.81 to 16.2)", or "11.61 nats" where the seeds agree. `unit`
 * follows the figure as it is: " nats", "%" or "". */
const char *report_spread_figure(const Report *report, Spread spread, const char *unit);

/* The same for a reported metric, and for one that is a share, as a percentage. */
const char *report_metric_figure(const Report *report, const LabArm *arm, const char *metric,
                                 const char *unit);
const char *report_share_figure(const Report *report, const LabArm *arm, const char *metric);

/* " (means of 3 seeds)", or "" with one seed. */
const char *report_means_note(const Report *report);

/* Opens with "Means of 3 seeds, with the range from lowest to highest.", or "Seed 7." */
const char *report_caption(const Report *report, const char *format, ...) PRINTF_LIKE(2, 3);

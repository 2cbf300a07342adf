/* Writes up a study from tables and from the lab's own titles, once its metrics are reported. */
#pragma once

#include "gpu_runner/labs/report.h"

/* A bar chart of the arms that measured its metrics, with a series for each metric. */
typedef struct {
    const char *title;
    const char *y_label;
    const char *caption;
    const char *const *metrics; /* they share the axis; the first is the chart's id */
    bool log_y;
} MetricChart;

/* "<subject> is above <object>: 0.91 against 0.85." The numbers choose the relation. */
typedef struct {
    const char *subject; /* opens the sentence */
    const char *first;   /* an "arm.name" */
    const char *object;
    const char *second;
    double margin; /* means that are no further apart are "close to" each other, or "the same" */
} Contrast;

/* "<subject> is 2.5 times <object>: 10 ms against 4 ms." */
typedef struct {
    const char *subject;
    const char *first;
    const char *object;
    const char *second;
} Ratio;

/* Each table ends with {0}, and may be NULL. */
#define METRIC_CHARTS(...) ((const MetricChart[]){__VA_ARGS__, {0}})
#define CONTRASTS(...) ((const Contrast[]){__VA_ARGS__, {0}})
#define RATIOS(...) ((const Ratio[]){__VA_ARGS__, {0}})

void overview_charts(Report *report, const MetricChart *charts);

/* A chart of one metric under its own title, on a log scale if the arms differ a hundredfold. */
void overview_bars(Report *report, const char *name);
void overview_remaining_bars(Report *report); /* for each metric that no chart shows yet */

/* One whose metrics were not run is left out. Figures are means over the seeds and, as in a claim,
 * a metric with "share" in its title is a percentage. */
void overview_contrasts(Report *report, const Contrast *contrasts);
void overview_ratios(Report *report, const Ratio *ratios);

/* Findings for each arm, with the metrics that no finding states yet: "Warm-up: the final loss is
 * 3.25 nats, and the spike step is 2." A last one says that the figures are means. */
void overview_arms(Report *report);

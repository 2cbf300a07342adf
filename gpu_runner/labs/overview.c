#include "gpu_runner/labs/overview.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/base/text.h"

static bool was_measured(const Report *report, const char *full_name) {
    return json_object_get(json_object_get(report->result, "metrics"), full_name) != NULL;
}

/* Whether one of the result's charts or findings lists this among its metrics. */
static bool is_covered(const Report *report, const char *list, const char *metric) {
    size_t index;
    const json_t *item;
    json_array_foreach (json_object_get(report->result, list), index, item) {
        const json_t *names = json_object_get(item, "metrics");
        for (size_t i = 0; i < json_array_size(names); i++) {
            if (strcmp(json_string_value(json_array_get(names, i)), metric) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* The pages go by the same word. */
static bool is_share(const LabMetric *metric) {
    const char *word = strcasestr(metric->title, "share");
    return word != NULL && !isalpha((unsigned char)word[strlen("share")]);
}

static double mean_of(const Report *report, const char *full_name) {
    return report_mean(report, lab_find_arm(report->lab, full_name),
                       lab_find_metric(report->lab, full_name)->name);
}

/* "0.125 nats". The range over the seeds is left to the charts and the table. */
static const char *figure_of(const Report *report, const char *full_name) {
    const LabMetric *metric = lab_find_metric(report->lab, full_name);
    double mean = mean_of(report, full_name);
    if (isfinite(mean) && is_share(metric)) {
        return arena_printf(report->arena, "%s%%", report_figure(report, 100 * mean));
    }
    const char *figure = report_figure(report, mean);
    return isfinite(mean) && metric->unit != NULL
               ? arena_printf(report->arena, "%s %s", figure, metric->unit)
               : figure;
}

/* A first word with a capital or a digit of its own, as LoRA and F1 have, is left as it is. */
static const char *in_mid_sentence(Arena *arena, const char *title) {
    char *copy = arena_copy(arena, title);
    const char *after = copy + 1 + strspn(copy + 1, "abcdefghijklmnopqrstuvwxyz");
    if (!isalnum((unsigned char)*after)) {
        copy[0] = (char)tolower((unsigned char)copy[0]);
    }
    return copy;
}

static const LabMetric *find_metric(const Lab *lab, const char *name) {
    const LabMetric *metric = lab->metrics;
    while (strcmp(metric->name, name) != 0) {
        metric++;
    }
    return metric;
}

static LabArms arms_that_measured(const Report *report, const char *const *metrics) {
    const LabArms running = report_arms(report);
    LabArms arms = {0};
    LIST_EACH (arm, running) {
        const char *const *metric = metrics;
        while (*metric != NULL &&
               !was_measured(report, report_metric_name(report, *arm, *metric))) {
            metric++;
        }
        if (*metric != NULL) {
            *LIST_PUSH(report->arena, arms) = *arm;
        }
    }
    return arms;
}

static void draw_chart(Report *report, const MetricChart *chart) {
    const LabArms arms = arms_that_measured(report, chart->metrics);
    if (arms.count == 0) {
        return;
    }
    const char **titles = ARENA_ARRAY(report->arena, const char *, arms.count + 1);
    for (size_t i = 0; i < arms.count; i++) {
        titles[i] = arms.items[i]->title;
    }
    report_bar_chart(report, &(BarChart){chart->metrics[0], chart->title, "Arm", chart->y_label,
                                         report_caption(report, "%s", chart->caption),
                                         .log_y = chart->log_y, .categories = titles});
    for (const char *const *metric = chart->metrics; *metric != NULL; metric++) {
        report_arm_bars(report, arms, *metric, find_metric(report->lab, *metric)->title);
    }
}

void overview_charts(Report *report, const MetricChart *charts) {
    for (const MetricChart *chart = charts; chart != NULL && chart->title != NULL; chart++) {
        draw_chart(report, chart);
    }
}

void overview_bars(Report *report, const char *name) {
    const LabMetric *metric = find_metric(report->lab, name);
    const LabArms arms = arms_that_measured(report, METRICS(name));
    double lowest = INFINITY;
    double highest = 0;
    LIST_EACH (arm, arms) {
        Spread spread = report_spread(report, *arm, name);
        lowest = fmin(lowest, spread.low);
        highest = fmax(highest, spread.high);
    }
    const char *label = metric->unit != NULL
                            ? arena_printf(report->arena, "%s (%s)", metric->title, metric->unit)
                            : metric->title;
    draw_chart(report, &(MetricChart){metric->title, label, "", METRICS(name),
                                      lowest > 0 && highest > 100 * lowest});
}

void overview_remaining_bars(Report *report) {
    for (size_t i = 0; i < report->lab->metric_count; i++) {
        if (!is_covered(report, "charts", report->lab->metrics[i].name)) {
            overview_bars(report, report->lab->metrics[i].name);
        }
    }
}

static void state_contrast(Report *report, const Contrast *contrast) {
    const char *names[] = {contrast->first, contrast->second, NULL};
    const char *first = figure_of(report, contrast->first);
    const char *second = figure_of(report, contrast->second);
    double difference = mean_of(report, contrast->first) - mean_of(report, contrast->second);
    if (fabs(difference) <= contrast->margin && text_equal(first, second)) {
        report_finding(report, names, "%s is the same as %s: %s.", contrast->subject,
                       contrast->object, first);
        return;
    }
    const char *relation = isnan(difference)                      ? "not comparable with"
                           : fabs(difference) <= contrast->margin ? "close to"
                           : difference > 0                       ? "above"
                                                                  : "below";
    report_finding(report, names, "%s is %s %s: %s against %s.", contrast->subject, relation,
                   contrast->object, first, second);
}

void overview_contrasts(Report *report, const Contrast *contrasts) {
    for (const Contrast *each = contrasts; each != NULL && each->subject != NULL; each++) {
        if (was_measured(report, each->first) && was_measured(report, each->second)) {
            state_contrast(report, each);
        }
    }
}

void overview_ratios(Report *report, const Ratio *ratios) {
    for (const Ratio *each = ratios; each != NULL && each->subject != NULL; each++) {
        if (was_measured(report, each->first) && was_measured(report, each->second)) {
            double ratio = mean_of(report, each->first) / mean_of(report, each->second);
            report_finding(report, METRICS(each->first, each->second),
                           "%s is %s times %s: %s against %s.", each->subject,
                           report_figure(report, ratio), each->object,
                           figure_of(report, each->first), figure_of(report, each->second));
        }
    }
}

static const char *clause_of(const Report *report, const char *full_name) {
    const char *title = lab_find_metric(report->lab, full_name)->title;
    return arena_printf(report->arena, "the %s is %s", in_mid_sentence(report->arena, title),
                        figure_of(report, full_name));
}

/* Two metrics to a finding, so that a question shows few figures that it does not ask about. */
static void state_arm(Report *report, const LabArm *arm) {
    Strings names = {0};
    for (size_t i = 0; i < report->lab->metric_count; i++) {
        const char *name = report_metric_name(report, arm, report->lab->metrics[i].name);
        if (was_measured(report, name) && !is_covered(report, "findings", name)) {
            strings_add(report->arena, &names, name);
        }
    }
    for (size_t i = 0; i < names.count; i += 2) {
        const char *first = names.items[i];
        if (i + 1 == names.count) {
            report_finding(report, METRICS(first), "%s: %s.", arm->title, clause_of(report, first));
        } else {
            const char *second = names.items[i + 1];
            report_finding(report, METRICS(first, second), "%s: %s, and %s.", arm->title,
                           clause_of(report, first), clause_of(report, second));
        }
    }
}

void overview_arms(Report *report) {
    for (size_t i = 0; i < report->lab->arm_count; i++) {
        state_arm(report, &report->lab->arms[i]);
    }
    if (report->seed_count > 1) {
        report_summary(report, "These figures are means of %zu seeds.", report->seed_count);
    }
}

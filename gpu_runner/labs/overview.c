#include "gpu_runner/labs/overview.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/base/buffer.h"

static bool was_measured(const Report *report, const char *full_name) {
    return json_object_get(json_object_get(report->result, "metrics"), full_name) != NULL;
}

static bool is_share(const LabMetric *metric) {
    return strstr(metric->title, "share") != NULL || strstr(metric->title, "Share") != NULL;
}

static const char *figure(const Report *report, const LabArm *arm, const LabMetric *metric) {
    if (is_share(metric)) {
        return report_share_figure(report, arm, metric->name);
    }
    const char *unit = metric->unit != NULL ? arena_printf(report->arena, " %s", metric->unit) : "";
    return report_metric_figure(report, arm, metric->name, unit);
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

static const char *metric_title(const Lab *lab, const char *name) {
    for (size_t i = 0; i < lab->metric_count; i++) {
        if (strcmp(lab->metrics[i].name, name) == 0) {
            return lab->metrics[i].title;
        }
    }
    return name;
}

void overview_charts(Report *report, const MetricChart *charts) {
    for (const MetricChart *chart = charts; chart != NULL && chart->title != NULL; chart++) {
        report_bar_chart(report, &(BarChart){
                                     .id = chart->metrics[0],
                                     .title = chart->title,
                                     .x_label = "Arm",
                                     .y_label = chart->y_label,
                                     .caption = report_caption(report, "%s", chart->caption),
                                     .log_y = chart->log_y,
                                 });
        for (const char *const *metric = chart->metrics; *metric != NULL; metric++) {
            report_metric_bars(report, *metric, metric_title(report->lab, *metric));
        }
    }
}

static void state_contrast(Report *report, const Contrast *contrast) {
    const char *names[] = {contrast->first, contrast->second, NULL};
    const char *figures[2];
    double means[2];
    for (size_t i = 0; i < 2; i++) {
        const LabArm *arm = lab_find_arm(report->lab, names[i]);
        const LabMetric *metric = lab_find_metric(report->lab, names[i]);
        figures[i] = figure(report, arm, metric);
        means[i] = report_mean(report, arm, metric->name);
    }
    double difference = means[0] - means[1];
    const char *relation = isnan(difference)                      ? "not comparable with"
                           : fabs(difference) <= contrast->margin ? "close to"
                           : difference > 0                       ? "above"
                                                                  : "below";
    report_finding(report, names, "%s is %s %s: %s against %s.", contrast->subject, relation,
                   contrast->object, figures[0], figures[1]);
}

void overview_contrasts(Report *report, const Contrast *contrasts) {
    for (const Contrast *each = contrasts; each != NULL && each->subject != NULL; each++) {
        if (was_measured(report, each->first) && was_measured(report, each->second)) {
            state_contrast(report, each);
        }
    }
}

static void state_arm(Report *report, const LabArm *arm) {
    const Lab *lab = report->lab;
    const char **names = ARENA_ARRAY(report->arena, const char *, lab->metric_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < lab->metric_count; i++) {
        const char *name = report_metric_name(report, arm, lab->metrics[i].name);
        if (was_measured(report, name)) {
            names[count++] = name;
        }
    }
    if (count == 0) {
        return;
    }
    Buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        const LabMetric *metric = lab_find_metric(lab, names[i]);
        const char *joint = i + 1 < count ? ", " : ", and ";
        buffer_printf(&text, "%sthe %s is %s", i > 0 ? joint : "",
                      in_mid_sentence(report->arena, metric->title), figure(report, arm, metric));
    }
    report_finding(report, names, "%s: %s.", arm->title, buffer_finish(&text, report->arena));
}

void overview_arms(Report *report) {
    for (size_t i = 0; i < report->lab->arm_count; i++) {
        state_arm(report, &report->lab->arms[i]);
    }
}

/* A result's charts, findings and table must show the same thing, in every lab. */
#include "core/labs/result_check.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

typedef struct {
    const char *lab;
    const char *params;
} Case;

/* One short run of each lab. */
static const Case brief_cases[] = {
    {"loss-scaling", "{\"steps\":10}"},
    {"warmup", "{\"steps\":10,\"warmup_steps\":2,\"batch\":16,\"pretraining_steps\":20}"},
    {"memory", "{\"layers\":4,\"width\":128,\"sequence_length\":16,\"batch\":1}"},
    {"inference", "{\"new_tokens\":4,\"training_steps\":2}"},
    {"precision", "{\"size\":64,\"promotion_interval\":32}"},
    {"sparsity", "{\"steps\":10,\"retrain_steps\":2,\"width\":16}"},
    {"transformer", "{\"study\":\"loop\",\"steps\":4}"},
    {"quantization", "{\"study\":\"methods\",\"width\":32}"},
    {"quantization", "{\"study\":\"granularity\",\"width\":32}"},
    {"quantization", "{\"study\":\"clipping\",\"width\":32}"},
    {"quantization", "{\"study\":\"formats\",\"width\":32}"},
    {"quantization", "{\"study\":\"pruning\",\"width\":32}"},
    {"roofline", "{\"study\":\"batch\",\"batch\":4}"},
    {"roofline", "{\"study\":\"formats\",\"batch\":4}"},
    {"roofline", "{\"study\":\"zeros\",\"batch\":4}"},
    {"roofline", "{\"study\":\"fusion\",\"batch\":4}"},
    {"roofline", "{\"study\":\"launches\",\"batch\":4}"},
    {"roofline", "{\"study\":\"rows\",\"batch\":4}"},
    {"roofline", "{\"study\":\"grid\",\"batch\":4}"},
    {"evaluation", "{\"effort\":0.005,\"candidates\":5}"},
};

/* The ends of the ranges, but for those that only make a run long. */
static const Case extreme_cases[] = {
    {"loss-scaling", "{\"steps\":10,\"tokens\":1024,\"scale\":1,\"learning_rate\":0.1,"
                     "\"growth_interval\":1}"},
    {"loss-scaling", "{\"steps\":10,\"tokens\":16777216,\"scale\":16777216,"
                     "\"learning_rate\":0.0001,\"growth_interval\":2000}"},
    {"warmup", "{\"steps\":10,\"batch\":16,\"pretraining_steps\":0,\"learning_rate\":0.1,"
               "\"warmup_steps\":200}"},
    {"warmup", "{\"steps\":10,\"batch\":256,\"pretraining_steps\":1,\"learning_rate\":0.0001,"
               "\"warmup_steps\":1}"},
    {"memory", "{\"layers\":16,\"width\":384,\"sequence_length\":16,\"batch\":1,\"rank\":64}"},
    {"memory", "{\"layers\":4,\"width\":128,\"sequence_length\":512,\"batch\":4,\"rank\":8}"},
    {"precision",
     "{\"size\":16,\"magnitude\":1e-10,\"fp8_scaling\":\"none\",\"promotion_interval\":8192}"},
    {"precision", "{\"size\":33,\"magnitude\":1e10,\"promotion_interval\":32}"},
    {"inference", "{\"new_tokens\":1,\"group_size\":1,\"unevenness\":0,\"temperature\":4,"
                  "\"training_steps\":0}"},
    {"inference", "{\"study\":\"passages\",\"document_tokens\":400}"},
    {"inference", "{\"study\":\"overload\",\"load\":500}"},
    {"inference", "{\"study\":\"top_p\",\"top_p\":0.01,\"training_steps\":1}"},
    {"inference", "{\"study\":\"beams\",\"beams\":8,\"training_steps\":0}"},
    {"sparsity", "{\"steps\":10,\"retrain_steps\":0,\"width\":256,\"pruned_share\":0}"},
    {"sparsity", "{\"steps\":10,\"retrain_steps\":1,\"width\":16,\"pruned_share\":0.9}"},
    {"transformer", "{\"steps\":1,\"reach\":4,\"learning_rate\":0.1}"},
    {"transformer", "{\"study\":\"scaling\",\"steps\":1,\"head_width\":2,\"reach\":1}"},
    {"transformer", "{\"study\":\"wiring\",\"steps\":1,\"layers\":1,\"learning_rate\":0.0001}"},
    {"quantization", "{\"width\":32,\"outliers\":100,\"correlation\":0}"},
    {"quantization", "{\"study\":\"calibration\",\"width\":64,\"outliers\":1}"},
    {"quantization", "{\"study\":\"formats\",\"width\":32,\"decades\":12}"},
    {"quantization", "{\"study\":\"training\",\"steps\":1}"},
    {"roofline", "{\"width\":64,\"batch\":1}"},
    {"roofline", "{\"width\":8192,\"batch\":2048}"},
    {"roofline", "{\"study\":\"order\",\"batch\":2}"},
    {"evaluation", "{\"effort\":0.001,\"candidates\":200,\"looks\":100}"},
    {"evaluation", "{\"study\":\"overshoot\",\"effort\":4,\"cause\":0}"},
};

/* As it is, as a percentage, in millions or in billions. */
static const double units[] = {1, 0.01, 1e6, 1e9};

static Report run_case(Arena *arena, const Case *given, LabSeeds seeds) {
    Error error;
    LabRun run = plan_run(arena, lab_find(&all_labs, given->lab, &error), given->params);
    run.seeds = seeds;
    json_t *result = run_lab(arena, run);
    if (!lab_result_check(run.lab, run.params, &seeds, result, &error)) {
        fail_msg("%s: %s", given->lab, error.message);
    }
    return (Report){arena, result, run.lab, seeds.count};
}

/* Worked out here, apart from the code that wrote the charts and the findings. */
static Spread table_row(const Report *report, const char *name) {
    const json_t *values = json_object_get(json_object_get(report->result, "metrics"), name);
    assert_non_null(values);
    Spread row = {0, INFINITY, -INFINITY};
    for (size_t seed = 0; seed < report->seed_count; seed++) {
        double value = json_number_value(json_array_get(values, seed));
        row = (Spread){row.mean + value, fmin(row.low, value), fmax(row.high, value)};
    }
    row.mean /= (double)report->seed_count;
    return row;
}

static bool shows(const json_t *series, const char *key, size_t point, double wanted) {
    const json_t *values = json_object_get(series, key);
    values = values != NULL ? values : json_object_get(series, "y");
    return fabs(json_number_value(json_array_get(values, point)) - wanted) <= 5.1e-4 * fabs(wanted);
}

static void check_point(const Report *report, const json_t *series, size_t point,
                        const char *name) {
    Spread row = table_row(report, name);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (shows(series, "y", point, row.mean / units[i]) &&
            shows(series, "low", point, row.low / units[i]) &&
            shows(series, "high", point, row.high / units[i])) {
            return;
        }
    }
    fail_msg("the chart '%s' does not show %s, %g (%g to %g)", json_member_text(series, "chart"),
             name, row.mean, row.low, row.high);
}

static const LabArm *arm_of_bar(const Report *report, const json_t *chart, const json_t *x) {
    const char *title = json_string_value(
        json_array_get(json_object_get(chart, "categories"), (size_t)json_integer_value(x)));
    const LabArms arms = report_arms(report);
    LIST_EACH (arm, arms) {
        if (text_equal((*arm)->title, title)) {
            return *arm;
        }
    }
    fail_msg("no arm is called '%s'", title);
    return NULL;
}

/* Each bar of a metric, and the end of each arm's line. Gives the count of points checked. */
static size_t check_series(const Report *report, const json_t *series) {
    const json_t *chart =
        find_item(report->result, "charts", "id", json_member_text(series, "chart"));
    const json_t *metrics = json_object_get(chart, "metrics");
    const char *name = json_member_text(series, "name");
    const json_t *x = json_object_get(series, "x");
    if (lists(metrics, name)) {
        for (size_t bar = 0; bar < json_array_size(x); bar++) {
            const LabArm *arm = arm_of_bar(report, chart, json_array_get(x, bar));
            check_point(report, series, bar, report_metric_name(report, arm, name));
        }
        return json_array_size(x);
    }
    const char *metric = json_string_value(json_array_get(metrics, 0));
    if (metric == NULL || text_equal(metric, "spike_step")) { /* which is read from the x axis */
        return 0;
    }
    if (text_equal(metric, "large_input_error") || text_equal(metric, "modelled_h100_error")) {
        return 0; /* neither is the end of an arm's line, so test_precision.c checks them */
    }
    check_point(report, series, json_array_size(x) - 1,
                arena_printf(report->arena, "%s.%s", name, metric));
    return 1;
}

static void check_charts(const Report *report) {
    const json_t *series = json_object_get(report->result, "series");
    size_t checked = 0;
    for (size_t i = 0; i < json_array_size(series); i++) {
        checked += check_series(report, json_array_get(series, i));
    }
    assert_true(checked >= report_arms(report).count);
}

static bool states(const Report *report, const char *text, double mean) {
    bool found = mean == 0; /* which is put in words */
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        found = found || strstr(text, report_figure(report, mean / units[i])) != NULL;
    }
    return found;
}

static void check_findings(const Report *report) {
    const json_t *findings = json_object_get(report->result, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const char *text = json_member_text(json_array_get(findings, i), "text");
        const json_t *names = json_object_get(json_array_get(findings, i), "metrics");
        assert_contains(json_member_text(report->result, "summary"), text);
        for (size_t j = 0; j < json_array_size(names); j++) {
            const char *name = json_string_value(json_array_get(names, j));
            double mean = table_row(report, name).mean;
            if (!states(report, text, mean)) {
                fail_msg("%s is %g, but: %s", name, mean, text);
            }
        }
    }
}

static void check_every_metric_has_a_finding(const Report *report) {
    const char *name;
    json_t *values;
    json_object_foreach (json_object_get(report->result, "metrics"), name, values) {
        if (text_equal(finding(report->result, name), NO_FINDING)) {
            fail_msg("no finding states %s", name);
        }
    }
}

/* A mean is the same in any order of the seeds, and the first seed is not. */
static void check_lone_seeds_are_named(const Report *report, const Report *reversed) {
    const json_t *series = json_object_get(report->result, "series");
    const json_t *others = json_object_get(reversed->result, "series");
    for (size_t i = 0; i < json_array_size(series); i++) {
        const char *id = json_member_text(json_array_get(series, i), "chart");
        const char *caption =
            json_member_text(find_item(report->result, "charts", "id", id), "caption");
        if (!json_equal(json_array_get(series, i), json_array_get(others, i))) {
            assert_contains(caption, "Seed 7");
        }
    }
}

static void charts_and_findings_show_the_tables_means(void **state) {
    for (size_t i = 0; i < COUNT_OF(brief_cases); i++) {
        Report report = run_case(*state, &brief_cases[i], (LabSeeds){{7, 2}, 2});
        Report reversed = run_case(*state, &brief_cases[i], (LabSeeds){{2, 7}, 2});
        check_charts(&report);
        check_findings(&report);
        check_every_metric_has_a_finding(&report);
        check_lone_seeds_are_named(&report, &reversed);
    }
}

static void they_still_do_with_one_seed_at_the_ends_of_the_ranges(void **state) {
    for (size_t i = 0; i < COUNT_OF(extreme_cases); i++) {
        Report report = run_case(*state, &extreme_cases[i], (LabSeeds){{UINT32_MAX}, 1});
        check_charts(&report);
        check_findings(&report);
        check_every_metric_has_a_finding(&report);
        assert_null(strstr(json_member_text(report.result, "summary"), " seeds"));
        assert_null(
            json_object_get(json_array_get(json_object_get(report.result, "series"), 0), "low"));
    }
}

static void a_figure_has_the_digits_that_a_table_shows(void **state) {
    const Report report = {.arena = *state, .seed_count = 3};
    assert_string_equal(report_figure(&report, 11.6129), "11.61");
    assert_string_equal(report_figure(&report, -0.00123456), "−0.001235");
    assert_string_equal(report_figure(&report, 0.00029349), "2.935e-4");
    assert_string_equal(report_figure(&report, 3.38953e38), "3.39e38");
    assert_string_equal(report_figure(&report, 0x1p-7), "0.007813");
    assert_string_equal(report_figure(&report, 174762.67), "174,763");
    assert_string_equal(report_figure(&report, 16777217), "16,777,217");
    assert_string_equal(report_spread_figure(&report, (Spread){2, 1, 3.5}, " nats"),
                        "2 nats (mean of 3 seeds, 1 to 3.5)");
    assert_string_equal(report_spread_figure(&report, (Spread){2, 1.99999, 2.0001}, "%"), "2%");
    assert_string_equal(report_spread_figure(&report, (Spread){INFINITY, 4, INFINITY}, " nats"),
                        "infinity (mean of 3 seeds, 4 to infinity)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(charts_and_findings_show_the_tables_means),
        TEST(they_still_do_with_one_seed_at_the_ends_of_the_ranges),
        TEST(a_figure_has_the_digits_that_a_table_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

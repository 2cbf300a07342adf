#include <string.h>

#include "core/base/json.h"
#include "core/labs/claim.h"
#include "core/labs/loss_scaling.h"
#include "core/labs/result_check.h"
#include "tests/unit/support/test.h"

static const LabParam toy_params[] = {
    {
        .name = "size",
        .type = LAB_PARAM_INTEGER,
        .minimum = 64,
        .maximum = 512,
        .fallback = 128,
        .multiple_of = 64,
    },
    {.name = "rate", .type = LAB_PARAM_REAL, .minimum = 0, .maximum = 2, .fallback = 1},
    {.name = "gpu", .type = LAB_PARAM_CHOICE, .choices = (const char *const[]){"v", "h", NULL}},
};
static const LabArm toy_arms[] = {{.name = "a", .title = "A"}, {.name = "ab", .title = "AB"}};
static const LabMetric toy_metrics[] = {
    {.name = "loss"},
    {.name = "speed", .arms = (const char *const[]){"ab", NULL}, .needs_gpu = true},
};
static const Lab toy = {
    .name = "toy",
    .version = 2,
    .oldest_version = 2,
    .params = toy_params,
    .param_count = COUNT_OF(toy_params),
    .arms = toy_arms,
    .arm_count = COUNT_OF(toy_arms),
    .metrics = toy_metrics,
    .metric_count = COUNT_OF(toy_metrics),
};

/* JSON written with single quotes. */
static json_t *parse(Arena *arena, const char *quoted) {
    char *text = arena_copy(arena, quoted);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    Error error;
    json_t *value = json_parse(arena, text, strlen(text), &error);
    assert_non_null(value);
    return value;
}

/* The resolved parameters as text, or the error. */
static const char *resolve(Arena *arena, const char *given) {
    Error error;
    json_t *params = lab_resolve_params(arena, &toy, parse(arena, given), &error);
    return params != NULL ? json_to_text(arena, params) : arena_copy(arena, error.message);
}

static void equal_parameters_have_one_spelling(void **state) {
    const char *defaults = "{\"size\":128,\"rate\":1.0,\"gpu\":\"v\"}";
    assert_string_equal(resolve(*state, "{}"), defaults);
    assert_string_equal(resolve(*state, "{'gpu':'v','rate':1,'size':1.28e2}"), defaults);
    assert_string_equal(resolve(*state, "{'rate':-0.0}"), resolve(*state, "{'rate':0}"));
}

static void a_refused_parameter_says_what_is_allowed(void **state) {
    const char *cases[][2] = {
        {"{'size':576}", "size must be a multiple of 64 from 64 to 512, not 576"},
        {"{'size':100}", "a multiple of 64"},
        {"{'size':'64'}", "a multiple of 64"},
        {"{'rate':-1}", "rate must be a number from 0 to 2"},
        {"{'rate':null}", "not null"},
        {"{'gpu':1}", "gpu must be one of v, h"},
        {"{'sise':64}", "no parameter 'sise'; its parameters are: size, rate, gpu"},
        {"[]", "must be an object"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(resolve(*state, cases[i][0]), cases[i][1]);
    }
}

static void seeds_are_few_distinct_and_32_bits(void **state) {
    LabSeeds seeds;
    Error error;
    assert_true(lab_seeds_from_json(parse(*state, "[4294967295,0]"), &seeds, &error));
    assert_string_equal(json_to_text(*state, arena_json(*state, lab_seeds_to_json(&seeds))),
                        "[4294967295,0]");
    const char *refused[] = {"[]",    "[1,1]", "[-1]", "[4294967296]",
                             "[1.5]", "['1']", "1",    "[1,2,3,4,5,6,7,8,9]"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(lab_seeds_from_json(parse(*state, refused[i]), &seeds, &error));
        assert_contains(error.message, "seeds must");
    }
}

static void a_metric_is_found_only_for_its_arms(void **state) {
    (void)state;
    assert_ptr_equal(lab_find_metric(&toy, "ab.loss"), &toy_metrics[0]);
    assert_ptr_equal(lab_find_metric(&toy, "ab.speed"), &toy_metrics[1]);
    assert_null(lab_find_metric(&toy, "a.speed"));
    assert_null(lab_find_metric(&toy, "a"));
    assert_null(lab_find_metric(&toy, "b.loss"));
}

static void every_lab_is_described_and_allows_its_own_defaults(void **state) {
    Error error;
    LIST_EACH (lab, all_labs) {
        json_t *description = arena_json(*state, lab_to_json(*lab));
        assert_int_equal(json_array_size(json_object_get(description, "params")),
                         (*lab)->param_count);
        assert_int_equal(json_array_size(json_object_get(description, "metrics")),
                         (*lab)->metric_count);
        json_t *defaults = lab_resolve_params(*state, *lab, NULL, &error);
        assert_true(json_equal(lab_resolve_params(*state, *lab, defaults, &error), defaults));
    }
    assert_ptr_equal(lab_find(&all_labs, "loss-scaling", &error), &loss_scaling_lab);
    assert_null(lab_find(&all_labs, "loss", &error));
    assert_contains(error.message, "loss-scaling");
}

/* Why a sound result is refused once `changes` replace its members, or "accepted". */
static const char *check_changed_for(Arena *arena, const Lab *lab, json_t *changes) {
    json_t *result = parse(arena, "{'lab':'toy','lab_version':2,'seeds':[7,8],"
                                  "'params':{'rate':1,'size':128.0,'gpu':'v'},"
                                  "'provenance':{'backend':'cpu','device':'X'},"
                                  "'summary':'Fine.','series':[],"
                                  "'metrics':{'a.loss':[1,'inf'],'ab.loss':[2.5,'nan']},"
                                  "'not_run':[{'what':'ab.speed','reason':'needs a GPU'}]}");
    json_object_update(result, changes);
    Error error;
    const LabSeeds seeds = {{7, 8}, 2};
    json_t *params = lab_resolve_params(arena, lab, NULL, &error);
    return lab_result_check(lab, params, &seeds, result, &error) ? "accepted"
                                                                 : arena_copy(arena, error.message);
}

static const char *check_changed(Arena *arena, json_t *changes) {
    return check_changed_for(arena, &toy, changes);
}

#define CHART                                                                                      \
    "{'id':'c','title':'T','kind':'line','x_label':'X','y_label':'Y',"                             \
    "'x_scale':'log','y_scale':'linear'}"
#define SERIES(points)                                                                             \
    "{'charts':[" CHART "],'series':[{'chart':'c','name':'a','label':'A'," points "}]}"

static void a_result_is_accepted_only_if_it_is_whole_and_the_jobs_own(void **state) {
    const char *cases[][2] = {
        {"{}", "accepted"},
        {SERIES("'x':[1,2],'y':[3,'inf'],'diverged_at':1"), "accepted"},
        {"{'metrics':{'a.loss':[1,2]},'not_run':[{'what':'ab','reason':'old card'}]}", "accepted"},
        {"{'lab':'other'}", "lab must be toy"},
        {"{'lab_version':1}", "lab_version must be 2"},
        {"{'params':{'rate':1.5,'size':128,'gpu':'v'}}", "params must be the job's"},
        {"{'params':{}}", "params must be the job's"},
        {"{'seeds':[7.0,8]}", "accepted"},
        {"{'provenance':{'backend':'stand-in','device':'X'}}", "came from a stand-in"},
        {SERIES("'x':[1],'y':[3],'low':[2]"),
         "high must hold 1 value, one for each x, but it is missing"},
        {"{'findings':[{'text':'T.','metrics':['a.gain']}]}", "findings[0]: metrics[0]"},
        {"{'seeds':[8,7]}", "seeds must be the job's"},
        {"{'provenance':{'backend':'tpu','device':'X'}}", "backend must be cpu or cuda"},
        {"{'provenance':{'backend':'cpu','device':'X','more':[]}}", "provenance: more"},
        {"{'not_run':[]}", "ab.speed is in neither"},
        {"{'not_run':[{'what':'a','reason':'no'}]}", "a.loss has values"},
        {"{'metrics':{'a.loss':[1]}}", "one for each seed"},
        {"{'metrics':{'a.loss':[1,null]}}", "a.loss[1] must be a number, not null"},
        {"{'metrics':{'a.loss':['1.0',1]}}", "a.loss[0] must be a number, not the text \"1.0\""},
        {"{'metrics':{'a.gain':[1,2]}}", "no metric 'a.gain'"},
        {"{'metrics':{'ab.speed':[1,2]}}", "needs a GPU"},
        {"{'charts':[" CHART "," CHART "]}", "charts[1]: an earlier chart"},
        {"{'series':[{'chart':'c'}]}", "one of the charts"},
        {SERIES("'x':[2,1],'y':[3,4]"), "ascending numbers, but x[1] is 1"},
        {SERIES("'x':[1,2],'y':[3]"), "y must hold 2 values, one for each x, but it holds 1"},
        {"{'series':null}", "series must be a list"},
        {"{'limits':[1]}", "limits[0]"},
        {"{'more':1}", "'more' is not a field"},
        {"{'not_run':[{'more':1}]}", "not_run[0]: 'more'"},
        {"{'charts':[{'more':1}]}", "charts[0]: 'more'"},
        {"{'series':[{'more':1}]}", "series[0]: 'more'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(check_changed(*state, parse(*state, cases[i][0])), cases[i][1]);
    }
}

static void an_oversized_result_is_refused(void **state) {
    json_t *wordy = json_pack("{s:o}", "summary", json_sprintf("%16001s", ""));
    assert_contains(check_changed(*state, arena_json(*state, wordy)), "1 to 16000 bytes");
    json_t *padded = json_pack("{s:o}", "padding", json_sprintf("%600000s", ""));
    assert_contains(check_changed(*state, arena_json(*state, padded)), "may take 524288 bytes");
}

static void a_result_of_an_earlier_version_needs_only_the_metrics_of_that(void **state) {
    LabMetric metrics[] = {toy_metrics[0], toy_metrics[1], {.name = "gain", .since_version = 3}};
    Lab newer = toy;
    newer.version = 3;
    newer.metrics = metrics;
    newer.metric_count = COUNT_OF(metrics);
    assert_string_equal(check_changed_for(*state, &newer, parse(*state, "{}")), "accepted");
    assert_contains(check_changed_for(*state, &newer, parse(*state, "{'lab_version':3}")),
                    "a.gain is in neither");
    assert_contains(check_changed_for(*state, &newer, parse(*state, "{'lab_version':1}")),
                    "from 2 to 3");
}

static void a_lab_that_requires_a_gpu_says_so_and_refuses_a_cpus_result(void **state) {
    Lab demanding = loss_scaling_lab;
    demanding.requires_gpu = true;
    const json_t *description = arena_json(*state, lab_to_json(&demanding));
    assert_string_equal(json_to_text(*state, json_object_get(description, "requires")),
                        "[\"gpu\"]");
    demanding = toy;
    demanding.requires_gpu = true;
    assert_contains(check_changed_for(*state, &demanding, parse(*state, "{}")), "requires a GPU");
    json_t *on_a_card = parse(*state, "{'provenance':{'backend':'cuda','device':'X'}}");
    assert_string_equal(check_changed_for(*state, &demanding, on_a_card), "accepted");
}

static void an_arm_of_another_study_needs_no_values_and_takes_no_claim(void **state) {
    const LabParam study = {.name = "study",
                            .type = LAB_PARAM_CHOICE,
                            .choices = (const char *const[]){"first", "second", NULL}};
    const LabArm arms[] = {{"a", "A", NULL}, {"ab", "AB", "second"}};
    Lab lab = toy;
    lab.params = &study;
    lab.param_count = 1;
    lab.arms = arms;
    json_t *result = parse(*state, "{'lab':'toy','lab_version':2,'seeds':[7],'summary':'Fine.',"
                                   "'provenance':{'backend':'cpu','device':'X'},'series':[],"
                                   "'metrics':{'a.loss':[1]},'not_run':[]}");
    const LabSeeds seeds = {{7}, 1};
    Claim claim;
    Error error;
    assert_true(claim_parse(*state, "a.loss < ab.loss", &claim, &error));

    json_t *first = parse(*state, "{'study':'first'}");
    json_object_set(result, "params", first);
    assert_true(lab_result_check(&lab, first, &seeds, result, &error));
    assert_false(claim_check_metrics(*state, &claim, &lab, first, &error));
    assert_contains(error.message, "the arm ab runs only with the parameter study: second");

    json_t *second = parse(*state, "{'study':'second'}");
    json_object_set(result, "params", second);
    assert_true(claim_check_metrics(*state, &claim, &lab, second, &error));
    assert_false(lab_result_check(&lab, second, &seeds, result, &error));
    assert_contains(error.message, "ab.loss is in neither metrics nor not_run");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_arm_of_another_study_needs_no_values_and_takes_no_claim),
        TEST(equal_parameters_have_one_spelling),
        TEST(a_refused_parameter_says_what_is_allowed),
        TEST(seeds_are_few_distinct_and_32_bits),
        TEST(a_metric_is_found_only_for_its_arms),
        TEST(every_lab_is_described_and_allows_its_own_defaults),
        TEST(a_result_is_accepted_only_if_it_is_whole_and_the_jobs_own),
        TEST(an_oversized_result_is_refused),
        TEST(a_result_of_an_earlier_version_needs_only_the_metrics_of_that),
        TEST(a_lab_that_requires_a_gpu_says_so_and_refuses_a_cpus_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What a description says of its studies must be true, since the bench hides parameters by it. */
#include "tests/unit/gpu_runner/lab_fixture.h"

static const LabParam *study_param(const Lab *lab) {
    return text_equal(lab->params[0].name, "study") ? &lab->params[0] : NULL;
}

static bool is_among(const char *const *names, const char *wanted) {
    while (*names != NULL && !text_equal(*names, wanted)) {
        names++;
    }
    return *names != NULL;
}

static void every_study_has_a_title_and_parameters_name_real_studies(void **state) {
    (void)state;
    LIST_EACH (lab, all_labs) {
        const LabParam *studies = study_param(*lab);
        if (studies == NULL) {
            continue;
        }
        size_t count = 0;
        for (; studies->choices[count] != NULL; count++) {
            assert_non_null(lab_choice_title(studies, studies->choices[count]));
        }
        assert_null(studies->choice_titles[count].choice);
        for (size_t i = 0; i < (*lab)->param_count; i++) {
            for (const char *const *study = (*lab)->params[i].studies;
                 study != NULL && *study != NULL; study++) {
                assert_true(is_among(studies->choices, *study));
            }
        }
    }
}

/* The least of each number that the study uses, and one end of the range of each other. */
static const json_t *measure(Arena *arena, const Lab *lab, const char *study, bool others_high) {
    json_t *params = arena_json(arena, json_pack("{s:s}", "study", study));
    for (const LabParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        bool high = others_high && param->studies != NULL && !is_among(param->studies, study);
        if (param->type != LAB_PARAM_CHOICE) {
            json_object_set_new(params, param->name,
                                json_real(high ? param->maximum : param->minimum));
        }
    }
    return json_object_get(run_lab(arena, plan_run(arena, lab, json_to_text(arena, params))),
                           "metrics");
}

static void a_parameter_changes_no_study_that_it_does_not_name(void **state) {
    LIST_EACH (lab, all_labs) {
        const LabParam *studies = study_param(*lab);
        for (size_t i = 0; studies != NULL && studies->choices[i] != NULL; i++) {
            const char *study = studies->choices[i];
            if (!json_equal(measure(*state, *lab, study, false),
                            measure(*state, *lab, study, true))) {
                fail_msg("the study %s of %s uses a parameter that does not name it", study,
                         (*lab)->name);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_study_has_a_title_and_parameters_name_real_studies),
        TEST(a_parameter_changes_no_study_that_it_does_not_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "gpu_runner/labs/evaluation/studies.h"
#include "tests/unit/support/test.h"

static Repeat start(Arena *arena) {
    return (Repeat){.arena = arena, .generator = generator_start(1, 0)};
}

static void summaries_agree_with_figures_worked_by_hand(void **state) {
    const double x[] = {1, 2, 3, 4};
    const double y[] = {10, 30, 30, 100};
    assert_near(sample_variance(x, 4), 5.0 / 3, 1e-12);
    assert_near(sample_quantile(*state, y, 4, 0.25), 25, 1e-12);
    assert_near(sample_pearson(x, y, 4), 135 / sqrt(5 * 4675), 1e-12);
    assert_near(sample_ranks(*state, y, 4)[1], 2.5, 0);
    assert_near(proportion_z((Proportion){60, 100}, (Proportion){40, 100}), 2 * M_SQRT2, 1e-12);
}

static void scores_count_a_tie_as_half_and_no_flags_as_no_precision(void **state) {
    Repeat repeat = start(*state);
    const Dataset data = {.count = 5, .targets = (double[]){0, 0, 1, 1, 1}};
    const double chances[] = {0.1, 0.6, 0.3, 0.6, 0.9};
    Confusion counts = confusion_of(data, chances, 0.5);
    assert_near(confusion_accuracy(counts), 0.6, 1e-12);
    assert_near(confusion_f1(counts), 2.0 / 3, 1e-12);
    assert_near(scoring_roc_area(&repeat, data, chances), 4.5 / 6, 1e-12);
    assert_near(confusion_precision(confusion_of(data, chances, 1)), 0, 0);
}

static void any_range_of_a_stratified_set_has_its_share_of_each_class(void **state) {
    Repeat repeat = start(*state);
    for (size_t count = 10; count <= 100; count += 9) {
        Dataset data = dataset_stratified(&repeat, dataset_clouds(&repeat, count, 1, 0.3, 1));
        for (size_t first = 0; first + 10 <= count; first++) {
            assert_near(10 * sample_mean(data.targets + first, 10),
                        10 * round(0.3 * (double)count) / (double)count, 1);
        }
    }
}

/* With unit variances, the true logit's weights are the step between the clouds' centres. */
static void regressions_recover_the_weights_behind_their_data(void **state) {
    Repeat repeat = start(*state);
    Dataset data = dataset_clouds(&repeat, 4000, 4, 0.2, 2);
    const double *model = logistic_fit(&repeat, data);
    for (size_t i = 0; i < data.width; i++) {
        assert_near(model[i], 1, 0.15);
    }
    assert_near(model[data.width], log(0.2 / 0.8), 0.15);

    const double weights[] = {2, -3, 0, 0.5, 7};
    data.targets = linear_predict(&repeat, weights, data);
    model = linear_fit(&repeat, data);
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        assert_near(model[i], weights[i], 1e-9);
    }
}

static void a_step_of_sgd_agrees_with_finite_differences(void **state) {
    Repeat repeat = start(*state);
    Dataset data = dataset_clouds(&repeat, 6, 3, 0.5, 1);
    for (MlpActivation activation = MLP_RELU; activation <= MLP_NO_ACTIVATION; activation++) {
        const MlpShape shape = {3, 2, 8, 1, activation};
        Mlp *before = mlp_create(&repeat, shape);
        Mlp *after = mlp_create(&repeat, shape);
        for (size_t layer = 0; layer <= shape.hidden_layers; layer++) {
            mlp_copy_layer(after, before, layer);
        }
        mlp_train(&repeat, after, data, (MlpRecipe){.rate = 1, .epochs = 1, .is_sgd = true});
        double loss = scoring_log_loss(data, mlp_chances(&repeat, before, data));
        for (size_t layer = 0; layer <= shape.hidden_layers; layer++) {
            MlpLayer *nudged = &before->layers[layer];
            for (size_t i = 0; i < (nudged->inputs + 1) * nudged->outputs; i++) {
                double weight = nudged->weights[i];
                nudged->weights[i] += 1e-7;
                double rise = scoring_log_loss(data, mlp_chances(&repeat, before, data)) - loss;
                nudged->weights[i] = weight;
                assert_near(weight - after->layers[layer].weights[i], rise / 1e-7, 1e-5);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(summaries_agree_with_figures_worked_by_hand),
        TEST(scores_count_a_tie_as_half_and_no_flags_as_no_precision),
        TEST(any_range_of_a_stratified_set_has_its_share_of_each_class),
        TEST(regressions_recover_the_weights_behind_their_data),
        TEST(a_step_of_sgd_agrees_with_finite_differences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

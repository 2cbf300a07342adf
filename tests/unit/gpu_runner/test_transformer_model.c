#include "tests/unit/gpu_runner/transformer_fixture.h"

static Transformer *upload(Arena *arena, const HostTransformer *host) {
    return transformer_upload(arena, open_device(arena, &cpu_backend), host);
}

static Transformer *small_model(Arena *arena, TransformerConfig config) {
    HostTransformer host = patterned_weights(arena, config);
    return upload(arena, &host);
}

static void assert_refused(const Transformer *model, const char *cause) {
    Error error;
    assert_int_equal(device_status(model->device, &error), BACKEND_INVALID);
    assert_contains(error.message, cause);
}

static TrainingSetup small_setup(void) {
    return (TrainingSetup){
        .sequences = 2, .length = 9, .rule = update_rule_adamw(0.1), .schedule = {0.02, 0, 5}};
}

static double dot(const float *a, const float *b, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += (double)a[i] * b[i];
    }
    return sum;
}

static double gradient_norm(const Transformer *model, const Parameter *parameter) {
    const float *gradients = read_tensor(model->arena, model->device, parameter->gradients);
    return sqrt(dot(gradients, gradients, tensor_count(parameter->gradients)));
}

static void outputs_gradients_and_updates_agree_with_pytorch(void **state) {
    assert_agrees_with_pytorch(*state, open_device(*state, &cpu_backend));
}

static void the_comparison_notices_a_slightly_different_model(void **state) {
    Comparison comparison =
        comparison_start(*state, open_device(*state, &cpu_backend), read_reference(*state), 0);
    comparison.host.config.rope_base = 10100;
    compare_all(&comparison);
    assert_non_null(comparison.difference);
}

static void the_comparison_notices_one_wrong_element_of_a_gradient(void **state) {
    const float errors[] = {0.01F, NAN};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        Device *device = open_device(*state, &cpu_backend);
        Comparison comparison = comparison_start(*state, device, read_reference(*state), 0);
        Transformer *model = transformer_upload(*state, device, &comparison.host);
        Pass *pass = pass_create(model, comparison.batch.sequences, comparison.batch.length);
        compare_forward(&comparison, pass);
        backprop_run(backprop_create(pass));
        compare_gradients(&comparison, model);
        assert_null(comparison.difference);

        Tensor *gradients = model->layers[1].linears[MATRIX_KEY].matrix->gradients;
        float *values = read_tensor(*state, device, gradients);
        values[100] += errors[i];
        device_upload(device, values, gradients);
        compare_gradients(&comparison, model);
        assert_contains(comparison.difference, "baseline: matrix 1 1");
    }
}

static double loss_with_dropout(Pass *pass, const TokenBatch *batch) {
    pass_start_dropout(pass, 7);
    return pass_run(pass, batch);
}

/* The loss after moving a parameter `distance` along its gradient. */
static double loss_along(Transformer *model, const Parameter *parameter, float distance, Pass *pass,
                         const TokenBatch *batch) {
    float *before = read_tensor(model->arena, model->device, parameter->weights);
    device_add(model->device, parameter->weights, parameter->gradients, distance,
               parameter->weights);
    double loss = loss_with_dropout(pass, batch);
    device_upload(model->device, before, parameter->weights);
    return loss;
}

/* PyTorch would drop other elements, so the judge here is the slope of the loss itself. */
static void gradients_with_dropout_are_the_slope_of_the_loss(void **state) {
    for (int post_norm = 0; post_norm <= 1; post_norm++) {
        TransformerConfig config = small_config();
        config.dropout = 0.25;
        config.post_norm = post_norm;
        Transformer *model = small_model(*state, config);
        TokenBatch batch = random_batch(*state, 2, 9);
        Pass *pass = pass_create(model, 2, 9);
        Backprop *backprop = backprop_create(pass);
        loss_with_dropout(pass, &batch);
        backprop_run(backprop);
        for (size_t i = 0; i < model->count; i++) {
            const Parameter *parameter = &model->parameters[i];
            double norm = gradient_norm(model, parameter);
            float distance = (float)(0.01 / norm);
            double rise = loss_along(model, parameter, distance, pass, &batch) -
                          loss_along(model, parameter, -distance, pass, &batch);
            assert_near(rise / 0.02 / norm, 1, 0.01);
        }
    }
}

static void dropout_differs_in_each_run_until_it_is_stopped(void **state) {
    TransformerConfig config = small_config();
    config.dropout = 0.25;
    Pass *pass = pass_create(small_model(*state, config), 2, 9);
    TokenBatch batch = random_batch(*state, 2, 9);
    double plain = pass_run(pass, &batch);
    double dropped = loss_with_dropout(pass, &batch);
    assert_true(dropped != plain);
    assert_true(pass_run(pass, &batch) != dropped);
    pass_stop_dropout(pass);
    assert_true(pass_run(pass, &batch) == plain);
}

static void a_lab_may_supply_the_gradient_of_the_logits(void **state) {
    Transformer *model = small_model(*state, small_config());
    TokenBatch batch = random_batch(*state, 1, 1);
    Pass *pass = pass_create(model, 1, 1);
    Backprop *backprop = backprop_create(pass);
    pass_run(pass, &batch);
    backprop_run(backprop);
    double usual = gradient_norm(model, model->embedding);
    Tokens *targets = device_tokens(model->device, model->config.vocabulary, 1, 1);
    Tensor *tripled = device_tensor(model->device, NUMBER_FP32, 1, model->config.vocabulary);
    device_upload_tokens(model->device, batch.targets, targets);
    device_softmax_gradient(model->device, pass_logits(pass), targets, 3, tripled);
    backprop_run_from(backprop, read_tensor(*state, model->device, tripled));
    assert_near(gradient_norm(model, model->embedding) / usual, 3, 1e-4);
}

static void adapters_start_as_nothing_and_merge_into_the_same_function(void **state) {
    TokenBatch batch = random_batch(*state, 2, 9);
    HostTransformer base = patterned_weights(*state, small_config());
    const float *before = uncached_logits(upload(*state, &base), &batch);
    HostTransformer adapted =
        host_transformer_add_lora(*state, &base, (Lora){2, 6, LORA_ALL_MATRICES}, 1);
    Transformer *model = upload(*state, &adapted);
    assert_same_logits(uncached_logits(model, &batch), before, 18);

    Training *training = training_create(model, small_setup());
    double first = training_step(training, &batch);
    training_step(training, &batch);
    assert_true(training_step(training, &batch) < first - 0.1);
    transformer_download(model, &adapted);
    HostTransformer merged = host_transformer_merge_lora(*state, &adapted);
    const float *after = uncached_logits(model, &batch);
    assert_int_equal(host_transformer_size(&merged), host_transformer_size(&base));
    assert_same_logits(uncached_logits(upload(*state, &merged), &batch), after, 18);

    HostTransformer again = host_transformer_add_lora(*state, &adapted, adapted.config.lora, 2);
    assert_same_logits(uncached_logits(upload(*state, &again), &batch), after, 18);
    adapted.config.lora.alpha = 0;
    assert_same_logits(uncached_logits(upload(*state, &adapted), &batch), before, 18);
}

static void the_activations_that_a_lab_reads_are_those_that_the_model_used(void **state) {
    TransformerConfig config = small_config();
    config.heads = 1;
    Transformer *model = small_model(*state, config);
    TokenBatch batch = random_batch(*state, 1, 2);
    Pass *pass = pass_create(model, 1, 2);
    pass_run(pass, &batch);
    const float *query = read_tensor(*state, model->device, pass_queries(pass, 1)) + config.width;
    const float *keys = read_tensor(*state, model->device, pass_keys(pass, 1));
    double lead = dot(query, keys + config.width, config.width) - dot(query, keys, config.width);
    float chances[4];
    pass_attention(pass, 1, chances);
    assert_near(log((double)chances[3] / chances[2]), lead / sqrt((double)config.width), 1e-4);
}

static void two_configs_start_alike_in_what_they_share(void **state) {
    TransformerConfig config = small_config();
    HostTransformer whole = host_transformer_draw(*state, config, 5);
    config.no_attention = true;
    HostTransformer part = host_transformer_draw(*state, config, 5);
    const float *up = host_transformer_find(&whole, ROLE_MATRIX, 1, MATRIX_UP)->values;
    size_t bytes = config.width * config.mlp_width * sizeof(float);
    assert_memory_equal(host_transformer_find(&part, ROLE_MATRIX, 1, MATRIX_UP)->values, up, bytes);
    assert_memory_not_equal(host_transformer_find(&part, ROLE_MATRIX, 0, MATRIX_UP)->values, up,
                            bytes);
    assert_null(host_transformer_find(&part, ROLE_MATRIX, 1, MATRIX_KEY));
}

static void a_training_step_allocates_no_tensor(void **state) {
    Transformer *model = small_model(*state, small_config());
    Training *training = training_create(model, small_setup());
    size_t peak = device_memory(model->device).peak_bytes;
    TokenBatch batch = random_batch(*state, 2, 9);
    training_step(training, &batch);
    assert_device_works(model->device);
    assert_int_equal(device_memory(model->device).peak_bytes, peak);
}

static void a_batch_with_no_labels_has_no_loss_and_no_gradient(void **state) {
    Training *training = training_create(small_model(*state, small_config()), small_setup());
    TokenBatch batch = random_batch(*state, 1, 1);
    batch.weights[0] = 0;
    assert_near(training_step(training, &batch), 0, 0);
    assert_near(gradient_norm(training->model, training->model->embedding), 0, 0);
}

static void positions_restart_in_each_document_and_sequence(void **state) {
    TokenBatch batch = token_batch_create(*state, 2, 3);
    batch.documents[2] = batch.documents[3] = batch.documents[4] = 1;
    token_batch_restart_positions(&batch);
    const uint32_t expected[] = {0, 1, 0, 0, 1, 0};
    assert_memory_equal(batch.positions, expected, sizeof expected);
}

static void a_cache_changes_no_logit(void **state) {
    TransformerConfig configs[] = {small_config(), small_config(), small_config()};
    configs[1].heads = 4;
    configs[1].kv_heads = 2;
    configs[1].lora = (Lora){2, 4, LORA_QUERY_VALUE};
    configs[2].positions = POSITIONS_LEARNED;
    configs[2].post_norm = configs[2].tied_embeddings = true;
    const size_t page_tokens[] = {1, 3, 20};
    for (size_t i = 0; i < COUNT_OF(configs) * COUNT_OF(page_tokens); i++) {
        assert_cache_changes_no_logit(*state, open_device(*state, &cpu_backend), configs[i / 3],
                                      page_tokens[i % 3]);
    }
}

static void sequences_share_full_pages(void **state) {
    Transformer *model = small_model(*state, small_config());
    size_t vocabulary = model->config.vocabulary;
    TokenBatch batch = random_batch(*state, 2, 8);
    memcpy(batch.tokens + 8, batch.tokens, 4 * sizeof(uint32_t));
    const float *expected = uncached_logits(model, &batch);
    KvCache *cache = kv_cache_create(model, (KvCacheShape){3, 4, 8, 2});
    const uint32_t pages[2][2] = {{2, 0}, {2, 1}};
    kv_cache_step(cache, &(Chunk){batch.tokens, 4, 0, pages[0], 0}, 1, NULL);
    const Chunk ends[] = {{batch.tokens + 4, 4, 4, pages[0], 1},
                          {batch.tokens + 12, 4, 4, pages[1], 1}};
    float *logits = ARENA_ARRAY(*state, float, 2 * vocabulary);
    kv_cache_step(cache, ends, 2, logits);
    assert_same_logits(logits, expected + 7 * vocabulary, 1);
    assert_same_logits(logits + vocabulary, expected + 15 * vocabulary, 1);
}

static void a_step_counts_only_its_own_tokens_and_the_keys_that_they_see(void **state) {
    TransformerConfig config = small_config();
    config.kv_heads = 1;
    KvCache *cache = kv_cache_create(small_model(*state, config), (KvCacheShape){2, 16, 30, 2});
    const size_t token_bytes = sizeof(float) * 2 * 2 * 8; /* keys and values, layers, width */
    const size_t layer_weights = 2 * 16 * 16 + 2 * 16 * 8 + 2 * 16 * 24;
    const size_t unembedding = config.vocabulary * config.width;
    assert_int_equal(kv_cache_bytes(cache), 32 * token_bytes);

    const uint32_t zeros[5] = {0};
    float logits[19];
    Work work = kv_cache_step(cache, &(Chunk){zeros, 5, 0, zeros, 0}, 1, NULL);
    assert_int_equal(work.matrix_flops, layer_weights * 2 * 2 * 5);
    work = kv_cache_step(cache, &(Chunk){zeros, 1, 5, zeros, 1}, 1, logits);
    assert_int_equal(work.matrix_flops, 2 * (layer_weights * 2 + unembedding));
    assert_int_equal(work.attention_flops, 2 * 4 * 16 * 6);
}

static void a_bad_config_fails_the_device_with_its_cause(void **state) {
    const struct {
        size_t heads;
        size_t kv_heads;
        double dropout;
        const char *cause;
    } mistakes[] = {{0, 0, 0, "must each be at least 1"},
                    {3, 0, 0, "3 heads cannot share a width of 16"},
                    {4, 3, 0, "4 heads cannot share 3 KV heads"},
                    {16, 0, 0, "a head cannot be 1 wide"},
                    {2, 0, 1, "dropout"}};
    TokenBatch batch = random_batch(*state, 2, 9);
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        TransformerConfig config = small_config();
        config.heads = mistakes[i].heads;
        config.kv_heads = mistakes[i].kv_heads;
        config.dropout = mistakes[i].dropout;
        Transformer *model = small_model(*state, config);
        assert_true(isnan(training_step(training_create(model, small_setup()), &batch)));
        assert_refused(model, mistakes[i].cause);
    }
    HostTransformer host = patterned_weights(*state, small_config());
    host.config.layer_norm = true;
    assert_refused(upload(*state, &host), "weights must fit its config");
}

static void a_bad_batch_fails_the_device_with_its_cause(void **state) {
    TokenBatch batches[] = {random_batch(*state, 1, 10), random_batch(*state, 3, 9),
                            random_batch(*state, 2, 9), random_batch(*state, 2, 9)};
    batches[2].positions[3] = 40;
    batches[3].targets[3] = 19;
    const char *const causes[] = {"no larger than its pass", "no larger than its pass",
                                  "max_positions", "vocabulary"};
    for (size_t i = 0; i < COUNT_OF(batches); i++) {
        Transformer *model = small_model(*state, small_config());
        assert_true(isnan(training_step(training_create(model, small_setup()), &batches[i])));
        assert_refused(model, causes[i]);
    }
}

static void a_bad_step_fails_the_device_with_its_cause(void **state) {
    const uint32_t ids[] = {0, 1, 2, 3, 4};
    const struct {
        Chunk chunks[3];
        size_t count;
        const char *cause;
    } mistakes[] = {{{{ids, 1, 0, ids + 2, 1}}, 1, "a page must be in its cache"},
                    {{{ids, 1, 8, ids, 1}}, 1, "a sequence must fit"},
                    {{{ids, 5, 0, ids, 1}}, 1, "no more tokens"},
                    {{{ids, 1, 0, ids, 2}}, 1, "no more logits"},
                    {{{ids, 1, 0, ids, 1}, {ids, 1, 0, ids, 1}}, 2, "one place in the cache"},
                    {{{ids, 1, 0, ids, 1}}, 3, "a step must have chunks"}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Transformer *model = small_model(*state, small_config());
        float logits[2 * 19] = {0};
        kv_cache_step(kv_cache_create(model, (KvCacheShape){2, 4, 4, 2}), mistakes[i].chunks,
                      mistakes[i].count, logits);
        assert_refused(model, mistakes[i].cause);
        assert_true(isnan(logits[0]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(outputs_gradients_and_updates_agree_with_pytorch),
        TEST(the_comparison_notices_a_slightly_different_model),
        TEST(the_comparison_notices_one_wrong_element_of_a_gradient),
        TEST(gradients_with_dropout_are_the_slope_of_the_loss),
        TEST(dropout_differs_in_each_run_until_it_is_stopped),
        TEST(a_lab_may_supply_the_gradient_of_the_logits),
        TEST(adapters_start_as_nothing_and_merge_into_the_same_function),
        TEST(the_activations_that_a_lab_reads_are_those_that_the_model_used),
        TEST(two_configs_start_alike_in_what_they_share),
        TEST(a_training_step_allocates_no_tensor),
        TEST(a_batch_with_no_labels_has_no_loss_and_no_gradient),
        TEST(positions_restart_in_each_document_and_sequence),
        TEST(a_cache_changes_no_logit),
        TEST(sequences_share_full_pages),
        TEST(a_step_counts_only_its_own_tokens_and_the_keys_that_they_see),
        TEST(a_bad_config_fails_the_device_with_its_cause),
        TEST(a_bad_batch_fails_the_device_with_its_cause),
        TEST(a_bad_step_fails_the_device_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

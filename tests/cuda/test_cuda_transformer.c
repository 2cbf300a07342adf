/* The transformer on the cuda back end, held to the same references as on a CPU. */
#include "tests/cuda/backend_fixture.h"
#include "tests/unit/gpu_runner/transformer_fixture.h"

static void outputs_gradients_and_updates_agree_with_pytorch(void **state) {
    assert_agrees_with_pytorch(*state, open_device(*state, cuda));
}

static void a_cache_changes_no_logit(void **state) {
    TransformerConfig config = small_config();
    config.kv_heads = 1;
    assert_cache_changes_no_logit(*state, open_device(*state, cuda), config, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CARD_TEST(outputs_gradients_and_updates_agree_with_pytorch),
        CARD_TEST(a_cache_changes_no_logit),
    };
    return cmocka_run_group_tests(tests, load_cuda_backend, NULL);
}

/* The checks and the counting in device.h. test_conformance.c covers the arithmetic. */
#include "gpu_runner/backends/layers.h"
#include "tests/unit/gpu_runner/device_fixture.h"

static const Backend *const backend = &cpu_backend;

static void assert_failed(Device *device, BackendStatus status, const char *reason) {
    Error error;
    assert_int_equal(device_status(device, &error), status);
    assert_contains(error.message, reason);
    device_reset(device);
}

static void memory_is_counted_by_format_and_keeps_its_peak(void **state) {
    Device *device = open_device(*state, backend);
    Tensor *half = device_tensor(device, NUMBER_FP16, 10, 10);
    device_tensor(device, NUMBER_E4M3, 1, 3);
    device_release(device, half);
    device_tokens(device, 9, 5, 2);
    assert_int_equal(device_memory(device).current_bytes, 43);
    assert_int_equal(device_memory(device).peak_bytes, 203);
    device_reset(device);
    assert_int_equal(device_memory(device).peak_bytes, 0);
}

static void the_cap_allows_what_fits_and_is_not_worth_a_retry(void **state) {
    device_configure((DeviceSettings){.memory_cap_bytes = 1 << 20});
    Device *device = open_device(*state, backend);
    device_configure((DeviceSettings){0});
    for (int round = 0; round < 2; round++) {
        Error error;
        device_release(device, device_tensor(device, NUMBER_FP32, 512, 512));
        device_tensor(device, NUMBER_FP32, 512, 512);
        assert_int_equal(device_status(device, &error), BACKEND_OK);
        device_tensor(device, NUMBER_E4M3, 1, 1);
        assert_failed(device, BACKEND_OUT_OF_MEMORY, "capped at 1.0 MB");
        assert_false(device_failure_may_pass());
    }
}

static BackendStatus find_no_room(BackendContext *context, Tensor *tensor) {
    (void)context;
    (void)tensor;
    return BACKEND_OUT_OF_MEMORY;
}

static void memory_that_others_hold_is_worth_a_retry(void **state) {
    static Backend crowded;
    crowded = cpu_backend;
    crowded.allocate = find_no_room;
    Device *device = open_device(*state, &crowded);
    device_tensor(device, NUMBER_FP32, 1, 1);
    assert_failed(device, BACKEND_OUT_OF_MEMORY, "");
    assert_true(device_failure_may_pass());
}

static void a_cpu_is_never_timed(void **state) {
    Error reason;
    assert_false(device_may_time(open_device(*state, backend), &reason));
    assert_string_equal(reason.message, "needs a GPU");
}

static void the_first_failure_sticks_and_says_its_kind(void **state) {
    Device *device = open_device(*state, backend);
    Product product = {.a = device_tensor(device, NUMBER_FP16, 2, 2),
                       .b = device_tensor(device, NUMBER_BF16, 2, 2),
                       .out = device_tensor(device, NUMBER_FP32, 2, 2)};
    Error reason;
    assert_false(device_supports(device, &product, PRODUCT_DENSE, &reason));
    assert_int_equal(device_status(device, &reason), BACKEND_OK);
    device_multiply(device, &product);
    device_mask(device, device_tensor(device, NUMBER_FP32, 9, 9), product.out);
    assert_true(isnan(read_tensor(*state, device, product.out)[0]));
    assert_failed(device, BACKEND_UNSUPPORTED, "FP16 and BF16");

    product.a = product.b = device_tensor(device, NUMBER_FP32, 2, 3);
    product.out = device_tensor(device, NUMBER_FP32, 2, 3);
    device_multiply(device, &product);
    assert_failed(device, BACKEND_INVALID, "shapes");
    device_upload_tokens(device, (const uint32_t[]){3}, device_tokens(device, 3, 1, 1));
    assert_failed(device, BACKEND_INVALID, "vocabulary");
    device_tensor(device, NUMBER_FP32, SIZE_MAX, 2);
    assert_failed(device, BACKEND_INVALID, "elements");
}

static void an_operand_that_breaks_its_description_is_named(void **state) {
    Device *device = open_device(*state, backend);
    Tensor *values = device_tensor(device, NUMBER_FP32, 2, 3);
    device_add_bias(device, device_tensor(device, NUMBER_FP32, 1, 4), values);
    assert_failed(device, BACKEND_INVALID,
                  "adding a bias: `values` has the shape 2×3, and must have 2×4");
    values = device_tensor(device, NUMBER_FP32, 2, 3);
    device_add_bias(device, device_tensor(device, NUMBER_FP16, 1, 3), values);
    assert_failed(device, BACKEND_INVALID, "`bias` is FP16, and must be FP32");
    values = device_tensor(device, NUMBER_FP32, 2, 3);
    device_release(device, values);
    device_relu(device, values);
    assert_failed(device, BACKEND_INVALID, "ReLU: `values` is missing, empty or released");
}

/* Two queries, with two heads of 4 and room for three keys each, attend to four keys. */
static Attention attend(Device *device, KeyRange second) {
    AttentionMask *mask = device_attention_mask(device, 2, 5);
    device_upload_mask(device, (KeyRange[]){{.end = 1}, second}, 2, mask);
    Attention attention = {.queries = device_tensor(device, NUMBER_FP32, 2, 8),
                           .keys = device_tensor(device, NUMBER_FP32, 4, 4),
                           .values = device_tensor(device, NUMBER_FP32, 4, 4),
                           .mask = mask,
                           .probabilities = device_tensor(device, NUMBER_FP32, 2, 6),
                           .out = device_tensor(device, NUMBER_FP32, 2, 8),
                           .head_size = 4};
    device_attention(device, &attention);
    return attention;
}

static void attention_refuses_a_mask_that_leaves_its_tensors(void **state) {
    Device *device = open_device(*state, backend);
    attend(device, (KeyRange){.first = 1, .end = 2, .zeroed_before = 2});
    assert_failed(device, BACKEND_INVALID, "among its keys");
    attend(device, (KeyRange){.first = 3, .end = 4, .zeroed_after = 1});
    assert_failed(device, BACKEND_INVALID, "every key that its mask names");
    attend(device, (KeyRange){.end = 4});
    assert_failed(device, BACKEND_INVALID, "room for each head's keys");
    Attention paged = attend(device, (KeyRange){.end = 3});
    paged.key_rows = device_tokens(device, 5, 3, 1);
    device_attention(device, &paged);
    assert_failed(device, BACKEND_INVALID, "every key that its mask names");
}

static void products_and_attention_count_their_operations(void **state) {
    Device *device = open_device(*state, backend);
    Attention attention = attend(device, (KeyRange){.end = 3});
    assert_int_equal(device_flops(device).attention, 2 * 2 * (1 + 3) * 8);
    device_multiply(device, &(Product){.a = attention.queries,
                                       .transpose_a = true,
                                       .b = attention.probabilities,
                                       .out = device_tensor(device, NUMBER_FP32, 8, 6)});
    assert_int_equal(device_flops(device).products, 2 * 8 * 2 * 6);
    device_reset(device);
    assert_int_equal(device_flops(device).products, 0);
}

static void a_table_of_another_version_is_refused(void **state) {
    (void)state;
    Error error;
    assert_null(device_open(&(Backend){.version = BACKEND_VERSION + 1}, &error));
    assert_contains(error.message, "interface version");
    assert_null(device_open(&(Backend){.version = BACKEND_VERSION, .operation_count = 1}, &error));
    assert_contains(error.message, "has 1 operations");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(memory_is_counted_by_format_and_keeps_its_peak),
        TEST(the_cap_allows_what_fits_and_is_not_worth_a_retry),
        TEST(memory_that_others_hold_is_worth_a_retry),
        TEST(a_cpu_is_never_timed),
        TEST(the_first_failure_sticks_and_says_its_kind),
        TEST(an_operand_that_breaks_its_description_is_named),
        TEST(attention_refuses_a_mask_that_leaves_its_tensors),
        TEST(products_and_attention_count_their_operations),
        TEST(a_table_of_another_version_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The cuda back end on each card that the stand-ins can pose as. */
#include <math.h>

#include "gpu_runner/conformance/conformance.h"
#include "tests/cuda/backend_fixture.h"

static void every_card_passes_the_conformance_suite_and_newer_ones_refuse_less(void **state) {
    const int capabilities[] = {75, 80, 89, 90};
    size_t passed[COUNT_OF(capabilities)];
    for (size_t i = 0; i < COUNT_OF(capabilities); i++) {
        pose_as(capabilities[i]);
        Findings findings = conformance_run(*state, cuda);
        LIST_EACH (finding, findings) {
            if (finding->outcome == CHECK_FAILED) {
                fail_msg("sm_%d: %s: %s", capabilities[i], finding->name, finding->detail);
            }
            if (capabilities[i] == 90 && finding->outcome == CHECK_NOT_SUPPORTED) {
                assert_contains(finding->detail, "E5M2 and E5M2");
            }
        }
        passed[i] = findings_count(&findings, CHECK_PASSED);
    }
    assert_true(0 < passed[0] && passed[0] < passed[1] && passed[1] < passed[2]);
    assert_int_equal(passed[2], passed[3]);
}

static void each_card_has_the_formats_of_its_generation(void **state) {
    (void)state;
    const struct {
        int capability;
        const char *expected;
    } cards[] = {
        {75, "FP32 FP16* "},
        {80, "FP32 TF32* FP16* 2:4 BF16* 2:4 "},
        {89, "FP32 TF32* FP16* 2:4 BF16* 2:4 E4M3* "},
        {90, "FP32 TF32* FP16* 2:4 BF16* 2:4 E4M3* "},
    }; /* a star marks Tensor Cores */
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        pose_as(cards[i].capability);
        Arena *arena = arena_create();
        Device *device = open_device(arena, cuda);
        const char *found = "";
        for (NumberFormat format = 0; format < NUMBER_FORMAT_COUNT; format++) {
            Product product = make_product(device, format);
            Error reason;
            if (device_supports(device, &product, PRODUCT_DENSE, &reason)) {
                found = arena_printf(
                    arena, "%s%s%s %s", found, number_format_name(format),
                    device_uses_tensor_cores(device, &product) ? "*" : "",
                    device_supports(device, &product, PRODUCT_TWO_FOUR, &reason) ? "2:4 " : "");
            }
        }
        assert_string_equal(found, cards[i].expected);
        arena_destroy(arena);
    }
}

static void tf32_that_the_environment_turns_off_is_not_passed_off_as_tf32(void **state) {
    setenv("NVIDIA_TF32_OVERRIDE", "0", true);
    Device *device = open_device(*state, cuda);
    Product product = make_product(device, NUMBER_TF32);
    Error reason;
    bool is_supported = device_supports(device, &product, PRODUCT_DENSE, &reason);
    unsetenv("NVIDIA_TF32_OVERRIDE");
    assert_false(is_supported);
    assert_contains(reason.message, "NVIDIA_TF32_OVERRIDE");
}

static void a_mig_slice_is_recorded(void **state) {
    Pose *pose = pose_as(80);
    assert_false(device_info(open_device(*state, cuda))->is_mig);
    pose->is_mig = true;
    Device *device = open_device(*state, cuda);
    assert_true(device_info(device)->is_mig);
    assert_contains(device_info(device)->id, "MIG-5a5a5a5a-");
    assert_true(device_may_time(device, &(Error){""}));
    pose->is_busy = true;
    assert_false(device_may_time(device, &(Error){""}));
}

static void our_own_work_does_not_make_the_card_busy_but_anothers_does(void **state) {
    Pose *pose = pose_as(90);
    Device *device = open_device(*state, cuda);
    make_product(device, NUMBER_FP16);
    Error reason;
    assert_true(device_may_time(device, &reason));
    pose->is_busy = true;
    assert_false(device_may_time(device, &reason));
    assert_contains(reason.message, "1 other process");
    pose->is_contained = true;
    assert_false(device_may_time(device, &reason));
    assert_contains(reason.message, "97%");
}

static void without_nvml_the_device_admits_that_it_cannot_see_load(void **state) {
    assert_true(device_info(open_device(*state, cuda))->sees_load);
    stand_in_inject(INJECT_NO_NVML, 0);
    assert_false(device_info(open_device(*state, cuda))->sees_load);
}

static void the_timer_covers_the_work_between_its_ends_in_seconds(void **state) {
    Device *device = open_device(*state, cuda);
    Product product = make_product(device, NUMBER_FP16);
    device_timer_start(device);
    device_multiply(device, &product);
    /* The stand-ins charge a millisecond for a launch, and a nanosecond for an operation. */
    assert_near(device_timer_stop(device), 1e-3 + 2 * 32 * 48 * 64 * 1e-9, 1e-9);
}

static void a_driver_that_is_starting_is_waited_for_and_a_busy_card_only_once(void **state) {
    Pose *pose = pose_as(90);
    const Tally *tally = stand_in_tally();
    Error reason;
    assert_true(
        device_may_time(open_device(*state, cuda), &reason)); /* forgets other tests' load */
    pose->starting_seconds = 10;
    Device *device = open_device(*state, cuda);
    assert_true(device_may_time(device, &reason));

    /* Load that comes later is another's, and to wait it out would pass spoilt timings. */
    pose->starting_seconds = tally->slept_seconds + 3;
    assert_false(device_may_time(device, &reason));
    assert_true(device_may_time(device, &reason));

    pose->is_busy = pose->is_contained = true;
    const double waits[] = {15, 2, 2};
    for (size_t job = 0; job < COUNT_OF(waits); job++) {
        double before = tally->slept_seconds;
        assert_false(device_may_time(open_device(*state, cuda), &reason));
        assert_near(tally->slept_seconds - before, waits[job], 0.1);
    }
}

static void fp32_is_not_pedantic_and_no_setting_moves_it_to_tensor_cores(void **state) {
    Pose *pose = pose_as(90);
    setenv("NVIDIA_TF32_OVERRIDE", "1", true);
    for (int ignores = 0; ignores < 2; ignores++) {
        pose->ignores_preferences = ignores;
        Device *device = open_device(*state, cuda);
        Product product = make_product(device, NUMBER_FP32);
        device_multiply(device, &product);
        assert_int_equal(device_status(device, &(Error){""}), BACKEND_OK);
        assert_false(device_uses_tensor_cores(device, &product));
        device_reset(device);
    }
    unsetenv("NVIDIA_TF32_OVERRIDE");
    assert_int_equal(stand_in_tally()->pedantic_products, 0);
}

static void sums_are_split_only_in_a_product_that_allows_it(void **state) {
    Pose *pose = pose_as(90);
    for (int ignores = 0; ignores < 2; ignores++) {
        pose->ignores_preferences = ignores;
        Device *device = open_device(*state, cuda);
        Product product = make_product(device, NUMBER_FP16);
        device_multiply(device, &product);
        assert_int_equal(stand_in_tally()->split_products, ignores + 1);
        product.whole_sums = true;
        device_multiply(device, &product);
        assert_int_equal(device_status(device, &(Error){""}), BACKEND_OK);
        assert_int_equal(stand_in_tally()->split_products, ignores + 1);
        device_reset(device);
    }
}

/* Two libraries may add in different orders, and then a sum can round to the next value. */
static void assert_within_an_fp16_step(const float *actual, const float *expected, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_near(actual[i], expected[i], 0x1p-10 * fmax(fabsf(expected[i]), 1));
    }
}

static void products_of_one_shape_share_a_search_and_keep_their_own_matrices(void **state) {
    Device *device = open_device(*state, cuda);
    for (uint32_t round = 0; round < 2; round++, device_reset(device)) {
        Product products[] = {make_product(device, NUMBER_FP16), make_product(device, NUMBER_FP16)};
        device_fill_random(device, 3 + round, PRODUCT_TWO_FOUR, (Tensor *)products[1].a);
        const SparsePlan *plans[] = {device_sparse_plan(device, &products[0]),
                                     device_sparse_plan(device, &products[1])};
        for (size_t i = 0; i < COUNT_OF(plans); i++) {
            device_sparse_multiply(device, plans[i]);
            const float *sparse = read_tensor(*state, device, products[i].out);
            device_multiply(device, &products[i]);
            assert_within_an_fp16_step(sparse, read_tensor(*state, device, products[i].out),
                                       tensor_count(products[i].out));
        }
        assert_int_equal(device_status(device, &(Error){""}), BACKEND_OK);
    }
    assert_int_equal(stand_in_tally()->searches, 1);
    Product other = make_product(device, NUMBER_BF16);
    device_sparse_plan(device, &other);
    assert_int_equal(stand_in_tally()->searches, 2);
    assert_int_equal(stand_in_tally()->blind_searches, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CARD_TEST(every_card_passes_the_conformance_suite_and_newer_ones_refuse_less),
        CARD_TEST(each_card_has_the_formats_of_its_generation),
        CARD_TEST(tf32_that_the_environment_turns_off_is_not_passed_off_as_tf32),
        CARD_TEST(a_mig_slice_is_recorded),
        CARD_TEST(our_own_work_does_not_make_the_card_busy_but_anothers_does),
        CARD_TEST(without_nvml_the_device_admits_that_it_cannot_see_load),
        CARD_TEST(the_timer_covers_the_work_between_its_ends_in_seconds),
        CARD_TEST(a_driver_that_is_starting_is_waited_for_and_a_busy_card_only_once),
        CARD_TEST(fp32_is_not_pedantic_and_no_setting_moves_it_to_tensor_cores),
        CARD_TEST(sums_are_split_only_in_a_product_that_allows_it),
        CARD_TEST(products_of_one_shape_share_a_search_and_keep_their_own_matrices),
    };
    return cmocka_run_group_tests(tests, load_cuda_backend, NULL);
}

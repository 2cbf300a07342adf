#include "core/base/json.h"
#include "tests/unit/gpu_runner/command_fixture.h"

static void json_goes_to_standard_output_and_progress_to_standard_error(void **state) {
    Outcome run = assay_lab(*state, "run loss-scaling --set steps=1e1 --seeds 9 --json --progress");
    assert_int_equal(run.code, EXIT_DONE);
    Error error;
    assert_non_null(json_parse(*state, run.output, strlen(run.output), &error));
    assert_contains(run.output, "\"steps\":10,\"growth_interval\":20},\"seeds\":[9]");
    assert_memory_equal(run.errors, "progress 0.", 11);
    assert_contains(run.errors, "progress 1.00 ");
}

static void the_table_says_that_a_cpu_result_is_emulated(void **state) {
    Outcome run = assay_lab(*state, "run loss-scaling --backend cpu --set steps=10 --seeds 1");
    assert_contains(run.output, "Loss scaling, emulated on ");
    assert_contains(run.output, "Final loss (nats)\n  FP32 ");
}

static void the_table_says_what_was_not_run_and_why(void **state) {
    Outcome run = assay_lab(*state, "run precision --backend cpu --set size=16 --seeds 1");
    assert_contains(run.output, "\nNot run: needs a GPU\n  fp32.tflops, ");
    assert_null(strstr(run.output, "TFLOP/s"));
}

static void list_and_probe_name_the_labs(void **state) {
    assert_contains(assay_lab(*state, "list").output, "steps: a whole number from 10 to 500");
    const char *one = assay_lab(*state, "list quantization").output;
    assert_contains(one, "clipping           Should calibration clip the outliers?");
    assert_contains(one, "Used by: training.");
    assert_null(strstr(one, "loss-scaling"));
    const char *line = assay_lab(*state, "probe --backend cpu").output;
    assert_contains(line, "{\"backend\":\"cpu\",\"device\":\"");
    assert_contains(line, "\"loss-scaling\":2");
}

static void commas_separate_seeds_that_have_three_digits(void **state) {
    Outcome run =
        assay_lab(*state, "run loss-scaling --set steps=10 --seeds 001,002,1200,200 --json");
    assert_contains(run.output, "\"seeds\":[1,2,1200,200]");
    run = assay_lab(*state, "run loss-scaling --set steps=10 --seeds 1,200 --json");
    assert_contains(run.output, "\"seeds\":[1,200]");
}

static void a_refusal_names_its_cause_and_prints_no_result(void **state) {
    const struct {
        const char *arguments;
        ExitCode code;
        const char *cause;
    } cases[] = {
        {"run nothing", EXIT_USAGE, "the labs are: loss-scaling"},
        {"run loss-scaling --set tokens=5", EXIT_USAGE, "from 1024 to 16777216"},
        {"run loss-scaling --set scale=nan", EXIT_USAGE, "scale must be a number"},
        {"run loss-scaling --set tokens", EXIT_USAGE, "NAME=VALUE"},
        {"run loss-scaling --set \xff=1", EXIT_USAGE, "no parameter"},
        {"run loss-scaling --seeds 1,,2", EXIT_USAGE, "seeds must be whole numbers"},
        {"run loss-scaling --seeds 1,000", EXIT_USAGE, "'1,000' in --seeds could be one seed"},
        {"run loss-scaling --seeds 7,1,024", EXIT_USAGE, "'1,024' in --seeds could be one seed"},
        {"run loss-scaling --backend cuda", EXIT_FAILED, "no cuda back end"},
        {"run loss-scaling --device -1", EXIT_USAGE, "from 0 to 255"},
        {"run loss-scaling --device-memory-mb 1", EXIT_FAILED, "capped at 1.0 MB"},
        {"probe --backend cuda", EXIT_FAILED, "no cuda back end"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome run = assay_lab(*state, cases[i].arguments);
        assert_int_equal(run.code, cases[i].code);
        assert_contains(run.errors, cases[i].cause);
        assert_string_equal(run.output, "");
    }
}

static void a_variable_that_names_a_missing_library_is_an_error_but_on_the_cpu(void **state) {
    const char *const variables[] = {"ASSAY_CUDA_MODULE", "ASSAY_CUSPARSELT", "ASSAY_CUDNN"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        setenv(variables[i], "/nowhere/library.so", true);
        Outcome automatic = assay_lab(*state, "probe");
        Outcome on_cpu = assay_lab(*state, "probe --backend cpu");
        unsetenv(variables[i]);
        assert_int_equal(automatic.code, EXIT_FAILED);
        assert_contains(automatic.errors, variables[i]);
        assert_contains(automatic.errors, "a file that can be read, not '/nowhere/library.so'");
        assert_int_equal(on_cpu.code, EXIT_DONE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(json_goes_to_standard_output_and_progress_to_standard_error),
        TEST(the_table_says_that_a_cpu_result_is_emulated),
        TEST(the_table_says_what_was_not_run_and_why),
        TEST(list_and_probe_name_the_labs),
        TEST(commas_separate_seeds_that_have_three_digits),
        TEST(a_refusal_names_its_cause_and_prints_no_result),
        TEST(a_variable_that_names_a_missing_library_is_an_error_but_on_the_cpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

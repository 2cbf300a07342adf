#include <stdlib.h>

#include "gpu_runner/backends/cpu/routines.h"
#include "gpu_runner/backends/kernels.h"
#include "gpu_runner/numerics/generator.h"
#include "tests/unit/support/test.h"

/* Reads the hexadecimal columns of the next line of a table. */
static bool next_row(const char **text, uint32_t *columns, size_t count) {
    *text = strchr(*text, '\n');
    if (*text == NULL || (*text)[1] == '\0') {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        char *end;
        columns[i] = (uint32_t)strtoul(*text, &end, 16);
        *text = end;
    }
    return true;
}

/* Libraries differ in which NaN they make. */
static void assert_same(float actual, float expected) {
    if (!isnan(actual) || !isnan(expected)) {
        assert_int_equal(float_to_bits(actual), float_to_bits(expected));
    }
}

static float random_float(Generator *generator) {
    return float_from_bits((uint32_t)generator_bits(generator));
}

static void conversions_match_ml_dtypes_and_cuda(void **state) {
    const struct {
        size_t column;
        NumberFormat format;
        Overflow overflow;
    } checks[] = {
        {1, NUMBER_FP16, OVERFLOW_ESCAPES},  {2, NUMBER_BF16, OVERFLOW_ESCAPES},
        {3, NUMBER_E4M3, OVERFLOW_ESCAPES},  {4, NUMBER_E5M2, OVERFLOW_ESCAPES},
        {6, NUMBER_FP16, OVERFLOW_ESCAPES},  {7, NUMBER_BF16, OVERFLOW_ESCAPES},
        {8, NUMBER_E4M3, OVERFLOW_ESCAPES},  {9, NUMBER_E4M3, OVERFLOW_SATURATES},
        {10, NUMBER_E5M2, OVERFLOW_ESCAPES}, {11, NUMBER_E5M2, OVERFLOW_SATURATES},
    };
    const char *table = test_read_source_file(*state, "tests/data/numerics/formats.tsv");
    size_t rows = 0;
    for (uint32_t row[12]; next_row(&table, row, COUNT_OF(row)); rows++) {
        for (size_t i = 0; i < COUNT_OF(checks); i++) {
            NumberFormat format = checks[i].format;
            uint32_t expected = row[checks[i].column];
            uint32_t code = number_encode(format, float_from_bits(row[0]), checks[i].overflow);
            if (!isnan(number_decode(format, code)) || !isnan(number_decode(format, expected))) {
                assert_int_equal(code, expected);
            }
        }
    }
    assert_true(rows >= 2900);
}

static void tf32_is_truncated_or_rounded_with_ties_to_even(void **state) {
    const char *table = test_read_source_file(*state, "tests/data/numerics/tf32_derived.tsv");
    size_t rows = 0;
    for (uint32_t row[3]; next_row(&table, row, COUNT_OF(row)); rows++) {
        float value = float_from_bits(row[0]);
        assert_same(tf32_truncate(value), float_from_bits(row[2]));
        bool tie_above_even = (row[0] & 0x3fff) == 0x1000;
        assert_same(number_round(NUMBER_TF32, value, OVERFLOW_ESCAPES),
                    float_from_bits(row[tie_above_even ? 2 : 1]));
    }
    assert_true(rows >= 2900);
}

static void saturation_gives_each_formats_largest_value(void **state) {
    (void)state;
    const float largest[] = {0x1.fffffep127F, 0x1.ffcp127F, 65504, 0x1.fep127F, 448, 57344};
    for (NumberFormat format = 0; format < NUMBER_FORMAT_COUNT; format++) {
        assert_same(number_round(format, -INFINITY, OVERFLOW_SATURATES), -largest[format]);
        assert_true(isnan(number_round(format, NAN, OVERFLOW_SATURATES)));
    }
}

static void every_code_survives_and_every_tie_goes_to_even(void **state) {
    (void)state;
    for (NumberFormat format = NUMBER_FP16; format < NUMBER_FORMAT_COUNT; format++) {
        for (uint32_t code = 0; code < layout_largest_code(number_layout(format)); code++) {
            float value = number_decode(format, code);
            float tie = value + (number_decode(format, code + 1) - value) / 2;
            assert_int_equal(number_encode(format, value, OVERFLOW_ESCAPES), code);
            assert_int_equal(number_encode(format, tie, OVERFLOW_ESCAPES), code + code % 2);
            assert_int_equal(number_encode(format, nextafterf(tie, 0), OVERFLOW_ESCAPES), code);
            assert_int_equal(number_encode(format, nextafterf(tie, INFINITY), OVERFLOW_ESCAPES),
                             code + 1);
        }
    }
}

static void the_exponential_keeps_its_error_bound(void **state) {
    (void)state;
    for (int i = 0; i < 87000; i++) {
        float x = (float)i / -1000;
        assert_near(kernel_exp(x) / exp((double)x), 1, 4e-7);
    }
    assert_same(kernel_exp(-INFINITY), 0);
    assert_true(isnan(kernel_exp(NAN)));
}

static const CpuRoutines *vector_routines_or_skip(void) {
    if (cpu_fastest_routines() == &cpu_portable_routines) {
        skip();
    }
    return cpu_fastest_routines();
}

static void vector_rounding_equals_scalar_rounding(void **state) {
    const CpuRoutines *vector = vector_routines_or_skip();
    size_t count = 100003;
    float *values = ARENA_ARRAY(*state, float, count);
    float *rounded = ARENA_ARRAY(*state, float, count);
    void *packed = ARENA_ARRAY(*state, float, count);
    Generator generator = generator_start(1, 0);
    for (size_t i = 0; i < count; i++) {
        /* Every pattern of the high 16 bits with a tie below it, then any bits at all. */
        uint32_t tie = i % 3 == 0 ? 0x8000 : 0x1000;
        values[i] =
            i <= 0xffff ? float_from_bits((uint32_t)i << 16 | tie) : random_float(&generator);
    }
    for (NumberFormat format = 0; format < NUMBER_FORMAT_COUNT; format++) {
        vector->narrow(values, count, format, packed);
        vector->widen(format, packed, count, rounded);
        for (size_t i = 0; i < count; i++) {
            assert_same(rounded[i], number_round(format, values[i], OVERFLOW_ESCAPES));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(conversions_match_ml_dtypes_and_cuda),
        TEST(tf32_is_truncated_or_rounded_with_ties_to_even),
        TEST(saturation_gives_each_formats_largest_value),
        TEST(every_code_survives_and_every_tie_goes_to_even),
        TEST(the_exponential_keeps_its_error_bound),
        TEST(vector_rounding_equals_scalar_rounding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

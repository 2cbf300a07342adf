/* Products, and the timer. A tolerance here leaves room for any order of addition. */
#include "gpu_runner/conformance/suite.h"

#define VALUES(...) ((const float[]){__VA_ARGS__})

/* M, N and K. A 2:4 product keeps only the shapes whose K is a multiple of 4. */
static const size_t shapes[][3] = {
    {64, 128, 64}, {272, 16, 48}, {33, 7, 61}, {1, 16, 32}, {5, 1, 1}};

/* No back end may refuse these, or one that refused everything would conform. */
static bool is_required(const ProductKind *kind) {
    return kind->sparsity == PRODUCT_DENSE && kind->accumulator == ACCUMULATE_FP32 &&
           (kind->a == NUMBER_FP32 || kind->a == NUMBER_FP16);
}

void check_product_kind(Check *check, const ProductKind *kind) {
    size_t tried = 0;
    size_t refused = 0;
    Error refusal = {""};
    for (size_t variant = 0; variant < 8 * COUNT_OF(shapes); variant++) {
        const size_t *shape = shapes[variant / 8];
        ExactProduct exact = {*kind,       shape[0],    shape[1],   shape[2],
                              variant & 1, variant & 2, variant & 4};
        if (kind->sparsity == PRODUCT_TWO_FOUR && exact.k % 4 != 0) {
            continue;
        }
        Error reason = {""};
        CheckOutcome outcome = exact_product_check(check->device, &exact, &reason);
        check_that(check,
                   outcome == CHECK_PASSED ||
                       (outcome == CHECK_NOT_SUPPORTED && !is_required(kind)),
                   "%s", reason.message);
        tried++;
        if (outcome == CHECK_NOT_SUPPORTED && refused++ == 0) {
            refusal = reason;
        }
    }
    if (check->outcome == CHECK_PASSED && refused == tried) {
        check->outcome = CHECK_NOT_SUPPORTED;
        check->reason = refusal;
    } else if (check->outcome == CHECK_PASSED && refused > 0) {
        error_set(&check->reason, "%zu of %zu shapes and layouts are refused, the first as %s",
                  refused, tried, refusal.message);
    }
}

/* a bᵀ, the layout that every format has. */
static Product product_of(Sample a, Sample b, Sample out) {
    return (Product){.a = a.tensor, .b = b.tensor, .out = out.tensor, .transpose_b = true};
}

static void multiply_on_host(Sample a, Sample b, Sample out) {
    size_t depth = a.tensor->columns;
    size_t columns = out.tensor->columns;
    for (size_t i = 0; i < out.count; i++) {
        double sum = 0;
        for (size_t k = 0; k < depth; k++) {
            sum += (double)a.values[i / columns * depth + k] * b.values[i % columns * depth + k];
        }
        out.values[i] = (float)sum;
    }
}

static void random_product(Check *check, NumberFormat format, NumberFormat out_format,
                           double tolerance) {
    Sample a = check_random(check, format, 48, 256, 1);
    Sample b = check_random(check, format, 32, 256, 1);
    Sample out = check_random(check, out_format, 48, 32, 1);
    Product product = product_of(a, b, out);
    if (check_supports(check, &product, PRODUCT_DENSE)) {
        device_multiply(check->device, &product);
        multiply_on_host(a, b, out);
        check_holds(check, out, tolerance);
    }
}

/* The sums are near 16. Rounding FP32 operands to TF32 would move them by about 0.005. */
static void fp32_keeps_its_bits(Check *check) {
    random_product(check, NUMBER_FP32, NUMBER_FP32, 3e-4);
}

static void tf32_results_are_rounded(Check *check) {
    random_product(check, NUMBER_TF32, NUMBER_TF32, 1e-3);
}

static void fp16_is_rounded_once(Check *check) {
    random_product(check, NUMBER_FP16, NUMBER_FP16, 1e-3);
}

static void bf16_is_rounded_once(Check *check) {
    random_product(check, NUMBER_BF16, NUMBER_BF16, 1e-3);
}

/* An FP8 Tensor Core keeps only 13 bits of a running sum. */
static void e4m3_is_close(Check *check) {
    random_product(check, NUMBER_E4M3, NUMBER_FP32, 0.25);
}

/* 4096 + 1 is 4096 in FP16. However the sum is split, ones after the 4096 are lost. */
static void accumulators_differ(Check *check) {
    enum {
        SIDE = 64,
        DEPTH = 256
    };
    float *values = ARENA_ARRAY(check->arena, float, ((size_t)SIDE * DEPTH));
    for (size_t i = 0; i < (size_t)SIDE * DEPTH; i += 16) {
        values[i] = i % DEPTH == 0 ? 64 : 1;
    }
    Sample rows = check_sample(check, NUMBER_FP16, SIDE, DEPTH, values);
    Sample out = check_random(check, NUMBER_FP16, SIDE, SIDE, 1);
    Product product = product_of(rows, rows, out);
    device_multiply(check->device, &product);
    multiply_on_host(rows, rows, out);
    check_holds(check, out, 0);
    float kept = check_download(check, out.tensor)[0];
    product.accumulator = ACCUMULATE_FP16;
    if (check_supports(check, &product, PRODUCT_DENSE)) {
        device_multiply(check->device, &product);
        float sum = check_download(check, out.tensor)[0];
        check_that(check, sum >= 4096 && sum < kept, "an FP16 sum is %g, and an FP32 one %g", sum,
                   kept);
    }
}

/* Loss scaling depends on both. */
static void overflow_and_underflow_are_real(Check *check) {
    float values[16 * 16] = {[0] = 300, [16 + 1] = 0x1p-13F, [32 + 2] = 0x1p-12F};
    Sample diagonal = check_sample(check, NUMBER_FP16, 16, 16, values);
    Sample out = check_random(check, NUMBER_FP16, 16, 16, 1);
    Product product = product_of(diagonal, diagonal, out);
    device_multiply(check->device, &product);
    multiply_on_host(diagonal, diagonal, out);
    check_holds(check, out, 0);
}

/* A back end that keeps a plan for the shape must not keep the last scales with it. */
static void scales_belong_to_one_product(Check *check) {
    float ones[16 * 16];
    for (size_t i = 0; i < COUNT_OF(ones); i++) {
        ones[i] = 1;
    }
    Sample operand = check_sample(check, NUMBER_E4M3, 16, 16, ones);
    Product product = product_of(operand, operand, check_sample(check, NUMBER_FP32, 16, 16, ones));
    if (!check_supports(check, &product, PRODUCT_DENSE)) {
        return;
    }
    const Tensor *three = check_sample(check, NUMBER_FP32, 1, 1, VALUES(3)).tensor;
    const Tensor *five = check_sample(check, NUMBER_FP32, 1, 1, VALUES(5)).tensor;
    const struct {
        const Tensor *a;
        const Tensor *b;
        float expected;
    } turns[] = {{three, five, 240}, {NULL, three, 48}, {five, NULL, 80}, {NULL, NULL, 16}};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        product.scale_a = turns[i].a;
        product.scale_b = turns[i].b;
        device_multiply(check->device, &product);
        float actual = check_download(check, product.out)[0];
        check_that(check, actual == turns[i].expected, "the result is %g, and should be %g", actual,
                   turns[i].expected);
    }
}

static void a_sparse_plan_copies_and_checks(Check *check) {
    Sample a = check_random(check, NUMBER_FP16, 64, 64, 1);
    Sample b = check_random(check, NUMBER_FP16, 128, 64, 1);
    Sample out = check_random(check, NUMBER_FP16, 64, 128, 1);
    Product product = product_of(a, b, out);
    if (!check_supports(check, &product, PRODUCT_TWO_FOUR)) {
        return;
    }
    device_fill_random(check->device, 1, PRODUCT_TWO_FOUR, a.tensor);
    a.values = check_download(check, a.tensor);
    const SparsePlan *plan = device_sparse_plan(check->device, &product);
    check_holds(check, out, 0);
    device_fill_random(check->device, 2, PRODUCT_DENSE, a.tensor);
    device_sparse_multiply(check->device, plan);
    multiply_on_host(a, b, out);
    check_holds(check, out, 0.02); /* a split sum may be joined in FP16 */
    Error error;
    if (device_status(check->device, &error) == BACKEND_OK) {
        device_sparse_plan(check->device, &product);
        check_that(check, device_status(check->device, &error) == BACKEND_INVALID,
                   "a dense matrix is taken as 2:4");
        device_reset(check->device);
    }
}

static void mixed_formats_are_refused(Check *check) {
    Product product = product_of(check_random(check, NUMBER_FP16, 16, 16, 1),
                                 check_random(check, NUMBER_BF16, 16, 16, 1),
                                 check_random(check, NUMBER_FP32, 16, 16, 1));
    Error reason = {""};
    check_that(check,
               !device_supports(check->device, &product, PRODUCT_DENSE, &reason) &&
                   reason.message[0] != '\0',
               "FP16 times BF16 is not refused with a reason");
}

static void the_timer_runs(Check *check) {
    Sample values = check_random(check, NUMBER_FP32, 64, 64, 1);
    Product product = product_of(values, values, check_random(check, NUMBER_FP32, 64, 64, 1));
    device_timer_start(check->device);
    device_multiply(check->device, &product);
    double seconds = device_timer_stop(check->device);
    check_that(check, seconds > 0 && isfinite(seconds), "a product took %g s", seconds);
    check_that(check, !device_uses_tensor_cores(check->device, &product),
               "an FP32 product uses Tensor Cores");
}

const NamedCheck product_checks[] = {
    {"an FP32 product keeps all of its operands' bits", fp32_keeps_its_bits},
    {"a TF32 product is rounded to TF32", tf32_results_are_rounded},
    {"an FP16 product is rounded once", fp16_is_rounded_once},
    {"a BF16 product is rounded once", bf16_is_rounded_once},
    {"an E4M3 product is close to the exact one", e4m3_is_close},
    {"an FP16 accumulator drops what an FP32 one keeps", accumulators_differ},
    {"an FP16 result overflows, underflows and keeps subnormals", overflow_and_underflow_are_real},
    {"FP8 scales belong to one product", scales_belong_to_one_product},
    {"a 2:4 plan copies its matrix and refuses a dense one", a_sparse_plan_copies_and_checks},
    {"a product of two 16-bit formats is refused", mixed_formats_are_refused},
    {"the timer runs, and FP32 stays off Tensor Cores", the_timer_runs},
    {0},
};

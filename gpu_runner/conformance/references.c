/* Cases that come from an operation's description. Its operands are made to their shapes, in each
 * format that they may have and with a NaN in each, so a case says only what one element of the
 * result should be. Every other operand must be left as it was. */
#include "gpu_runner/backends/run.h"
#include "gpu_runner/conformance/suite.h"

/* It reads the call's tensors, which hold floats on the host. `at` is in the result. */
typedef double Reference(const void *call, Place at);

typedef struct {
    OperationId id;
    Reference *reference;
    double tolerance;
    const void *numbers; /* a call without its tensors, or NULL if it has nothing else */
} DescribedCase;

static double element(Tensor tensor, size_t row, size_t column) {
    return floats_of(&tensor, row)[column];
}

static double add(const void *given, Place at) {
    const AddCall *call = given;
    return element(call->a, at.row, at.column) + element(call->b, at.row, at.column) * call->scale;
}

static double add_bias(const void *given, Place at) {
    const AddBiasCall *call = given;
    return element(call->values, at.row, at.column) + element(call->bias, 0, at.column);
}

static double bias_relu_add(const void *given, Place at) {
    const BiasReluAddCall *call = given;
    double sum = element(call->values, at.row, at.column) + element(call->bias, 0, at.column);
    return (sum + fabs(sum)) / 2 + element(call->residual, at.row, at.column);
}

static double tanh_gelu(double x) {
    return x / 2 * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
}

static double gelu(const void *given, Place at) {
    const GeluCall *call = given;
    return tanh_gelu(element(call->in, at.row, at.column));
}

static double gelu_backward(const void *given, Place at) {
    const GeluBackwardCall *call = given;
    const double step = 1e-5;
    double x = element(call->in, at.row, at.column);
    return element(call->gradients, at.row, at.column) *
           (tanh_gelu(x + step) - tanh_gelu(x - step)) / (2 * step);
}

static double sum_rows(const void *given, Place at) {
    const SumRowsCall *call = given;
    double sum = 0;
    for (size_t row = 0; row < call->from.rows; row++) {
        sum += element(call->from, row, at.column);
    }
    return sum;
}

static double sum_squares(const void *given, Place at) {
    const SumSquaresCall *call = given;
    double sum = 0;
    for (size_t column = 0; column < call->from.columns; column++) {
        sum += pow(element(call->from, at.row, column), 2);
    }
    return sum;
}

static const DescribedCase cases[] = {
    {OPERATION_ADD, add, 2e-6, &(const AddCall){.scale = -0.3F}},
    {OPERATION_ADD_BIAS, add_bias, 0, NULL},
    {OPERATION_BIAS_RELU_ADD, bias_relu_add, 2e-6, NULL},
    {OPERATION_GELU, gelu, 3e-6, NULL},
    {OPERATION_GELU_BACKWARD, gelu_backward, 2e-5, NULL},
    {OPERATION_SUM_ROWS, sum_rows, 2e-5, NULL},
    {OPERATION_SUM_SQUARES, sum_squares, 2e-4, NULL},
};

/* Each letter has its own odd size, which no vector width or block size divides. */
static size_t size_for(char symbol) {
    return symbol >= 'a' ? 31 + 2 * (size_t)(symbol - 'a') : (size_t)(symbol - '0');
}

static Sample make_operand(Check *check, const Operand *operand, NumberFormat format) {
    Sample sample = check_random(check, (operand->traits & ANY_FORMAT) != 0 ? format : NUMBER_FP32,
                                 size_for(operand->shape[0]), size_for(operand->shape[1]), 2);
    sample.values[generator_bits(&check->generator) % sample.count] = NAN;
    device_upload(check->device, sample.values, sample.tensor);
    return sample;
}

static void run_case(Check *check, const DescribedCase *item, NumberFormat format) {
    const Operation *operation = operation_of(item->id);
    AnyCall on_device = {0};
    if (item->numbers != NULL) {
        on_device = operation_copy_call(item->id, item->numbers);
    }
    AnyCall on_host = on_device;
    Sample samples[MOST_OPERANDS];
    EACH_OPERAND (operand, operation) {
        Sample sample = samples[operand - operation->operands] =
            make_operand(check, operand, format);
        *operand_of(&on_device, operand) = *sample.tensor;
        *operand_of(&on_host, operand) =
            (Tensor){sample.values, NUMBER_FP32, sample.tensor->rows, sample.tensor->columns};
    }
    device_run(check->device, item->id, &on_device);
    EACH_OPERAND (operand, operation) {
        Sample expected = samples[operand - operation->operands];
        bool is_result = (operand->traits & WRITES) != 0;
        if (is_result) {
            size_t columns = expected.tensor->columns;
            expected.values = ARENA_ARRAY(check->arena, float, expected.count);
            for (size_t i = 0; i < expected.count; i++) {
                expected.values[i] =
                    (float)item->reference(&on_host, (Place){i / columns, i % columns, i});
            }
        }
        check_holds(check, expected, is_result ? item->tolerance : 0);
    }
}

const size_t described_case_count = COUNT_OF(cases);

const char *check_described_case(Check *check, size_t index) {
    for (NumberFormat format = 0; format < NUMBER_FORMAT_COUNT; format++) {
        check->variant = number_format_name(format);
        run_case(check, &cases[index], format);
    }
    return operation_of(cases[index].id)->name;
}

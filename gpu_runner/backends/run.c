/* Operands are checked here, once for every back end: a GPU would read out of bounds in silence. */
#include "gpu_runner/backends/run.h"

#include "gpu_runner/backends/device_private.h"

/* The size that each letter of a shape stands for, or 0 until an operand says. */
typedef struct {
    size_t of_letter['z' - 'a' + 1];
} Sizes;

static size_t size_of(const Sizes *sizes, char symbol) {
    return symbol >= 'a' ? sizes->of_letter[symbol - 'a'] : (size_t)(symbol - '0');
}

static size_t settle(Sizes *sizes, char symbol, size_t size) {
    if (size_of(sizes, symbol) == 0) {
        sizes->of_letter[symbol - 'a'] = size;
    }
    return size_of(sizes, symbol);
}

static bool operand_fits(const Operand *operand, const Tensor *tensor, Sizes *sizes, Error *error) {
    if (!is_given(tensor) && (operand->traits & OPTIONAL) != 0) {
        return true;
    }
    if (tensor->memory == NULL || tensor_count(tensor) == 0) {
        return error_set(error, "`%s` is missing, empty or released", operand->name);
    }
    if (tensor->format != NUMBER_FP32 && (operand->traits & (ANY_FORMAT | RAW)) == 0) {
        return error_set(error, "`%s` is %s, and must be FP32", operand->name,
                         number_format_name(tensor->format));
    }
    size_t rows = settle(sizes, operand->shape[0], tensor->rows);
    size_t columns = settle(sizes, operand->shape[1], tensor->columns);
    return (tensor->rows == rows && tensor->columns == columns) ||
           error_set(error, "`%s` has the shape %zu×%zu, and must have %zu×%zu", operand->name,
                     tensor->rows, tensor->columns, rows, columns);
}

void device_run(Device *device, OperationId id, const void *call) {
    if (device->status != BACKEND_OK) {
        return;
    }
    const Operation *operation = operation_of(id);
    Sizes sizes = {0};
    EACH_OPERAND (operand, operation) {
        if (!operand_fits(operand, operand_of(call, operand), &sizes, &device->error)) {
            error_wrap(&device->error, "%s", operation->name);
            device->status = BACKEND_INVALID;
            return;
        }
    }
    OperationRun run = {id, call, size_of(&sizes, operation->places[0]),
                        size_of(&sizes, operation->places[1])};
    device->status = device->backend->run(device->context, &run);
}

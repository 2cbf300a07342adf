/* Runs an operation's loop, which sees only floats: other formats are widened before it, and
 * rounded after it. */
#include "gpu_runner/backends/cpu/context.h"
#include "gpu_runner/backends/operations/all.h"

/* About so many values are widened, changed and rounded while they are in the first-level cache. */
enum {
    BAND_VALUES = 2048,
};

static bool needs_widening(const Operand *operand, const Tensor *tensor) {
    return (operand->traits & ANY_FORMAT) != 0 && is_given(tensor) && tensor->format != NUMBER_FP32;
}

static void run_band(BackendContext *cpu, const OperationRun *run, size_t first, size_t rows) {
    const Operation *operation = operation_of(run->id);
    AnyCall call = operation_copy_call(run->id, run->call);
    Scratch part = SCRATCH_A;
    EACH_OPERAND (operand, operation) {
        Tensor *band = operand_of(&call, operand);
        if (operand->shape[0] == operation->places[0] && is_given(band)) {
            *band = tensor_rows(band, first, rows);
        }
        if (needs_widening(operand, band)) {
            band->memory =
                (operand->traits & READS) != 0 ? cpu_read(cpu, band, part) : cpu_scratch(cpu, part);
            part++;
        }
    }
    cpu->routines->loops[run->id](&call, rows, run->columns);
    EACH_OPERAND (operand, operation) {
        const Tensor *whole = operand_of(run->call, operand);
        if (needs_widening(operand, whole) && (operand->traits & WRITES) != 0) {
            Tensor band = tensor_rows(whole, first, rows);
            cpu_write(cpu, operand_of(&call, operand)->memory, &band);
        }
    }
}

static size_t band_rows(const OperationRun *run) {
    const Operation *operation = operation_of(run->id);
    EACH_OPERAND (operand, operation) {
        const Tensor *tensor = operand_of(run->call, operand);
        if (needs_widening(operand, tensor) && operation->stride != BY_POSITION) {
            return (BAND_VALUES + tensor->columns - 1) / tensor->columns;
        }
    }
    return run->rows;
}

/* Widening or rounding is all that most conversions do, and a loop would be one more pass. */
static bool convert_directly(BackendContext *cpu, const ConvertCall *call) {
    Tensor to = call->to;
    if (call->scale != 1 || call->overflow != OVERFLOW_ESCAPES) {
        return false;
    }
    if (to.format == NUMBER_FP32) {
        cpu->routines->widen(call->from.format, call->from.memory, tensor_count(&to), to.memory);
    } else {
        cpu_write(cpu, cpu_read(cpu, &call->from, SCRATCH_A), &to);
    }
    return true;
}

BackendStatus cpu_run(BackendContext *cpu, const OperationRun *run) {
    if (run->id == OPERATION_CONVERT && convert_directly(cpu, run->call)) {
        return BACKEND_OK;
    }
    size_t rows = band_rows(run);
    for (size_t first = 0; first < run->rows; first += rows) {
        run_band(cpu, run, first, rows < run->rows - first ? rows : run->rows - first);
    }
    return BACKEND_OK;
}

BackendStatus cpu_all_finite(BackendContext *cpu, const Tensor *values, bool *finite) {
    const float *value = cpu_read(cpu, values, SCRATCH_A);
    uint32_t overflows = 0; /* counted, since a loop that can end early does not vectorise */
    for (size_t i = 0, count = tensor_count(values); i < count; i++) {
        overflows += !kernel_is_finite(value[i]);
    }
    *finite = overflows == 0;
    return BACKEND_OK;
}

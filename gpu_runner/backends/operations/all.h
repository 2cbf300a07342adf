/* Every operation. Each file ends with the list of its own. */
#pragma once

#include "gpu_runner/backends/operations/attention.h"
#include "gpu_runner/backends/operations/elements.h"
#include "gpu_runner/backends/operations/losses.h"
#include "gpu_runner/backends/operations/norm.h"
#include "gpu_runner/backends/operations/optimizers.h"
#include "gpu_runner/backends/operations/rope.h"
#include "gpu_runner/backends/operations/rows.h"

#define ALL_OPERATIONS(X)                                                                          \
    ATTENTION_OPERATIONS(X)                                                                        \
    ELEMENT_OPERATIONS(X)                                                                          \
    LOSS_OPERATIONS(X)                                                                             \
    NORM_OPERATIONS(X)                                                                             \
    OPTIMIZER_OPERATIONS(X)                                                                        \
    ROPE_OPERATIONS(X)                                                                             \
    ROW_OPERATIONS(X)

#define OPERATION_ID(ID, Call, name) OPERATION_##ID,
typedef enum {
    ALL_OPERATIONS(OPERATION_ID) OPERATION_COUNT,
} OperationId;

#define OPERATION_MEMBER(ID, Call, name) Call name;
typedef union {
    ALL_OPERATIONS(OPERATION_MEMBER)
} AnyCall;

#define OPERATION_ADDRESS(ID, Call, name) &name##_operation,
static inline const Operation *operation_of(int id) {
    static const Operation *const operations[] = {ALL_OPERATIONS(OPERATION_ADDRESS)};
    return operations[id];
}

#define OPERATION_BYTES(ID, Call, name) sizeof(Call),
static inline AnyCall operation_copy_call(int id, const void *call) {
    static const size_t bytes[] = {ALL_OPERATIONS(OPERATION_BYTES)};
    AnyCall copy;
    memcpy(&copy, call, bytes[id]);
    return copy;
}

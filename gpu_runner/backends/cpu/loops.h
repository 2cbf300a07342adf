/* A loop around the body of every operation. Each file of routines includes this, and so compiles
 * the loops for its own instruction set. */
#pragma once

#define OPERANDS_ARE_WIDENED

#include "gpu_runner/backends/cpu/routines.h"
#include "gpu_runner/backends/operations/all.h"

/* Places are independent even when two operands are one tensor, which the compiler cannot know. */
#ifdef __clang__
#define INDEPENDENT
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#endif

/* The call is copied so that the body's stores cannot alias it. */
#define DEFINE_LOOP(ID, Call, name)                                                                \
    __attribute__((flatten)) static void name##_loop(const void *given, size_t rows,               \
                                                     size_t columns) {                             \
        const Call call = *(const Call *)given;                                                    \
        const size_t step = stride_columns(name##_operation.stride);                               \
        const size_t end = name##_operation.places[1] == '1' ? 1 : columns;                        \
        for (size_t row = 0; row < rows; row++) {                                                  \
            INDEPENDENT for (size_t column = 0; column < end; column += step) {                    \
                name##_body(&call, (Place){row, column, row * end + column});                      \
            }                                                                                      \
        }                                                                                          \
    }
ALL_OPERATIONS(DEFINE_LOOP)

#define LOOP_ADDRESS(ID, Call, name) name##_loop,
static CpuLoop *const loops[] = {ALL_OPERATIONS(LOOP_ADDRESS)};

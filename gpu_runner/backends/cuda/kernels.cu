/* Every kernel is one thread for each place of an operation, around the body that the cpu back end
 * shares. No thread reads what another writes, so a result never depends on their order, and the
 * tests can compile this same file for the host by defining KERNEL_LAUNCH as a loop. */
#include "gpu_runner/backends/cuda/launch.h"
#include "gpu_runner/backends/operations/all.h"

#ifndef KERNEL_LAUNCH
/* clang-format off */
#define KERNEL_LAUNCH(kernel, blocks, threads, stream, ...) \
    kernel<<<blocks, threads, 0, stream>>>(__VA_ARGS__)
/* clang-format on */
#endif

enum {
    ELEMENT_THREADS = 256,
    ROW_THREADS = 32, /* rows are few and long, and small blocks spread them over the card */
};

static unsigned blocks_for(size_t count, unsigned threads) {
    return (unsigned)((count + threads - 1) / threads);
}

/* No tensor has 2^31 elements, and 32 bits divide much faster. */
static __device__ unsigned thread_number(void) {
    return blockIdx.x * blockDim.x + threadIdx.x;
}

/* Threads in rows, each thread for `width` of the `columns`. */
struct Grid {
    unsigned rows;
    unsigned across;
    unsigned width;
    unsigned columns;
};

#define DEFINE_KERNEL(ID, Call, name)                                                              \
    static __global__ void name##_kernel(Call call, Grid grid) {                                   \
        Place at = {thread_number() / grid.across, thread_number() % grid.across * grid.width, 0}; \
        at.index = at.row * grid.columns + at.column;                                              \
        if (at.row < grid.rows) {                                                                  \
            name##_body(&call, at);                                                                \
        }                                                                                          \
    }
ALL_OPERATIONS(DEFINE_KERNEL)

void launch_operation(cudaStream_t stream, int id, const void *call, size_t rows, size_t columns) {
    unsigned width = (unsigned)stride_columns(operation_of(id)->stride);
    Grid grid = {(unsigned)rows, blocks_for(columns, width), width, (unsigned)columns};
    unsigned threads = columns > 1 && width == 1 ? ELEMENT_THREADS : ROW_THREADS;
    unsigned blocks = blocks_for(rows * grid.across, threads);
    switch (id) {
#define LAUNCH(ID, Call, name)                                                                     \
    case OPERATION_##ID:                                                                           \
        KERNEL_LAUNCH(name##_kernel, blocks, threads, stream, *(const Call *)call, grid);          \
        break;
        ALL_OPERATIONS(LAUNCH)
    }
}

/* Many threads may write the flag, but all write the same value. */
static __global__ void find_overflow(Tensor values, int *flag) {
    size_t i = thread_number();
    if (i < tensor_count(&values) && !kernel_is_finite(value_at(&values, i))) {
        *flag = 1;
    }
}

void launch_find_overflow(cudaStream_t stream, Tensor values, int *zeroed_flag) {
    KERNEL_LAUNCH(find_overflow, blocks_for(tensor_count(&values), ELEMENT_THREADS),
                  ELEMENT_THREADS, stream, values, zeroed_flag);
}

/* A lab's view of a back end: checked operations, counted memory and one place for failure.
 *
 * The first failure sticks, and later operations do nothing, so a lab is straight-line code that
 * asks device_status at the end. A device owns its tensors, tokens and plans. It stays on the
 * thread that opened it. Every result is rounded to the format of the tensor that receives it. */
#pragma once

#include "gpu_runner/backends/backend.h"
#include "gpu_runner/numerics/update.h"

typedef struct Device Device;

typedef struct {
    int index;               /* which GPU, as CUDA counts them */
    size_t memory_cap_bytes; /* on each open device's tensors and tokens; 0 for none */
} DeviceSettings;

/* For every device that this process opens from now on. Call it before starting threads. */
void device_configure(DeviceSettings settings);

Device *device_open(const Backend *backend, Error *error); /* NULL on failure */
void device_close(Device *device);                         /* accepts NULL */
const DeviceInfo *device_info(const Device *device);

/* The first failure since the last reset. If there was one, `error` says why. */
BackendStatus device_status(const Device *device, Error *error);

/* Whether work may go ahead. If `holds` is false, breaking `rule` is the failure. */
bool device_require(Device *device, bool holds, const char *rule);

/* Whether the last failure that any device reported may pass: a fault, or memory that others
 * hold. The cap, a tensor too large for the device and a mistake in a lab do not. */
bool device_failure_may_pass(void);

/* Releases all that the device owns, and forgets its counts and any failure but a fault. */
void device_reset(Device *device);

/* Memory */

typedef struct {
    size_t current_bytes; /* in tensors and tokens; a back end's own workspace is left out */
    size_t peak_bytes;
} DeviceMemory;

DeviceMemory device_memory(const Device *device);

/* The most that tensors can take: the cap or the device's memory, or SIZE_MAX if neither is known.
 * Going beyond it fails with BACKEND_OUT_OF_MEMORY. */
size_t device_memory_limit(const Device *device);

/* Zeroed. Never NULL: after a failure the tensor has its shape, but no memory. */
Tensor *device_tensor(Device *device, NumberFormat format, size_t rows, size_t columns);
Tokens *device_tokens(Device *device, size_t vocabulary, size_t rows, size_t columns);
void device_release(Device *device, Tensor *tensor);

/* Each moves a value for every element. After a failure a download gives NaN. */
void device_upload(Device *device, const float *values, Tensor *to);
void device_upload_tokens(Device *device, const uint32_t *ids, Tokens *to);
void device_download(Device *device, const Tensor *from, float *values);

/* to = from * scale */
void device_convert(Device *device, const Tensor *from, float scale, Overflow overflow, Tensor *to);

/* Values spread evenly from -1 to 1, made on the device, and the same on every back end. With
 * PRODUCT_TWO_FOUR, two of each four neighbours in a row are zero. */
void device_fill_random(Device *device, uint32_t seed, Sparsity sparsity, Tensor *to);

/* Products */

/* Whether this device has such a product, and if not, why. Asking is never a failure. */
bool device_supports(Device *device, const Product *product, Sparsity sparsity, Error *reason);
bool device_uses_tensor_cores(Device *device, const Product *product); /* when dense */
void device_multiply(Device *device, const Product *product);

/* Checks the 2:4 pattern of `a` and takes a copy, so that a timed product pays for neither. */
const SparsePlan *device_sparse_plan(Device *device, const Product *product);
void device_sparse_multiply(Device *device, const SparsePlan *plan);

/* Floating-point operations since the last reset, at two for a multiply-add. */
typedef struct {
    uint64_t products;  /* dense ones */
    uint64_t attention; /* its two products, or four going backward, over the unmasked keys */
} DeviceFlops;

DeviceFlops device_flops(const Device *device);

/* Convolutions. One that the library refuses fails with BACKEND_UNSUPPORTED. */

bool device_start_convolutions(Device *device); /* loads the library; the others do so too */
size_t device_convolution_workspace(Device *device, const Convolution *call); /* reads no tensor */
void device_convolve(Device *device, const Convolution *call);

/* Element by element, and row by row. layers.h has those of a transformer. */

/* Each row of `out` is the table's rows for one row of tokens, joined. One format for both. */
void device_embed(Device *device, const Tensor *table, const Tokens *tokens, Tensor *out);

/* Sets each row of `table` to the sum of its token's gradients. FP32 only. */
void device_embed_backward(Device *device, const Tensor *gradients, const Tokens *tokens,
                           Tensor *table);

void device_relu(Device *device, Tensor *values);
void device_relu_backward(Device *device, const Tensor *outputs, Tensor *gradients);

/* `factors` is an FP32 column with a value for each row. */
void device_scale_rows(Device *device, const Tensor *from, const Tensor *factors, Tensor *to);

/* Zeroes `values` wherever `keep` is zero. */
void device_mask(Device *device, const Tensor *keep, Tensor *values);

/* out = (softmax(logits) - onehot(targets)) * scale */
void device_softmax_gradient(Device *device, const Tensor *logits, const Tokens *targets,
                             float scale, Tensor *out);

/* Each row's loss against its true `chances`, into a column. Both of those are FP32. */
void device_cross_entropy(Device *device, const Tensor *logits, const Tensor *chances,
                          Tensor *losses);

bool device_all_finite(Device *device, const Tensor *values);

/* One optimizer step. SGD keeps its velocity in `means`, and takes NULL for `squares`. */
void device_update(Device *device, const Update *update, const Tensor *gradients, Tensor *means,
                   Tensor *squares, Tensor *weights);

/* Time, on the device's own clock */

/* Whether timings say anything about a GPU: false on a CPU, and on a card that others use. Ask
 * before timing and again after it. It waits some seconds for the card to fall idle. */
bool device_may_time(Device *device, Error *reason);

void device_timer_start(Device *device);
double device_timer_stop(Device *device); /* seconds; NaN after a failure */

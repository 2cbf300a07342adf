/* Attention's masks, and the checks that keep its kernels within their tensors. */
#include "gpu_runner/backends/device_private.h"
#include "gpu_runner/backends/layers.h"
#include "gpu_runner/backends/run.h"

struct AttentionMask {
    Tensor *ranges;  /* a KeyRange for each query */
    Tensor *readers; /* a KeyReaders for each key */
    KeyReaders *host_readers;
    size_t queries;
    size_t keys_needed; /* one more than the last key that any query has */
    size_t most_keys;   /* of one query */
    uint64_t pairs;     /* of a query and a key */
};

AttentionMask *device_attention_mask(Device *device, size_t most_queries, size_t key_count) {
    AttentionMask *mask = ARENA_NEW(device->arena, AttentionMask);
    mask->ranges =
        device_tensor(device, NUMBER_FP32, most_queries, sizeof(KeyRange) / sizeof(float));
    mask->readers =
        device_tensor(device, NUMBER_FP32, key_count, sizeof(KeyReaders) / sizeof(float));
    if (device->status == BACKEND_OK) {
        mask->host_readers = ARENA_ARRAY(device->arena, KeyReaders, key_count);
    }
    return mask;
}

static void add_query(AttentionMask *mask, KeyRange range) {
    uint32_t query = (uint32_t)mask->queries++;
    size_t first = range.first - range.zeroed_before;
    size_t end = range.end + range.zeroed_after;
    for (size_t key = first; key < end; key++) {
        KeyReaders *readers = &mask->host_readers[key];
        *readers = (KeyReaders){readers->end == 0 ? query : readers->first, query + 1};
    }
    mask->keys_needed = end > mask->keys_needed ? end : mask->keys_needed;
    mask->most_keys = end - first > mask->most_keys ? end - first : mask->most_keys;
    mask->pairs += end - first;
}

void device_upload_mask(Device *device, const KeyRange *ranges, size_t count, AttentionMask *to) {
    bool fits = true;
    for (size_t i = 0; i < count; i++) {
        fits = fits && ranges[i].zeroed_before <= ranges[i].first &&
               ranges[i].first <= ranges[i].end &&
               (size_t)ranges[i].end + ranges[i].zeroed_after <= to->readers->rows;
    }
    if (!device_require(device, count > 0 && count <= to->ranges->rows,
                        "a mask must have a query, and no more than it has room for") ||
        !device_require(device, fits, "a mask's ranges must run forward, among its keys")) {
        return;
    }
    /* A cache has far more keys than a step uses, and the others' readers are still zero. */
    size_t stale = to->keys_needed;
    *to = (AttentionMask){
        .ranges = to->ranges, .readers = to->readers, .host_readers = to->host_readers};
    memset(to->host_readers, 0, stale * sizeof(KeyReaders));
    for (size_t i = 0; i < count; i++) {
        add_query(to, ranges[i]);
    }
    Tensor used = tensor_rows(to->ranges, 0, count);
    device->status = device->backend->upload(device->context, ranges, &used);
    used = tensor_rows(to->readers, 0, stale > to->keys_needed ? stale : to->keys_needed);
    if (device->status == BACKEND_OK && used.rows > 0) {
        device->status = device->backend->upload(device->context, to->host_readers, &used);
    }
}

/* An Attention as its operations take it: with a row for each head of each query. */
typedef struct {
    Tensor queries;
    Tensor probabilities;
    Tensor ranges;
    Heads heads;
    uint64_t product_flops;
} ByHead;

static bool same_shape(const Tensor *a, const Tensor *b) {
    return a->rows == b->rows && a->columns == b->columns;
}

static bool split_heads(Device *device, const Attention *attention, ByHead *split) {
    const AttentionMask *mask = attention->mask;
    const Tensor *queries = attention->queries;
    const Tensor *keys = attention->keys;
    const Tensor *probabilities = attention->probabilities;
    const Tokens *key_rows = attention->key_rows;
    size_t size = attention->head_size;
    size_t heads = size > 0 ? queries->columns / size : 0;
    if (heads == 0 || keys->columns == 0 || keys->columns % size != 0 ||
        queries->columns % keys->columns != 0) {
        device_require(device, false,
                       "attention needs whole heads, and as many query heads for each key head");
        return false;
    }
    size_t room = probabilities->columns / heads;
    bool has_keys = key_rows == NULL ? mask->keys_needed <= keys->rows
                                     : mask->keys_needed <= tensor_count(key_rows->storage) &&
                                           key_rows->vocabulary <= keys->rows;
    if (!device_require(device, mask->queries == queries->rows,
                        "attention's mask must have a range for each query") ||
        !device_require(device, has_keys, "attention must have every key that its mask names") ||
        !device_require(device,
                        probabilities->columns % heads == 0 && room > 0 && room >= mask->most_keys,
                        "attention's probabilities must have room for each head's keys")) {
        return false;
    }
    *split = (ByHead){tensor_reshaped(queries, size),
                      tensor_reshaped(probabilities, room),
                      tensor_rows(mask->ranges, 0, mask->queries),
                      {(uint32_t)heads, (uint32_t)(queries->columns / keys->columns)},
                      2 * mask->pairs * queries->columns};
    return true;
}

void device_attention(Device *device, const Attention *attention) {
    ByHead split;
    if (!device_require(device, same_shape(attention->out, attention->queries),
                        "attention's output must have the shape of its queries") ||
        !split_heads(device, attention, &split)) {
        return;
    }
    const Tokens *key_rows = attention->key_rows;
    device_run_attend(device,
                      (AttendCall){
                          .queries = split.queries,
                          .keys = *attention->keys,
                          .values = *attention->values,
                          .ranges = split.ranges,
                          .key_rows = key_rows != NULL ? tokens_column(key_rows) : (Tensor){0},
                          .probabilities = split.probabilities,
                          .out = tensor_reshaped(attention->out, attention->head_size),
                          .heads = split.heads,
                          .scale = attention->scale,
                      });
    device->flops.attention += 2 * split.product_flops;
}

void device_attention_backward(Device *device, const Attention *attention,
                               const AttentionGradients *gradients) {
    const Tensor *keys = attention->keys;
    bool fits = same_shape(gradients->out, attention->queries) &&
                same_shape(gradients->queries, attention->queries) &&
                same_shape(gradients->keys, keys) && same_shape(gradients->values, keys) &&
                same_shape(gradients->scores, attention->probabilities);
    ByHead split;
    if (!device_require(device, fits, "attention's gradients must have their tensors' shapes") ||
        !device_require(
            device, attention->key_rows == NULL && keys->rows <= attention->mask->readers->rows,
            "attention's backward pass needs keys in order, and a mask made for all of them") ||
        !split_heads(device, attention, &split)) {
        return;
    }
    size_t size = attention->head_size;
    Tensor of_out = tensor_reshaped(gradients->out, size);
    Tensor of_scores = tensor_reshaped(gradients->scores, split.probabilities.columns);
    device_run_queries_backward(device,
                                (QueriesBackwardCall){
                                    .keys = *keys,
                                    .values = *attention->values,
                                    .ranges = split.ranges,
                                    .probabilities = split.probabilities,
                                    .out_gradients = of_out,
                                    .score_gradients = of_scores,
                                    .query_gradients = tensor_reshaped(gradients->queries, size),
                                    .heads = split.heads,
                                    .scale = attention->scale,
                                });
    device_run_keys_backward(device,
                             (KeysBackwardCall){
                                 .queries = split.queries,
                                 .ranges = split.ranges,
                                 .readers = *attention->mask->readers,
                                 .probabilities = split.probabilities,
                                 .score_gradients = of_scores,
                                 .out_gradients = of_out,
                                 .key_gradients = tensor_reshaped(gradients->keys, size),
                                 .value_gradients = tensor_reshaped(gradients->values, size),
                                 .heads = split.heads,
                             });
    device->flops.attention += 4 * split.product_flops;
}

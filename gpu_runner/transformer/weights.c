#include "gpu_runner/transformer/weights.h"

#include <math.h>
#include <string.h>

#include "core/base/list.h"

typedef struct {
    Arena *arena;
    const TransformerConfig *config;
    LIST(HostParameter) parameters;
} Layout;

static void add(Layout *layout, ParameterInfo info) {
    LIST_PUSH(layout->arena, layout->parameters)->info = info;
}

static void add_norm(Layout *layout, size_t layer, NormPlace place) {
    add(layout, (ParameterInfo){ROLE_GAIN, place, layer, 1, layout->config->width});
    if (layout->config->layer_norm) {
        add(layout, (ParameterInfo){ROLE_BIAS, place, layer, 1, layout->config->width});
    }
}

static void add_linear(Layout *layout, size_t layer, LayerMatrix matrix, size_t inputs,
                       size_t outputs) {
    Lora lora = layout->config->lora;
    add(layout, (ParameterInfo){ROLE_MATRIX, matrix, layer, outputs, inputs});
    if (lora.rank > 0 && (lora.targets >> matrix & 1) != 0) {
        add(layout, (ParameterInfo){ROLE_LORA_A, matrix, layer, lora.rank, inputs});
        add(layout, (ParameterInfo){ROLE_LORA_B, matrix, layer, outputs, lora.rank});
    }
}

static void add_layer(Layout *layout, size_t layer) {
    const TransformerConfig *config = layout->config;
    if (!config->no_attention) {
        add_norm(layout, layer, NORM_OF_ATTENTION);
        add_linear(layout, layer, MATRIX_QUERY, config->width, transformer_query_width(config));
        add_linear(layout, layer, MATRIX_KEY, config->width, transformer_kv_width(config));
        add_linear(layout, layer, MATRIX_VALUE, config->width, transformer_kv_width(config));
        add_linear(layout, layer, MATRIX_OUTPUT, transformer_query_width(config), config->width);
    }
    if (!config->no_mlp) {
        add_norm(layout, layer, NORM_OF_MLP);
        add_linear(layout, layer, MATRIX_UP, config->width, config->mlp_width);
        add_linear(layout, layer, MATRIX_DOWN, config->mlp_width, config->width);
    }
}

HostTransformer host_transformer_layout(Arena *arena, TransformerConfig config) {
    Layout layout = {.arena = arena, .config = &config};
    add(&layout, (ParameterInfo){ROLE_EMBEDDING, 0, 0, config.vocabulary, config.width});
    if (config.positions == POSITIONS_LEARNED) {
        add(&layout, (ParameterInfo){ROLE_POSITIONS, 0, 0, config.max_positions, config.width});
    }
    for (size_t layer = 0; layer < config.layers; layer++) {
        add_layer(&layout, layer);
    }
    if (!config.post_norm) {
        add_norm(&layout, config.layers, 0);
    }
    if (!config.tied_embeddings) {
        add(&layout,
            (ParameterInfo){ROLE_UNEMBEDDING, 0, config.layers, config.vocabulary, config.width});
    }
    return (HostTransformer){config, layout.parameters.count, layout.parameters.items};
}

HostParameter *host_transformer_find(const HostTransformer *host, ParameterRole role, size_t layer,
                                     unsigned part) {
    for (size_t i = 0; i < host->count; i++) {
        ParameterInfo info = host->parameters[i].info;
        if (info.role == role && info.layer == layer && info.part == part) {
            return &host->parameters[i];
        }
    }
    return NULL;
}

static size_t size_of(ParameterInfo info) {
    return info.rows * info.columns;
}

size_t host_transformer_size(const HostTransformer *host) {
    size_t size = 0;
    for (size_t i = 0; i < host->count; i++) {
        size += size_of(host->parameters[i].info);
    }
    return size;
}

/* A deviation of 1 / sqrt(inputs) keeps the variance of what passes through a matrix. */
static double deviation_of(const TransformerConfig *config, ParameterInfo info) {
    double keeping = 1 / sqrt((double)info.columns);
    switch (info.role) {
    case ROLE_EMBEDDING:
    case ROLE_POSITIONS:
        return config->tied_embeddings ? keeping : 1;
    case ROLE_MATRIX:
    case ROLE_UNEMBEDDING:
    case ROLE_LORA_A:
        return keeping;
    default:
        return 0;
    }
}

static float *draw(Arena *arena, ParameterInfo info, double deviation, uint32_t seed) {
    /* Far above the streams that a lab numbers for its data. */
    uint32_t stream = 1U << 31 | (uint32_t)info.layer << 8 | info.role << 4 | info.part;
    Generator generator = generator_start(seed, stream);
    float *values = ARENA_ARRAY(arena, float, size_of(info));
    for (size_t i = 0; i < size_of(info); i++) {
        double mean = info.role == ROLE_GAIN ? 1 : 0;
        values[i] = (float)(mean + deviation * generator_normal(&generator));
    }
    return values;
}

/* Takes from `source` the parameters that it has, and draws the others. */
static HostTransformer fill(Arena *arena, TransformerConfig config, const HostTransformer *source,
                            uint32_t seed) {
    HostTransformer host = host_transformer_layout(arena, config);
    for (size_t i = 0; i < host.count; i++) {
        ParameterInfo info = host.parameters[i].info;
        const HostParameter *kept = host_transformer_find(source, info.role, info.layer, info.part);
        host.parameters[i].values =
            kept != NULL && size_of(kept->info) == size_of(info)
                ? list_copy(arena, kept->values, size_of(info), sizeof(float))
                : draw(arena, info, deviation_of(&config, info), seed);
    }
    return host;
}

HostTransformer host_transformer_draw(Arena *arena, TransformerConfig config, uint32_t seed) {
    return fill(arena, config, &(HostTransformer){0}, seed);
}

HostTransformer host_transformer_copy(Arena *arena, const HostTransformer *original) {
    return fill(arena, original->config, original, 0);
}

/* matrix += scale * B A */
static void merge(HostParameter *matrix, const HostParameter *a, const HostParameter *b,
                  double scale) {
    size_t rank = a->info.rows;
    size_t inputs = a->info.columns;
    for (size_t i = 0; i < size_of(matrix->info); i++) {
        double sum = 0;
        for (size_t r = 0; r < rank; r++) {
            sum += (double)b->values[i / inputs * rank + r] * a->values[r * inputs + i % inputs];
        }
        matrix->values[i] += (float)(scale * sum);
    }
}

HostTransformer host_transformer_merge_lora(Arena *arena, const HostTransformer *adapted) {
    TransformerConfig config = adapted->config;
    Lora lora = config.lora;
    config.lora = (Lora){0};
    HostTransformer merged = fill(arena, config, adapted, 0);
    for (size_t i = 0; i < merged.count; i++) {
        ParameterInfo info = merged.parameters[i].info;
        const HostParameter *a = host_transformer_find(adapted, ROLE_LORA_A, info.layer, info.part);
        const HostParameter *b = host_transformer_find(adapted, ROLE_LORA_B, info.layer, info.part);
        if (info.role == ROLE_MATRIX && a != NULL && b != NULL) {
            merge(&merged.parameters[i], a, b, lora.alpha / (double)a->info.rows);
        }
    }
    return merged;
}

HostTransformer host_transformer_add_lora(Arena *arena, const HostTransformer *base, Lora lora,
                                          uint32_t seed) {
    HostTransformer plain = host_transformer_merge_lora(arena, base);
    plain.config.lora = lora;
    return fill(arena, plain.config, &plain, seed);
}

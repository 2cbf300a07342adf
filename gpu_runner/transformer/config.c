#include "gpu_runner/transformer/config.h"

size_t transformer_head_width(const TransformerConfig *config) {
    return config->head_width > 0 || config->heads == 0 ? config->head_width
                                                        : config->width / config->heads;
}

size_t transformer_kv_heads(const TransformerConfig *config) {
    return config->kv_heads > 0 ? config->kv_heads : config->heads;
}

size_t transformer_query_width(const TransformerConfig *config) {
    return config->heads * transformer_head_width(config);
}

size_t transformer_kv_width(const TransformerConfig *config) {
    return transformer_kv_heads(config) * transformer_head_width(config);
}

bool transformer_config_check(const TransformerConfig *config, Error *error) {
    if (config->vocabulary == 0 || config->width == 0 || config->heads == 0 ||
        config->max_positions == 0 || (config->mlp_width == 0 && !config->no_mlp)) {
        return error_set(error, "a transformer's vocabulary, width, heads, MLP width and positions "
                                "must each be at least 1");
    }
    if (config->head_width == 0 && config->width % config->heads != 0) {
        return error_set(error, "%zu heads cannot share a width of %zu", config->heads,
                         config->width);
    }
    if (config->heads % transformer_kv_heads(config) != 0) {
        return error_set(error, "%zu heads cannot share %zu KV heads", config->heads,
                         config->kv_heads);
    }
    if (config->positions == POSITIONS_ROPE && transformer_head_width(config) % 2 != 0) {
        return error_set(error, "RoPE turns pairs, so a head cannot be %zu wide",
                         transformer_head_width(config));
    }
    return (config->dropout >= 0 && config->dropout < 1) ||
           error_set(error, "dropout must be at least 0 and below 1");
}

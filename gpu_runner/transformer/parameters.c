#include "gpu_runner/transformer/parameters.h"

#include "gpu_runner/backends/layers.h"

static NormWeights *norm_of(Transformer *model, ParameterInfo info) {
    return info.layer == model->config.layers ? &model->last_norm
                                              : &model->layers[info.layer].norms[info.part];
}

static Parameter **place_of(Transformer *model, ParameterInfo info) {
    switch (info.role) {
    case ROLE_EMBEDDING:
        return &model->embedding;
    case ROLE_POSITIONS:
        return &model->positions;
    case ROLE_UNEMBEDDING:
        return &model->unembedding;
    case ROLE_GAIN:
        return &norm_of(model, info)->gain;
    case ROLE_BIAS:
        return &norm_of(model, info)->bias;
    case ROLE_LORA_A:
        return &model->layers[info.layer].linears[info.part].lora_a;
    case ROLE_LORA_B:
        return &model->layers[info.layer].linears[info.part].lora_b;
    default:
        return &model->layers[info.layer].linears[info.part].matrix;
    }
}

/* NULL, and a failure of the device, if the host has no such parameter. */
static float *host_values(Device *device, const HostTransformer *host, ParameterInfo info) {
    const HostParameter *found = host_transformer_find(host, info.role, info.layer, info.part);
    if (found == NULL || found->info.rows != info.rows || found->info.columns != info.columns) {
        device_require(device, false, "a transformer's weights must fit its config");
        return NULL;
    }
    return found->values;
}

/* Sines are slow, so each position's are found once and then looked up. */
static Tensor *make_rotations(Transformer *model) {
    const TransformerConfig *config = &model->config;
    float *counting = ARENA_ARRAY(model->arena, float, config->max_positions);
    for (size_t i = 0; i < config->max_positions; i++) {
        counting[i] = (float)i;
    }
    Tensor *positions = device_tensor(model->device, NUMBER_FP32, config->max_positions, 1);
    Tensor *rotations = device_tensor(model->device, NUMBER_FP32, config->max_positions,
                                      transformer_head_width(config));
    device_upload(model->device, counting, positions);
    device_rope_turns(model->device, positions,
                      config->rope_base > 0 ? (float)config->rope_base : 10000, rotations);
    device_release(model->device, positions);
    return rotations;
}

Transformer *transformer_upload(Arena *arena, Device *device, const HostTransformer *host) {
    Error error;
    if (!transformer_config_check(&host->config, &error)) {
        device_require(device, false, error.message);
    }
    HostTransformer layout = host_transformer_layout(arena, host->config);
    Transformer *model = ARENA_NEW(arena, Transformer);
    *model = (Transformer){.arena = arena,
                           .device = device,
                           .config = host->config,
                           .count = layout.count,
                           .parameters = ARENA_ARRAY(arena, Parameter, layout.count),
                           .layers = ARENA_ARRAY(arena, LayerWeights, host->config.layers)};
    for (size_t i = 0; i < layout.count; i++) {
        ParameterInfo info = layout.parameters[i].info;
        bool adapts = info.role == ROLE_LORA_A || info.role == ROLE_LORA_B;
        Parameter *parameter = &model->parameters[i];
        *parameter =
            (Parameter){.info = info,
                        .weights = device_tensor(device, NUMBER_FP32, info.rows, info.columns),
                        .frozen = host->config.lora.rank > 0 && !adapts};
        device_upload(device, host_values(device, host, info), parameter->weights);
        *place_of(model, info) = parameter;
    }
    if (model->config.tied_embeddings) {
        model->unembedding = model->embedding;
    }
    if (model->config.positions == POSITIONS_ROPE) {
        model->rotations = make_rotations(model);
    }
    return model;
}

void transformer_download(const Transformer *model, HostTransformer *host) {
    for (size_t i = 0; i < model->count; i++) {
        float *values = host_values(model->device, host, model->parameters[i].info);
        if (values != NULL) {
            device_download(model->device, model->parameters[i].weights, values);
        }
    }
}

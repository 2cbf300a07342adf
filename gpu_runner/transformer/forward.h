/* The forward pass over a batch. It keeps every activation, for the backward pass and for labs. */
#pragma once

#include "gpu_runner/transformer/batch.h"
#include "gpu_runner/transformer/parameters.h"

typedef struct Pass Pass;

/* For batches up to this length, and up to this many tokens in all. A model may have several
 * passes. */
Pass *pass_create(Transformer *model, size_t sequences, size_t length);

/* Dropout is off in a new pass. While it is on, each run drops other values. */
void pass_start_dropout(Pass *pass, uint32_t seed);
void pass_stop_dropout(Pass *pass);

/* Gives the weighted mean of the labels' losses in nats: 0 with no labels, and NaN if the model
 * has diverged or the device has failed. */
double pass_run(Pass *pass, const TokenBatch *batch);

/* What the last run made. Tensors have a row for each token, to read with device_download. */
const float *pass_losses(const Pass *pass); /* each token's, whatever its weight; on the host */
const Tensor *pass_logits(const Pass *pass);

/* These need a model with attention. */
const Tensor *pass_probabilities(const Pass *pass, size_t layer); /* as layers.h lays them out */
const Tensor *pass_queries(const Pass *pass, size_t layer);       /* after RoPE, as are the keys */
const Tensor *pass_keys(const Pass *pass, size_t layer);

/* Fills sequences × heads × length × length chances: query by key, and zero where masked. */
void pass_attention(const Pass *pass, size_t layer, float *chances);

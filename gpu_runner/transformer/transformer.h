/* A small transformer on a device. This header brings in the rest; a lab needs no other.
 *
 *     HostTransformer host = host_transformer_draw(arena, config, seed);
 *     Transformer *model = transformer_upload(arena, device, &host);
 *     Training *training = training_create(model, (TrainingSetup){...});
 *     TokenBatch batch = token_batch_create(arena, sequences, length);
 *     for (...) {
 *         ... fill batch.tokens and batch.targets ...
 *         double loss = training_step(training, &batch);
 *     }
 *     transformer_download(model, &host);
 *
 * The device owns every tensor and the arena every struct. A bad config or batch is a failure of
 * the device, like any other: ask device_status at the end. */
#pragma once

#include "gpu_runner/transformer/cache.h"
#include "gpu_runner/transformer/training.h"

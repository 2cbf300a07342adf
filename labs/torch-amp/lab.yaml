name: torch-amp
version: 1
title: PyTorch's mixed precision
question: What do PyTorch's own autocast and GradScaler do, and when does FP16 need them?
install: >-
  It needs Python and PyTorch 2.4 or later. In the lab's folder, run: python3 -m venv venv &&
  venv/bin/pip install torch
keywords: [autocast, gradscaler]
time_limit_s: 600
memory_limit_mb: 4096 # PyTorch's build for CUDA loads far more than this small model needs.

params:
  - name: study
    title: Study
    help: Which question the lab asks of PyTorch.
    type: choice
    default: underflow
    choices: [underflow, skipping, clipping, accumulation, half_weights, two_optimizers, operations,
              binary_loss]
    choice_titles:
      underflow: Does a GradScaler stop underflow?
      skipping: Which faults make the scaler skip steps?
      clipping: Where does gradient clipping go?
      accumulation: When are accumulated gradients unscaled?
      half_weights: Can the parameters be kept in FP16?
      two_optimizers: How do two optimizers share a scaler?
      operations: In which type does autocast run each operation?
      binary_loss: Which binary cross-entropy does autocast refuse?
  - name: micro_batches
    title: Micro-batches
    help: >-
      In the study underflow, the loss is divided by this, so more of them make each gradient
      smaller. With 1, nothing underflows.
    studies: [underflow]
    type: integer
    default: 4096
    minimum: 1
    maximum: 65536
  - name: steps
    title: Training steps
    help: How many steps each arm of the study underflow takes.
    studies: [underflow]
    type: integer
    default: 120
    minimum: 10
    maximum: 500

arms:
  - {name: fp32, title: FP32, study: underflow}
  - {name: fp16, title: "FP16, no scaler", study: underflow}
  - {name: fp16_scaled, title: "FP16, GradScaler", study: underflow}
  - {name: bf16, title: "BF16, no scaler", study: underflow}

  - {name: large_activations, title: Overflow in the forward pass, study: skipping}
  - {name: high_scale, title: Too high a first scale, study: skipping}
  - {name: low_scale, title: Too low a first scale, study: skipping}
  - {name: large_update, title: Too large a first update, study: skipping}

  - {name: clip_scaled, title: Clipping scaled gradients, study: clipping}
  - {name: unscale_then_clip, title: Unscaling before clipping, study: clipping}
  - {name: clip_after_step, title: Clipping after the step, study: clipping}
  - {name: update_then_clip, title: Updating the scaler before clipping, study: clipping}
  - {name: clip_in_autocast, title: Clipping inside autocast, study: clipping}

  - {name: unscale_last, title: Unscaling after the last pass, study: accumulation}
  - {name: unscale_each, title: Unscaling after each pass, study: accumulation}
  - {name: unscale_first, title: Unscaling after the first pass, study: accumulation}
  - {name: unscale_after_clip, title: Unscaling after clipping, study: accumulation}

  - {name: fp32_weights, title: FP32 parameters, study: half_weights}
  - {name: half_unscaled, title: "FP16 parameters, unscale_ called", study: half_weights}
  - {name: half_float_loss, title: "FP16 parameters, FP32 loss", study: half_weights}
  - {name: half_in_autocast, title: "FP16 parameters, backward in autocast", study: half_weights}

  - {name: step_each, title: Updating the scaler after both steps, study: two_optimizers}
  - {name: update_each, title: Updating the scaler after each step, study: two_optimizers}
  - {name: one_overflows, title: Overflow for one optimizer, study: two_optimizers}
  - {name: scale_twice, title: Scaling the loss twice, study: two_optimizers}

  - {name: linear, title: linear, study: operations}
  - {name: bmm, title: bmm, study: operations}
  - {name: conv1d, title: conv1d, study: operations}
  - {name: softmax, title: softmax, study: operations}
  - {name: layer_norm, title: layer_norm, study: operations}
  - {name: cross_entropy, title: cross_entropy, study: operations}

  - {name: bce, title: Loss of a sigmoid, study: binary_loss}
  - {name: bce_cast, title: Loss of a sigmoid cast to FP32, study: binary_loss}
  - {name: bce_logits, title: Loss of the logits, study: binary_loss}

metrics:
  - name: final_loss
    title: Final loss
    unit: nats
    arms: [fp32, fp16, fp16_scaled, bf16]
  - name: flushed_first_step
    title: Share of gradients rounded to zero at the first step
    arms: [fp32, fp16, fp16_scaled, bf16]
  - name: nan_losses
    title: Number of NaN losses in 20 steps
    arms: [large_activations, high_scale, low_scale, large_update]
  - name: skipped_steps
    title: Number of skips in 20 steps
    arms: [large_activations, high_scale, low_scale, large_update]
  - name: update_error
    title: Error as a share of FP32's update
    arms: [clip_scaled, unscale_then_clip, clip_after_step, update_then_clip, clip_in_autocast,
           unscale_last, unscale_each, unscale_first, unscale_after_clip, fp32_weights,
           half_unscaled, half_float_loss, half_in_autocast, step_each, update_each, one_overflows,
           scale_twice]
  - name: update_size
    title: Size as a share of FP32's update
    arms: [clip_scaled, unscale_then_clip, clip_after_step, update_then_clip, clip_in_autocast,
           unscale_last, unscale_each, unscale_first, unscale_after_clip, fp32_weights,
           half_unscaled, half_float_loss, half_in_autocast, step_each, update_each, one_overflows,
           scale_twice]
  - name: errors
    title: Number of exceptions
    arms: [clip_scaled, unscale_then_clip, clip_after_step, update_then_clip, clip_in_autocast,
           unscale_last, unscale_each, unscale_first, unscale_after_clip, fp32_weights,
           half_unscaled, half_float_loss, half_in_autocast, step_each, update_each, one_overflows,
           scale_twice, bce, bce_cast, bce_logits]
  - name: output_bits
    title: Width of the result
    unit: bits
    arms: [linear, bmm, conv1d, softmax, layer_norm, cross_entropy]

/* The studies of the transformer lab, and all that each of them builds on. */
#pragma once

#include "gpu_runner/labs/transformer/decoder.h"
#include "gpu_runner/labs/transformer/vectors.h"

extern const Study transformer_parts_study;
extern const Study transformer_scaling_study;
extern const Study transformer_wiring_study;
extern const Study transformer_masking_study;
extern const Study transformer_mixing_study;
extern const Study transformer_norms_study;
extern const Study transformer_order_study;
extern const Study transformer_rope_study;
extern const Study transformer_sizes_study;
extern const Study transformer_padding_study;
extern const Study transformer_packing_study;
extern const Study transformer_batching_study;
extern const Study transformer_labels_study;
extern const Study transformer_stopping_study;
extern const Study transformer_lora_start_study;
extern const Study transformer_lora_use_study;
extern const Study transformer_unfreezing_study;
extern const Study transformer_distillation_study;
extern const Study transformer_temperature_study;
extern const Study transformer_tokenisers_study;
extern const Study transformer_windows_study;
extern const Study transformer_loop_study;
extern const Study transformer_dropout_study;

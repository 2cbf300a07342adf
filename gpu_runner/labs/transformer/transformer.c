#include "gpu_runner/labs/transformer/transformer.h"

#include "gpu_runner/labs/transformer/studies.h"

static const Study *const studies[] = {
    &transformer_parts_study,       &transformer_scaling_study,    &transformer_wiring_study,
    &transformer_masking_study,     &transformer_mixing_study,     &transformer_norms_study,
    &transformer_order_study,       &transformer_rope_study,       &transformer_sizes_study,
    &transformer_padding_study,     &transformer_packing_study,    &transformer_batching_study,
    &transformer_labels_study,      &transformer_stopping_study,   &transformer_lora_start_study,
    &transformer_lora_use_study,    &transformer_unfreezing_study, &transformer_distillation_study,
    &transformer_temperature_study, &transformer_tokenisers_study, &transformer_windows_study,
    &transformer_loop_study,        &transformer_dropout_study,    NULL,
};

bool transformer_lab_run(Arena *arena, const LabRun *run, Report *report, Error *error) {
    return study_run(arena, run, studies, report, error);
}

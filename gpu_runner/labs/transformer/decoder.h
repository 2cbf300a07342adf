/* The transformer lab's usual model, and how its studies train and question one. */
#pragma once

#include "gpu_runner/labs/transformer/texts.h"
#include "gpu_runner/transformer/transformer.h"

enum {
    DECODER_SEQUENCES = TEXTS_SEQUENCES,
    DECODER_LENGTH = TEXTS_LENGTH,
};

TransformerConfig decoder_config(void);
HostTransformer decoder_draw(const Trial *trial, TransformerConfig config);

typedef struct {
    const Texts *texts;
    Schedule schedule;
    size_t batches; /* it goes round so many; 0 for a new one at each step */
    /* Takes the place of training_step, if it is set. */
    double (*step)(Training *training, const TokenBatch *batch, void *detail);
    void *detail;
    const char *plotted_arm; /* gets a line in the chart of decoder_chart_training; may be NULL */
} Lesson;

/* At the job's rate, for this share of its steps. */
Lesson decoder_lesson(const Trial *trial, const Texts *texts, double share);

/* Changes `host`, and gives the mean loss of the last twentieth of the steps. */
double decoder_train(Trial *trial, HostTransformer *host, Lesson lesson);

/* The usual model, after the usual lesson. */
HostTransformer decoder_pretrain(Trial *trial, const Texts *texts);

/* A pass that has run on the batch. */
Pass *decoder_read(const Trial *trial, const HostTransformer *host, const TokenBatch *batch);
double decoder_held_out_loss(const Trial *trial, const HostTransformer *host, const Texts *texts);
double decoder_forward_flops(const Trial *trial, const HostTransformer *host,
                             const TokenBatch *batch);

/* The logits, with a row for each token. The trial's arena owns them. */
float *decoder_outputs(const Trial *trial, const HostTransformer *host, const TokenBatch *batch);
float *decoder_download(const Trial *trial, const Tensor *tensor);

/* Over the parameters of `before`, which `after` must have too. */
double decoder_weight_change(const HostTransformer *before, const HostTransformer *after);
double decoder_count(const HostTransformer *host, ParameterRole role); /* weights in that role */

/* Each adds to the set-up and the limits. */
void decoder_describe(const WriteUp *write_up);
void decoder_describe_untrained(const WriteUp *write_up);

void decoder_chart_training(const WriteUp *write_up);

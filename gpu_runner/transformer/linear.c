#include "gpu_runner/transformer/linear.h"

Projection projection_create(TokenRows *rows, const Linear *weights, const Tensor *in) {
    const Parameter *a = weights->lora_a;
    return (Projection){.model = rows->model,
                        .weights = weights,
                        .in = in,
                        .narrow = a != NULL ? token_rows_tensor(rows, a->info.rows) : NULL,
                        .out = token_rows_tensor(rows, weights->matrix->info.rows)};
}

static void apply(Device *device, const Parameter *matrix, const Tensor *in, Tensor *out,
                  bool adds) {
    device_multiply(
        device,
        &(Product){
            .a = in, .b = matrix->weights, .out = out, .transpose_b = true, .add_to_out = adds});
}

static void scale_adapter(const Transformer *model, Tensor *narrow) {
    Lora lora = model->config.lora;
    device_convert(model->device, narrow, (float)(lora.alpha / (double)lora.rank), OVERFLOW_ESCAPES,
                   narrow);
}

void projection_forward(const Projection *projection) {
    Device *device = projection->model->device;
    const Linear *weights = projection->weights;
    apply(device, weights->matrix, projection->in, projection->out, false);
    if (projection->narrow != NULL) {
        apply(device, weights->lora_a, projection->in, projection->narrow, false);
        scale_adapter(projection->model, projection->narrow);
        apply(device, weights->lora_b, projection->narrow, projection->out, true);
    }
}

static void apply_backward(Device *device, const Parameter *matrix, const Tensor *in,
                           const Tensor *out_gradients, Tensor *in_gradients, bool adds) {
    if (!matrix->frozen) {
        device_multiply(
            device,
            &(Product){.a = out_gradients, .b = in, .out = matrix->gradients, .transpose_a = true});
    }
    device_multiply(device, &(Product){.a = out_gradients,
                                       .b = matrix->weights,
                                       .out = in_gradients,
                                       .add_to_out = adds});
}

void projection_backward(const Projection *projection, ProjectionGradients gradients) {
    Device *device = projection->model->device;
    const Linear *weights = projection->weights;
    apply_backward(device, weights->matrix, projection->in, gradients.out, gradients.in,
                   gradients.adds);
    if (projection->narrow != NULL) {
        apply_backward(device, weights->lora_b, projection->narrow, gradients.out, gradients.narrow,
                       false);
        scale_adapter(projection->model, gradients.narrow);
        apply_backward(device, weights->lora_a, projection->in, gradients.narrow, gradients.in,
                       true);
    }
}

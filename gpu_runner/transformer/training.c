#include "gpu_runner/transformer/training.h"

/* Each parameter counts its own steps, as in PyTorch, so that one that is unfrozen late still gets
 * Adam's bias correction. */
struct OptimizerState {
    Tensor *means;
    Tensor *squares;
    int steps;
};

Training *training_create(Transformer *model, TrainingSetup setup) {
    Training *training = ARENA_NEW(model->arena, Training);
    *training =
        (Training){.model = model,
                   .setup = setup,
                   .pass = pass_create(model, setup.sequences, setup.length),
                   .states = ARENA_ARRAY(model->arena, struct OptimizerState, model->count)};
    training->backprop = backprop_create(training->pass);
    pass_start_dropout(training->pass, setup.dropout_seed);
    for (size_t i = 0; i < model->count; i++) {
        ParameterInfo info = model->parameters[i].info;
        struct OptimizerState *state = &training->states[i];
        state->means = device_tensor(model->device, NUMBER_FP32, info.rows, info.columns);
        if (setup.rule.kind == UPDATE_ADAMW) {
            state->squares = device_tensor(model->device, NUMBER_FP32, info.rows, info.columns);
        }
    }
    return training;
}

void training_update(Training *training) {
    const Transformer *model = training->model;
    double rate = schedule_rate(&training->setup.schedule, ++training->steps);
    for (size_t i = 0; i < model->count; i++) {
        const Parameter *parameter = &model->parameters[i];
        if (parameter->frozen) {
            continue;
        }
        UpdateRule rule = training->setup.rule;
        if (parameter->info.role == ROLE_GAIN || parameter->info.role == ROLE_BIAS) {
            rule.weight_decay = 0;
        }
        struct OptimizerState *state = &training->states[i];
        Update update = update_for_step(&rule, ++state->steps, rate, 1);
        device_update(model->device, &update, parameter->gradients, state->means, state->squares,
                      parameter->weights);
    }
}

double training_step(Training *training, const TokenBatch *batch) {
    double loss = pass_run(training->pass, batch);
    backprop_run(training->backprop);
    training_update(training);
    return loss;
}

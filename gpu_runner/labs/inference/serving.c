#include "gpu_runner/labs/inference/serving.h"

#include <math.h>
#include <stdlib.h>

enum {
    VOCABULARY = 32,
};

static const double mega = 1e6;

TransformerConfig narrow_config(void) {
    return (TransformerConfig){.vocabulary = VOCABULARY,
                               .width = 32,
                               .layers = 2,
                               .heads = 2,
                               .mlp_width = 128,
                               .max_positions = 512};
}

TransformerConfig wide_config(size_t group_size) {
    TransformerConfig config = narrow_config();
    config.width = 96;
    config.heads = 12;
    config.kv_heads = config.heads / group_size;
    config.mlp_width = 384;
    return config;
}

Transformer *random_model(Trial *trial, TransformerConfig config) {
    HostTransformer host = host_transformer_draw(trial->arena, config, trial->seed);
    return transformer_upload(trial->arena, trial->device, &host);
}

void fill_with_random_tokens(Generator *generator, uint32_t *tokens, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tokens[i] = (uint32_t)(generator_bits(generator) % VOCABULARY);
    }
}

Requests traffic_draw(Trial *trial, Traffic traffic) {
    Generator generator = generator_start(trial->seed, STREAM_TRAFFIC + (traffic.variant << 8));
    Requests requests = {0};
    double now = 0;
    for (size_t i = 0; i < traffic.requests; i++) {
        double shrink = pow(32, -traffic.unevenness * generator_uniform(&generator));
        Request *request = LIST_PUSH(trial->arena, requests);
        *request = (Request){.prompt = ARENA_ARRAY(trial->arena, uint32_t, traffic.prompt_tokens),
                             .prompt_tokens = traffic.prompt_tokens,
                             .reply_tokens = (size_t)ceil((double)traffic.longest_reply * shrink),
                             .arrival = (size_t)now};
        fill_with_random_tokens(&generator, request->prompt, request->prompt_tokens);
        double gap = -log(generator_uniform(&generator));
        now += traffic.rate > 0 ? gap / traffic.rate : 0;
    }
    return requests;
}

static int ascending(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double samples_percentile(Samples samples, double percent) {
    if (samples.count == 0) {
        return NAN;
    }
    qsort(samples.items, samples.count, sizeof *samples.items, ascending);
    return samples.items[(size_t)ceil(percent * (double)samples.count / 100) - 1];
}

static double total(Samples samples) {
    double sum = 0;
    LIST_EACH (sample, samples) {
        sum += *sample;
    }
    return sum;
}

static double mean(Samples samples) {
    return total(samples) / (double)samples.count;
}

static double latency(const Reply *reply) {
    return (double)(reply->ended - reply->request->arrival);
}

static double queue_wait(const Reply *reply) {
    return (double)(reply->started - reply->request->arrival);
}

static double first_token(const Reply *reply) {
    return reply->work_at[0] / mega;
}

/* NaN for a reply of one token, as is the next. */
static double mean_gap(const Reply *reply) {
    size_t gaps = reply->request->reply_tokens - 1;
    return gaps > 0 ? (reply->work_at[gaps] - reply->work_at[0]) / (double)gaps / mega : NAN;
}

static double longest_gap(const Reply *reply) {
    double longest = NAN;
    for (size_t i = 1; i < reply->request->reply_tokens; i++) {
        longest = fmax(longest, (reply->work_at[i] - reply->work_at[i - 1]) / mega);
    }
    return longest;
}

static double reused_tokens(const Reply *reply) {
    return (double)reply->reused_tokens;
}

static double prompt_tokens(const Reply *reply) {
    return (double)reply->request->prompt_tokens;
}

static Samples collect(Arena *arena, const Service *service, double (*measure)(const Reply *)) {
    Samples samples = {0};
    for (const Reply *reply = service->replies; reply < service->replies + service->count;
         reply++) {
        double value = reply->refused ? NAN : measure(reply);
        if (!isnan(value)) {
            *LIST_PUSH(arena, samples) = value;
        }
    }
    return samples;
}

Samples service_latencies(Arena *arena, const Service *service) {
    return collect(arena, service, latency);
}

static void record_service(Trial *trial, const char *arm, const Service *service) {
    Arena *arena = trial->arena;
    Samples waits = collect(arena, service, queue_wait);
    Samples gaps = collect(arena, service, mean_gap);
    double tokens = (double)service->useful_slots;
    const struct {
        const char *metric;
        double value;
    } measures[] = {
        {"flops", service->flops},
        {"cache_bytes", (double)(service->peak_held * service->token_bytes)},
        {"passes", (double)service->passes},
        {"slot_use", tokens / (double)(service->passes * service->slots)},
        {"batch_size", tokens / (double)service->passes},
        {"throughput", tokens / (service->flops / 1e9)},
        {"token_bytes", (double)service->token_bytes},
        {"working_bytes", (double)service->working_bytes},
        {"reserved_bytes", (double)(service->pool_bytes + service->working_bytes)},
        {"peak_requests", (double)service->peak_requests},
        {"empty_cache", 1 - (double)service->total_stored / (double)service->total_held},
        {"reused", total(collect(arena, service, reused_tokens)) /
                       total(collect(arena, service, prompt_tokens))},
        {"first_token", mean(collect(arena, service, first_token))},
        {"token_gap", mean(gaps)},
        {"p99_mean_gap", samples_percentile(gaps, 99)},
        {"median_mean_gap", samples_percentile(gaps, 50)},
        {"longest_gap", samples_percentile(collect(arena, service, longest_gap), 100)},
        {"preemptions", (double)service->preemptions},
        {"latency", mean(service_latencies(arena, service))},
        {"queue_wait", mean(waits)},
        {"queue_length", total(waits) / (double)service->steps},
        {"busy", (double)service->busy_steps / (double)service->steps},
        {"refused", (double)(service->count - waits.count)},
    };
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        const char *name = arena_printf(arena, "%s.%s", arm, measures[i].metric);
        if (lab_find_metric(&inference_lab, name) != NULL) {
            trial_record(trial, arm, measures[i].metric, measures[i].value);
        }
    }
}

Service serve_arm(Trial *trial, const char *arm, Transformer *model, SchedulerSettings settings,
                  const Requests *requests) {
    Service service = scheduler_serve(model, settings, requests, trial->seed);
    record_service(trial, arm, &service);
    return service;
}

/* Unlike fmax, it does not pass over a NaN. */
static double worse(double a, double b) {
    return isnan(a) || a > b ? a : b;
}

double largest_difference(const float *a, const float *b, size_t count) {
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = worse(largest, fabs((double)a[i] - b[i]));
    }
    return largest;
}

void record_logit_difference(Trial *trial, const char *arm, const Service *service,
                             const Service *reference) {
    double largest = 0;
    for (size_t i = 0; i < service->count; i++) {
        const Reply *reply = &service->replies[i];
        const Reply *other = &reference->replies[i];
        const Request *request = reply->request;
        size_t rows = 1;
        while (rows < request->reply_tokens &&
               reply->tokens[request->prompt_tokens + rows - 1] ==
                   other->tokens[request->prompt_tokens + rows - 1]) {
            rows++;
        }
        largest = worse(
            largest, largest_difference(reply->logits, other->logits, rows * service->vocabulary));
    }
    trial_record(trial, arm, "logit_difference", largest);
}

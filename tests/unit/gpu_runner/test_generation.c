#include "gpu_runner/generation/decoder.h"
#include "gpu_runner/generation/pages.h"
#include "gpu_runner/generation/scheduler.h"
#include "tests/unit/gpu_runner/device_fixture.h"

enum {
    VOCABULARY = 4,
    LONGEST = 12, /* of a prompt, and of a reply */
};

static Transformer *tiny_model(Arena *arena) {
    TransformerConfig config = {.vocabulary = VOCABULARY,
                                .width = 8,
                                .layers = 2,
                                .heads = 2,
                                .kv_heads = 1,
                                .mlp_width = 8,
                                .max_positions = PHRASE_MAX_TOKENS};
    HostTransformer host = host_transformer_draw(arena, config, 1);
    return transformer_upload(arena, open_device(arena, &cpu_backend), &host);
}

static size_t up_to(Generator *generator, size_t most) {
    return 1 + generator_bits(generator) % most;
}

/* Most tokens are the same one, so that prompts often start alike. */
static Requests random_requests(Arena *arena, Generator *generator) {
    Requests requests = {0};
    for (size_t i = 0; i < 6; i++) {
        Request request = {.prompt = ARENA_ARRAY(arena, uint32_t, LONGEST), .arrival = i};
        request.prompt_tokens = up_to(generator, LONGEST);
        request.reply_tokens = up_to(generator, LONGEST);
        request.prompt[up_to(generator, LONGEST) - 1] = 1;
        *LIST_PUSH(arena, requests) = request;
    }
    return requests;
}

static SchedulerSettings random_settings(Generator *generator) {
    SchedulerSettings settings = {.sampler = {.draws = true, .temperature = 1}};
    settings.slots = up_to(generator, 4);
    settings.page_tokens = up_to(generator, 5);
    settings.pages = pages_needed(2UL * LONGEST, settings.page_tokens) + up_to(generator, 3) - 1;
    settings.batching = (Batching)(up_to(generator, 3) - 1);
    settings.queue_delay = up_to(generator, 3) - 1;
    settings.reuses_prefixes = up_to(generator, 2) == 1;
    settings.chunks_prompts = up_to(generator, 2) == 1;
    settings.step_tokens = settings.chunks_prompts ? up_to(generator, 8) : 2UL * LONGEST;
    return settings;
}

static void no_schedule_changes_a_reply(void **state) {
    Transformer *model = tiny_model(*state);
    size_t preemptions = 0;
    size_t reused = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        Generator generator = generator_start(seed, 0);
        Requests requests = random_requests(*state, &generator);
        SchedulerSettings settings = random_settings(&generator);
        SchedulerSettings plain = {.slots = 1,
                                   .pages = 1,
                                   .page_tokens = 2UL * LONGEST,
                                   .sampler = settings.sampler,
                                   .recomputes = true};
        Service wanted = scheduler_serve(model, plain, &requests, seed);
        Service found = scheduler_serve(model, settings, &requests, seed);
        for (size_t i = 0; i < requests.count; i++) {
            const Request *request = &requests.items[i];
            assert_false(found.replies[i].refused);
            assert_memory_equal(found.replies[i].tokens, wanted.replies[i].tokens,
                                (request->prompt_tokens + request->reply_tokens) *
                                    sizeof(uint32_t));
            for (size_t j = 0; j < request->reply_tokens * VOCABULARY; j++) {
                assert_near(found.replies[i].logits[j], wanted.replies[i].logits[j], 1e-4);
            }
            reused += found.replies[i].reused_tokens;
        }
        preemptions += found.preemptions;
    }
    assert_true(preemptions > 10 && reused > 10);
    assert_int_equal(device_status(model->device, &(Error){0}), BACKEND_OK);
}

static void a_request_that_could_never_run_is_refused(void **state) {
    uint32_t prompt[LONGEST] = {0};
    Requests requests = {(Request[]){{prompt, LONGEST, 1, 0}, {prompt, 2, 2, 0}}, 2, 2};
    const SchedulerSettings limits[] = {
        {.slots = 2, .pages = 2, .page_tokens = 4},
        {.slots = 2, .pages = 8, .page_tokens = 4, .max_length = 8},
        {.slots = 2, .pages = 8, .page_tokens = 4, .step_tokens = 8},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        Service service = scheduler_serve(tiny_model(*state), limits[i], &requests, 1);
        assert_true(service.replies[0].refused);
        assert_int_equal(service.replies[1].ended, 2);
    }
}

static void a_page_is_shared_until_it_is_overwritten_and_only_after_the_same_start(void **state) {
    PagePool pool = page_pool_create(*state, 3, 2);
    PageTable table = {(uint32_t[3]){0}, 0};
    const uint32_t text[] = {1, 2, 3, 4, 5};
    assert_true(page_table_grow(&pool, &table, 5));
    assert_false(page_table_grow(&pool, &table, 7));
    page_table_offer(&pool, &table, text, 5);
    page_table_release(&pool, &table);
    assert_int_equal(page_table_share(&pool, &table, (uint32_t[]){0, 2, 3, 4}, 4), 0);
    assert_int_equal(page_table_share(&pool, &table, text, 5), 4);
    page_table_release(&pool, &table);
    assert_true(page_table_grow(&pool, &table, 4));
    page_table_release(&pool, &table);
    assert_int_equal(page_table_share(&pool, &table, text, 5), 2);
    assert_int_equal(pool.held, 1);
}

static void a_sampler_gives_a_token_even_from_a_failed_device(void **state) {
    (void)state;
    Generator generator = generator_start(1, 0);
    const Sampler sampler = {.draws = true, .temperature = 1, .top_p = 1};
    assert_in_range(sampler_pick(&sampler, VALUES(NAN, NAN, NAN), 3, &generator), 0, 2);
    assert_int_equal(sampler_pick(&sampler, VALUES(-INFINITY, 0, -INFINITY), 3, &generator), 1);
}

static void a_search_with_one_beam_is_greedy(void **state) {
    Decoder *decoder = decoder_create(tiny_model(*state));
    for (uint32_t token = 0; token < VOCABULARY * VOCABULARY; token++) {
        const Phrase prompt = {{token % VOCABULARY, token / VOCABULARY}, 2};
        Phrase greedy = decoder_reply(decoder, &prompt, &(Decoding){.max_tokens = 6}, NULL);
        Phrase searched =
            decoder_reply(decoder, &prompt, &(Decoding){.beams = 1, .max_tokens = 6}, NULL);
        assert_true(phrase_equal(&greedy, &searched));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(no_schedule_changes_a_reply),
        TEST(a_request_that_could_never_run_is_refused),
        TEST(a_page_is_shared_until_it_is_overwritten_and_only_after_the_same_start),
        TEST(a_sampler_gives_a_token_even_from_a_failed_device),
        TEST(a_search_with_one_beam_is_greedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "core/labs/transformer.h"
#include "gpu_runner/labs/echo_language.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

#define assert_above(result, name, bound) assert_between(metric(result, name), bound, 1e9)
#define assert_below(result, name, bound) assert_between(metric(result, name), 0, bound)
#define assert_rounding(result, name) assert_below(result, name, 1e-4)

static const json_t *run_study(Arena *arena, const char *study, int steps, const char *more) {
    const char *params =
        arena_printf(arena, "{\"study\":\"%s\",\"steps\":%d%s}", study, steps, more);
    return run_lab(arena, plan_run(arena, &transformer_lab, params));
}

/* With a reach of 1 the language is a table of pairs, which takes few steps to learn. */
static const char easy[] = ",\"reach\":1";

static void the_best_loss_is_what_the_languages_own_chances_give(void **state) {
    (void)state;
    enum {
        LENGTH = 20000
    };
    static uint32_t text[LENGTH];
    for (uint32_t reach = 1; reach <= 4; reach++) {
        Generator generator = generator_start(reach, 0);
        EchoLanguage language = echo_language_create(&generator, reach);
        echo_language_draw(&language, &generator, text, LENGTH);
        double loss = 0;
        for (size_t i = 0; i < LENGTH; i++) {
            loss -= log(echo_language_chance(&language, text, i, text[i]));
        }
        assert_near(loss / LENGTH, echo_language_best_loss(), 0.02);
        double total = 0;
        for (uint32_t next = 0; next < ECHO_VOCABULARY; next++) {
            total += echo_language_chance(&language, text, LENGTH, next);
        }
        assert_near(total, 1, 1e-9);
    }
}

static void a_decoder_needs_its_mask_and_its_positions(void **state) {
    const json_t *result = run_study(*state, "parts", 100, "");
    assert_between(metric(result, "baseline.causal_loss"), 0.8, 1.3);
    assert_between(metric(result, "gqa.causal_loss"), 0.8, 1.4);
    assert_below(result, "no_mask.train_loss", 0.6);
    assert_above(result, "no_mask.causal_loss", 2);
    assert_above(result, "no_positions.causal_loss", 2);
    assert_above(result, "one_batch.held_out_loss", 3);
    assert_contains(finding(result, "no_positions.held_out_loss"), "is above the baseline's");
}

static void positions_do_not_matter_when_the_last_token_is_all_that_does(void **state) {
    const json_t *result = run_study(*state, "parts", 16, easy);
    assert_below(result, "no_positions.causal_loss", 1.6);
    assert_contains(finding(result, "no_positions.held_out_loss"), "is close to the baseline's");
}

static void only_a_wide_head_needs_its_scores_scaled(void **state) {
    const json_t *wide = run_study(*state, "scaling", 1, "");
    assert_between(metric(wide, "unscaled.top_share"), 0.8, 1);
    assert_between(metric(wide, "divided_after.top_share"), 0.8, 1);
    assert_between(metric(wide, "largest_subtracted.top_share"), 0.8, 1);
    assert_below(wide, "divided_before.top_share", 0.25);
    assert_below(run_study(*state, "scaling", 1, ",\"head_width\":2"), "unscaled.top_share", 0.3);
}

static void only_a_deep_model_needs_pre_norm(void **state) {
    const json_t *deep = run_study(*state, "wiring", 16, ",\"reach\":1,\"layers\":8");
    assert_above(deep, "post_cold.train_loss", metric(deep, "pre_cold.train_loss") + 1);
    const json_t *shallow = run_study(*state, "wiring", 16, ",\"reach\":1,\"layers\":1");
    assert_below(shallow, "post_cold.train_loss", metric(shallow, "pre_cold.train_loss") + 0.2);
}

static void a_score_of_zero_is_no_mask(void **state) {
    const json_t *result = run_study(*state, "masking", 1, "");
    assert_between(metric(result, "times_zero.forbidden_share"), 0.3, 0.5);
    assert_near(metric(result, "minus_infinity.forbidden_share"), 0, 0);
}

static void only_attention_carries_a_token_to_another(void **state) {
    const json_t *result = run_study(*state, "mixing", 1, "");
    assert_above(result, "attention_only.later_effect", 0.05);
    assert_above(result, "decoder.earlier_effect", 0.05);
    assert_above(result, "encoder.stepwise_change", 0.05);
    assert_rounding(result, "mlp_residual.later_effect");
    assert_rounding(result, "decoder.later_effect");
    assert_rounding(result, "decoder.stepwise_change");
}

static void only_layer_norm_centres(void **state) {
    const json_t *result = run_study(*state, "norms", 1, "");
    assert_near(metric(result, "rms_norm.output_mean"), sqrt(0.5), 0.03);
    assert_near(metric(result, "layer_norm.output_mean"), 0, 1e-5);
    assert_rounding(result, "rms_norm.scale_error");
    assert_rounding(result, "rms_norm.batch_effect");
}

static void order_comes_from_positions_and_rope_gives_only_offsets(void **state) {
    const json_t *order = run_study(*state, "order", 3, "");
    assert_rounding(order, "unordered_trained.reversal_change");
    assert_above(order, "ordered_trained.reversal_change", 0.05);
    const json_t *rope = run_study(*state, "rope", 1, "");
    assert_rounding(rope, "rope.shift_change");
    assert_rounding(rope, "rope.stretch");
    assert_above(rope, "learned.shift_change", 0.5);
    assert_above(rope, "rope.second_turn", metric(rope, "rope.first_turn") + 1);
}

static void sizes_are_those_of_the_formulas(void **state) {
    const json_t *result = run_study(*state, "sizes", 1, "");
    assert_near(metric(result, "eight_heads.attention_parameters"), 4 * 128 * 128, 0);
    assert_near(metric(result, "sixteen_heads.attention_parameters"), 4 * 128 * 128, 0);
    assert_near(metric(result, "short_input.score_bytes"), 4 * 4 * 50 * 50, 0);
    assert_near(metric(result, "long_input.score_bytes"), 4 * 4 * 200 * 200, 0);
    assert_near(metric(result, "untied.parameters") - metric(result, "tied.parameters"), 500 * 20,
                0);
}

static void padding_and_packing_leak_until_they_are_masked(void **state) {
    const json_t *padding = run_study(*state, "padding", 1, "");
    assert_above(padding, "unmasked_padding.alone_change", 0.3);
    assert_rounding(padding, "masked_padding.alone_change");
    assert_rounding(padding, "no_padding.alone_change");
    const json_t *packing = run_study(*state, "packing", 1, "");
    assert_above(packing, "eos_between.alone_change", 0.3);
    assert_above(packing, "blocked.alone_change", 0.3);
    assert_rounding(packing, "blocked_restarted.alone_change");
    const json_t *batching = run_study(*state, "batching", 1, "");
    assert_between(metric(batching, "long_tail.packing_gain"), 4, 7);
    assert_between(metric(batching, "all_short.packing_gain"), 0.95, 1.05);
}

static void what_has_no_label_is_not_learned(void **state) {
    const json_t *labels = run_study(*state, "labels", 16, "");
    assert_above(labels, "answer_labels.prompt_loss",
                 metric(labels, "all_labels.prompt_loss") + 0.5);
    const json_t *stopping = run_study(*state, "stopping", 30, "");
    assert_below(stopping, "masked_by_id.stop_share", 0.05);
    assert_above(stopping, "masked_by_length.stop_share", 0.5);
}

static void an_adapter_starts_as_nothing_and_learns_if_one_factor_is_not_zero(void **state) {
    const json_t *result = run_study(*state, "lora_start", 3, "");
    assert_rounding(result, "one_zero.start_change");
    assert_rounding(result, "both_zero.end_change");
    assert_above(result, "one_zero.end_change", 0.1);
    assert_above(result, "both_random.start_change", 0.1);
}

static void an_adapter_forgets_until_it_is_switched_off_and_merges_exactly(void **state) {
    const json_t *result = run_study(*state, "lora_use", 14, easy);
    assert_above(result, "adapted.old_loss", metric(result, "base.old_loss") + 0.1);
    assert_below(result, "adapted.new_loss", metric(result, "base.new_loss") - 0.5);
    assert_near(metric(result, "switched_off.old_loss"), metric(result, "base.old_loss"), 1e-5);
    assert_near(metric(result, "adapted.weight_change"), 0, 0);
    assert_rounding(result, "merged.merge_change");
    assert_near(metric(result, "merged.forward_flops"), metric(result, "base.forward_flops"), 0);
}

static void a_lower_rate_spares_pretrained_features(void **state) {
    const json_t *result = run_study(*state, "unfreezing", 12, easy);
    assert_above(result, "forceful.old_loss", metric(result, "gentle.old_loss") + 0.2);
    assert_above(result, "redrawn.old_loss", metric(result, "gentle.old_loss") + 0.2);
}

static void a_student_learns_from_a_teacher_that_knows_something(void **state) {
    const json_t *taught = run_study(*state, "distillation", 120, "");
    assert_below(taught, "distilled.held_out_loss",
                 metric(taught, "from_labels.held_out_loss") - 0.2);
    assert_above(run_study(*state, "distillation", 1, ""), "distilled.held_out_loss", 3);
    const json_t *result = run_study(*state, "temperature", 10, "");
    assert_above(result, "temperature_4.wrong_share",
                 10 * metric(result, "temperature_1.wrong_share"));
    assert_near(metric(result, "temperature_4.reranked_share"), 0, 0);
}

static void perplexity_depends_on_the_tokens(void **state) {
    const json_t *result = run_study(*state, "tokenisers", 8, "");
    assert_near(metric(result, "words.letter_loss"), log(metric(result, "words.perplexity")) / 2,
                1e-5);
    assert_above(result, "foreign_ids.perplexity", 5 * metric(result, "words.perplexity"));
}

static void a_sliding_window_helps_only_where_context_does(void **state) {
    const json_t *far = run_study(*state, "windows", 60, ",\"reach\":2");
    assert_below(far, "sliding.perplexity", 0.95 * metric(far, "separate.perplexity"));
    assert_near(metric(far, "sliding.scored_tokens"), metric(far, "separate.scored_tokens"), 0);
    const json_t *near = run_study(*state, "windows", 16, easy);
    assert_near(metric(near, "sliding.perplexity") / metric(near, "separate.perplexity"), 1, 0.03);
}

static void a_second_softmax_keeps_the_loss_up(void **state) {
    const json_t *result = run_study(*state, "loop", 40, "");
    assert_below(result, "raw_logits.train_loss", 0.1);
    assert_between(metric(result, "softmax_first.train_loss"), log(1 + 9 / M_E), 1.6);
    assert_between(metric(result, "sigmoid_first.train_loss"), log(1 + 9 / M_E), 1.7);
    assert_near(metric(result, "batch_softmax.right_share"), 1, 0.1);
}

static void only_evaluation_mode_stops_dropout(void **state) {
    const json_t *result = run_study(*state, "dropout", 1, "");
    assert_above(result, "frozen.repeat_change", 0.1);
    assert_near(metric(result, "evaluation_mode.repeat_change"), 0, 0);
}

static void the_seed_decides_the_numbers_and_the_threads_do_not(void **state) {
    LabRun run = plan_run(*state, &transformer_lab, "{\"study\":\"loop\",\"steps\":4}");
    const json_t *on_two_threads = run_lab(*state, run);
    run.threads = 1;
    assert_true(json_equal(run_lab(*state, run), on_two_threads));
    run.seeds.items[0] = 2;
    assert_true(metric(run_lab(*state, run), "raw_logits.train_loss") !=
                metric(on_two_threads, "raw_logits.train_loss"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_best_loss_is_what_the_languages_own_chances_give),
        TEST(a_decoder_needs_its_mask_and_its_positions),
        TEST(positions_do_not_matter_when_the_last_token_is_all_that_does),
        TEST(only_a_wide_head_needs_its_scores_scaled),
        TEST(only_a_deep_model_needs_pre_norm),
        TEST(a_score_of_zero_is_no_mask),
        TEST(only_attention_carries_a_token_to_another),
        TEST(only_layer_norm_centres),
        TEST(order_comes_from_positions_and_rope_gives_only_offsets),
        TEST(sizes_are_those_of_the_formulas),
        TEST(padding_and_packing_leak_until_they_are_masked),
        TEST(what_has_no_label_is_not_learned),
        TEST(an_adapter_starts_as_nothing_and_learns_if_one_factor_is_not_zero),
        TEST(an_adapter_forgets_until_it_is_switched_off_and_merges_exactly),
        TEST(a_lower_rate_spares_pretrained_features),
        TEST(a_student_learns_from_a_teacher_that_knows_something),
        TEST(perplexity_depends_on_the_tokens),
        TEST(a_sliding_window_helps_only_where_context_does),
        TEST(a_second_softmax_keeps_the_loss_up),
        TEST(only_evaluation_mode_stops_dropout),
        TEST(the_seed_decides_the_numbers_and_the_threads_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

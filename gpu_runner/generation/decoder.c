#include "gpu_runner/generation/decoder.h"

#include <math.h>
#include <string.h>

struct Decoder {
    KvCache *cache;
    size_t vocabulary;
    Phrase cached;
    float *logits; /* a row for each cached token */
};

static bool same_tokens(const uint32_t *a, const uint32_t *b, size_t count) {
    return memcmp(a, b, count * sizeof *a) == 0;
}

bool phrase_equal(const Phrase *a, const Phrase *b) {
    return a->count == b->count && same_tokens(a->tokens, b->tokens, a->count);
}

bool phrases_contain(const Phrases *phrases, const Phrase *phrase) {
    LIST_EACH (other, *phrases) {
        if (phrase_equal(other, phrase)) {
            return true;
        }
    }
    return false;
}

size_t phrase_occurrences(const Phrase *phrase, const uint32_t *run, size_t length) {
    size_t found = 0;
    for (size_t start = 0; start + length <= phrase->count; start++) {
        found += same_tokens(phrase->tokens + start, run, length);
    }
    return found;
}

Decoder *decoder_create(Transformer *model) {
    KvCacheShape shape = {.pages = 1,
                          .page_tokens = PHRASE_MAX_TOKENS,
                          .max_step_tokens = PHRASE_MAX_TOKENS,
                          .max_chunks = 1};
    size_t vocabulary = model->config.vocabulary;
    Decoder *decoder = ARENA_NEW(model->arena, Decoder);
    *decoder = (Decoder){.cache = kv_cache_create(model, shape),
                         .vocabulary = vocabulary,
                         .logits = ARENA_ARRAY(model->arena, float, vocabulary *PHRASE_MAX_TOKENS)};
    return decoder;
}

const float *decoder_logits(Decoder *decoder, const Phrase *text) {
    size_t kept = 0;
    while (kept < text->count && kept < decoder->cached.count &&
           text->tokens[kept] == decoder->cached.tokens[kept]) {
        kept++;
    }
    if (kept < text->count) {
        const uint32_t page = 0;
        Chunk chunk = {.tokens = text->tokens + kept,
                       .count = text->count - kept,
                       .cached = kept,
                       .pages = &page,
                       .logit_rows = text->count - kept};
        kv_cache_step(decoder->cache, &chunk, 1, decoder->logits + kept * decoder->vocabulary);
        decoder->cached = *text;
    }
    return decoder->logits + (text->count - 1) * decoder->vocabulary;
}

static Phrase reply_in(const Phrase *text, size_t prompt_length) {
    Phrase reply = {.count = text->count - prompt_length};
    memcpy(reply.tokens, text->tokens + prompt_length, reply.count * sizeof *reply.tokens);
    return reply;
}

static void penalise_repeats(const Phrase *text, float penalty, size_t vocabulary, float *logits) {
    for (uint32_t token = 0; token < vocabulary; token++) {
        if (phrase_occurrences(text, &token, 1) > 0) {
            logits[token] = logits[token] > 0 ? logits[token] / penalty : logits[token] * penalty;
        }
    }
}

static void ban_repeats(const Phrase *text, size_t ngram, float *logits) {
    for (size_t start = 0; start + ngram <= text->count; start++) {
        if (same_tokens(text->tokens + start, text->tokens + text->count + 1 - ngram, ngram - 1)) {
            logits[text->tokens[start + ngram - 1]] = -INFINITY;
        }
    }
}

/* The rules act on the model's output. The model knows nothing of them. */
static void next_logits(Decoder *decoder, const Phrase *text, const Decoding *decoding,
                        float *logits) {
    memcpy(logits, decoder_logits(decoder, text), decoder->vocabulary * sizeof *logits);
    if (decoding->repetition_penalty > 0) {
        penalise_repeats(text, (float)decoding->repetition_penalty, decoder->vocabulary, logits);
    }
    if (decoding->banned_ngram > 0) {
        ban_repeats(text, decoding->banned_ngram, logits);
    }
}

static size_t longest_text(const Phrase *prompt, const Decoding *decoding) {
    size_t wanted = prompt->count + decoding->max_tokens;
    return decoding->max_tokens > 0 && wanted < PHRASE_MAX_TOKENS ? wanted : PHRASE_MAX_TOKENS;
}

typedef struct {
    Phrase text;
    double chance;
    bool ended;
} Beam;

typedef struct {
    Beam items[DECODER_MAX_BEAMS + 1]; /* the likeliest first, with room for one to drop off */
    size_t count;
} Beams;

static void keep_if_likely(Beams *beams, size_t width, const Beam *beam) {
    size_t place = beams->count;
    for (; place > 0 && beams->items[place - 1].chance < beam->chance; place--) {
        beams->items[place] = beams->items[place - 1];
    }
    beams->items[place] = *beam;
    beams->count += beams->count < width;
}

static void extend_beam(Decoder *decoder, const Beam *beam, const Decoding *decoding, Beams *next) {
    float logits[SAMPLER_MAX_VOCABULARY];
    double chances[SAMPLER_MAX_VOCABULARY];
    next_logits(decoder, &beam->text, decoding, logits);
    sampler_chances(logits, decoder->vocabulary, 1, chances);
    for (uint32_t token = 0; token < decoder->vocabulary; token++) {
        Beam longer = {beam->text, beam->chance * chances[token], token == TOKEN_END};
        if (!longer.ended) {
            longer.text.tokens[longer.text.count++] = token;
        }
        keep_if_likely(next, decoding->beams, &longer);
    }
}

static Phrase search(Decoder *decoder, const Phrase *prompt, const Decoding *decoding) {
    Beams beams = {.items = {{*prompt, 1, false}}, .count = 1};
    /* Going on can only lower a chance, so nothing overtakes a best beam that has ended. */
    while (!beams.items[0].ended && beams.items[0].text.count < longest_text(prompt, decoding)) {
        Beams next = {.count = 0};
        for (const Beam *beam = beams.items; beam < beams.items + beams.count; beam++) {
            if (beam->ended) {
                keep_if_likely(&next, decoding->beams, beam);
            } else {
                extend_beam(decoder, beam, decoding, &next);
            }
        }
        beams = next;
    }
    return reply_in(&beams.items[0].text, prompt->count);
}

Phrase decoder_reply(Decoder *decoder, const Phrase *prompt, const Decoding *decoding,
                     Generator *generator) {
    if (decoding->beams > 0) {
        return search(decoder, prompt, decoding);
    }
    Phrase text = *prompt;
    while (text.count < longest_text(prompt, decoding)) {
        float logits[SAMPLER_MAX_VOCABULARY];
        next_logits(decoder, &text, decoding, logits);
        uint32_t token = sampler_pick(&decoding->sampler, logits, decoder->vocabulary, generator);
        if (token == TOKEN_END) {
            break;
        }
        text.tokens[text.count++] = token;
    }
    return reply_in(&text, prompt->count);
}

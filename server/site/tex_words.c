#include "server/site/tex_words.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/base/text.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* More than any title shows. It bounds the depth of the recursion. */
enum {
    MOST_CHARACTERS = 500
};

/* Each table is a run of " name:text", and ends in a space. */
static const char symbols[] =
    " alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ kappa:κ lambda:λ"
    " mu:μ nu:ν xi:ξ pi:π rho:ρ sigma:σ tau:τ phi:φ varphi:φ chi:χ psi:ψ omega:ω Gamma:Γ Delta:Δ"
    " Theta:Θ Lambda:Λ Pi:Π Sigma:Σ Phi:Φ Psi:Ψ Omega:Ω sum:∑ prod:∏ int:∫ partial:∂ nabla:∇"
    " infty:∞ ell:ℓ top:T prime:′ dots:… ldots:… cdots:… lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉"
    " langle:⟨ rangle:⟩ lvert:| rvert:| lVert:‖ rVert:‖ |:‖ \\:; !: ";
/* These get a space on each side. */
static const char operators[] =
    " times:× cdot:· div:÷ pm:± odot:⊙ otimes:⊗ circ:∘ le:≤ leq:≤ ge:≥ geq:≥ lt:< gt:> ne:≠ neq:≠"
    " ll:≪ gg:≫ approx:≈ sim:~ propto:∝ in:∈ mid:| to:→ rightarrow:→ leftarrow:← Rightarrow:⇒"
    " quad: qquad: ,: ;: ";
static const char accents[] = " hat:\u0302 bar:\u0304 tilde:\u0303 dot:\u0307 vec:\u20d7 ";
static const char superscripts[] = " 0:⁰ 1:¹ 2:² 3:³ 4:⁴ 5:⁵ 6:⁶ 7:⁷ 8:⁸ 9:⁹ +:⁺ -:⁻ n:ⁿ T:ᵀ ";
static const char subscripts[] = " 0:₀ 1:₁ 2:₂ 3:₃ 4:₄ 5:₅ 6:₆ 7:₇ 8:₈ 9:₉ ";

/* How the commands begin that change only how the rest looks. */
static const char *const styles[] = {"text",       "math",         "big",          "Big",
                                     "boldsymbol", "operatorname", "displaystyle", "limits"};

typedef struct {
    Arena *arena;
    const char *at;
} Reader;

static const char *read_item(Reader *reader);

static const char *look_up(Arena *arena, const char *table, const char *name) {
    const char *entry = strstr(table, arena_printf(arena, " %s:", name));
    if (entry == NULL) {
        return NULL;
    }
    const char *text = entry + strlen(name) + 2;
    return arena_printf(arena, "%.*s", (int)strcspn(text, " "), text);
}

static const char *after_character(const char *text) {
    text += *text != '\0';
    while (((unsigned char)*text & 0xc0U) == 0x80) {
        text++;
    }
    return text;
}

/* Keeps one space of a run, and none at either end, inside a bracket or before a comma. */
static const char *tidy(Arena *arena, const char *words) {
    char *kept = arena_alloc(arena, strlen(words) + 1, 1);
    size_t used = 0;
    for (; *words != '\0'; words++) {
        bool is_spare = used == 0 || kept[used - 1] == '(' || strchr(" ),", words[1]) != NULL;
        if (*words != ' ' || !is_spare) {
            kept[used++] = *words;
        }
    }
    return kept;
}

/* In brackets, unless it is one number or one name. */
static const char *as_term(Arena *arena, const char *words) {
    const char *end = words;
    while ((unsigned char)*end >= 0x80 || strspn(end, LETTERS "_") > 0) {
        end++;
    }
    bool is_one = *end == '\0' || words[strspn(words, "0123456789.")] == '\0';
    return is_one ? words : arena_printf(arena, "(%s)", words);
}

static const char *as_script(Arena *arena, char mark, const char *words) {
    const char *small = "";
    for (const char *at = words; *at != '\0'; at++) {
        const char *one =
            look_up(arena, mark == '^' ? superscripts : subscripts, (char[]){*at, '\0'});
        if (one == NULL) {
            return arena_printf(arena, "%c%s", mark, as_term(arena, words));
        }
        small = arena_printf(arena, "%s%s", small, one);
    }
    return small;
}

static const char *read_until(Reader *reader, char end) {
    Buffer words = {0};
    while (*reader->at != '\0' && *reader->at != end) {
        buffer_append(&words, read_item(reader));
    }
    reader->at = after_character(reader->at);
    return buffer_finish(&words, reader->arena);
}

static const char *read_argument(Reader *reader) {
    reader->at += strspn(reader->at, " ");
    return tidy(reader->arena, read_item(reader));
}

static const char *read_root(Reader *reader) {
    Arena *arena = reader->arena;
    const char *degree = "";
    if (*reader->at == '[') {
        reader->at++;
        degree = as_script(arena, '^', tidy(arena, read_until(reader, ']')));
    }
    return arena_printf(arena, "%s√%s ", degree, as_term(arena, read_argument(reader)));
}

static bool is_style(const char *name) {
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (text_starts_with(name, styles[i])) {
            return true;
        }
    }
    return text_equal(name, "left") || text_equal(name, "right");
}

static const char *read_command(Reader *reader, const char *name) {
    Arena *arena = reader->arena;
    const char *symbol = look_up(arena, symbols, name);
    if (symbol != NULL) {
        return symbol;
    }
    const char *sign = look_up(arena, operators, name);
    if (sign != NULL) {
        return arena_printf(arena, " %s ", sign);
    }
    const char *accent = look_up(arena, accents, name);
    if (accent != NULL) {
        return arena_printf(arena, "%s%s", read_argument(reader), accent);
    }
    if (text_ends_with(name, "frac")) {
        const char *above = as_term(arena, read_argument(reader));
        return arena_printf(arena, " %s/%s ", above, as_term(arena, read_argument(reader)));
    }
    if (text_equal(name, "binom")) {
        const char *above = read_argument(reader);
        return arena_printf(arena, " C(%s, %s)", above, read_argument(reader));
    }
    if (text_equal(name, "sqrt")) {
        return read_root(reader);
    }
    if (text_equal(name, "begin") || text_equal(name, "end")) {
        read_argument(reader);
        return " ";
    }
    if (is_style(name)) {
        return "";
    }
    /* Such as \log, or the sign in \%. */
    const char *gap = strspn(reader->at, "_^(") > 0 ? "" : " ";
    return strspn(name, LETTERS) > 0 ? arena_printf(arena, " %s%s", name, gap) : name;
}

static const char *read_item(Reader *reader) {
    bool is_command = *reader->at == '\\';
    const char *start = reader->at + is_command;
    size_t letters = is_command ? strspn(start, LETTERS) : 0;
    reader->at = letters > 0 ? start + letters : after_character(start);
    const char *token = arena_printf(reader->arena, "%.*s", (int)(reader->at - start), start);
    if (is_command) {
        return read_command(reader, token);
    }
    switch (*token) {
    case '{':
        return read_until(reader, '}');
    case '^':
    case '_':
        return as_script(reader->arena, *token, read_argument(reader));
    case '&':
    case '~':
        return " ";
    default:
        return token;
    }
}

const char *tex_in_words(Arena *arena, const char *tex) {
    const char *end = tex;
    for (size_t i = 0; i < MOST_CHARACTERS; i++) {
        end = after_character(end);
    }
    char *start = arena_printf(arena, "%.*s", (int)(end - tex), tex);
    text_blank_controls(start, false);
    return tidy(arena, read_until(&(Reader){arena, start}, '\0'));
}

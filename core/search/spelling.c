#include "core/search/spelling.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/base/text.h"

typedef struct {
    const char *letters[2]; /* by Spelling */
    size_t least_before;    /* keeps "four" from "for", and "prise" from "prize" */
    /* What may follow, with commas around each: the word's end, or else the next letters. NULL
     * for anything. */
    const char *endings;
} Rule;

static const Rule rules[] = {
    {{"is", "iz"}, 3, ",,e,a,i,"},
    {{"lys", "lyz"}, 3, ",,e,a,i,"},
    {{"our", "or"}, 3, NULL},
    {{"ou", "or"}, 3, ",,"},
    {{"tre", "ter"}, 2, ",,s,"},
    {{"tr", "ter"}, 2, ",,ed,ing,"},
    {{"bre", "ber"}, 2, ",,s,"},
    {{"ell", "el"}, 2, ",ed,er,ing,"},
    {{"ell", "el"}, 3, ",,"},
    {{"logue", "log"}, 3, ",,s,"},
    {{"logu", "log"}, 3, ",,ed,ing,"},
    {{"fenc", "fens"}, 2, NULL},
    {{"gramme", "gram"}, 0, ",,s,"},
    {{"dgement", "dgment"}, 2, NULL},
    {{"aemi", "emi"}, 2, NULL},
    {{"aesth", "esth"}, 0, NULL},
    {{"haemo", "hemo"}, 0, NULL},
    {{"paed", "ped"}, 0, ",i,"},
    {{"ageing", "aging"}, 0, NULL},
    {{"aluminium", "aluminum"}, 0, NULL},
    {{"artef", "artif"}, 0, ",a,"},
    {{"grey", "gray"}, 0, NULL},
    {{"learnt", "learned"}, 0, NULL},
    {{"licenc", "licens"}, 0, NULL},
    {{"manoeuvre", "maneuver"}, 0, NULL},
    {{"mould", "mold"}, 0, NULL},
    {{"odour", "odor"}, 0, NULL},
    {{"practis", "practic"}, 0, ",,e,i,"},
    {{"sceptic", "skeptic"}, 0, NULL},
    {{"sulph", "sulf"}, 0, NULL},
};

static bool may_follow(const char *rest, const char *endings) {
    if (endings == NULL) {
        return true;
    }
    for (const char *ending = endings + 1; *ending != '\0'; ending = strchr(ending, ',') + 1) {
        size_t length = strcspn(ending, ",");
        if (length == 0 ? strcspn(rest, " ") == 0 : strncmp(rest, ending, length) == 0) {
            return true;
        }
    }
    return false;
}

static const Rule *find_rule(const char *at, size_t before, Spelling from) {
    for (const Rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
        const char *letters = rule->letters[from];
        if (before >= rule->least_before && text_starts_with(at, letters) &&
            may_follow(at + strlen(letters), rule->endings)) {
            return rule;
        }
    }
    return NULL;
}

const char *spelling_convert(Arena *arena, const char *words, Spelling to) {
    Spelling from = to == SPELLING_BRITISH ? SPELLING_AMERICAN : SPELLING_BRITISH;
    Buffer converted = {0};
    const char *word = words;
    for (const char *at = words; *at != '\0';) {
        const Rule *rule = find_rule(at, (size_t)(at - word), from);
        if (rule != NULL) {
            buffer_append(&converted, rule->letters[to]);
            at += strlen(rule->letters[from]);
        } else {
            word = *at == ' ' ? at + 1 : word;
            buffer_append_bytes(&converted, at++, 1);
        }
    }
    return buffer_finish(&converted, arena);
}

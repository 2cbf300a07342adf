#include "core/formats/anki/anki.h"

#include <ctype.h>
#include <string.h>

#include "core/bank/images.h"
#include "core/bank/markup.h"
#include "core/base/text.h"
#include "core/formats/image_export.h"
#include "core/formats/losses.h"

/* With a note's id in the first column, importing again updates the note and keeps its reviews. */
#define HEADER                                                                                     \
    "#separator:tab\n#html:true\n#notetype:Basic\n#columns:Id\tFront\tBack\tTags\n"                \
    "#guid column:1\n#tags column:4\n"

#define PLAIN_CLASS "<p class=\"plain\""
#define IMAGE_SOURCE "<img src=\""

typedef struct {
    Arena *arena;
    const Bank *bank;
    Markup markup;
    Buffer *output;
} Card;

/* The image that the site serves at the address which starts at `address`, or NULL. */
static const Image *find_image(const Card *card, const char *address) {
    const char *whole = arena_copy_bytes(card->arena, address, strcspn(address, "\""));
    const char *slash = strrchr(whole, '/');
    return slash != NULL ? images_find(card->bank, slash + 1) : NULL;
}

/* Writes HTML into a quoted field, on one line. A card has neither our style sheet nor our server,
 * so it carries its own spacing and images. */
static void write_html(const Card *card, const char *html) {
    while (*html != '\0') {
        size_t run = strcspn(html, "<\"\t\r\n");
        const Image *image = text_starts_with(html, IMAGE_SOURCE)
                                 ? find_image(card, html + strlen(IMAGE_SOURCE))
                                 : NULL;
        if (run > 0) {
            buffer_append_bytes(card->output, html, run);
            html += run;
        } else if (image != NULL) {
            buffer_printf(card->output, "<img src=\"\"%s", image_data_uri(card->arena, image));
            html += strlen(IMAGE_SOURCE) + strcspn(html + strlen(IMAGE_SOURCE), "\"");
        } else if (text_starts_with(html, PLAIN_CLASS)) {
            buffer_append(card->output, "<p style='white-space:pre-wrap'");
            html += strlen(PLAIN_CLASS);
        } else if (*html == '<' || *html == '"') {
            buffer_append(card->output, *html++ == '<' ? "<" : "\"\"");
        } else {
            buffer_printf(card->output, "&#%d;", *html++);
        }
    }
}

static void write_text(const Card *card, const char *before, const char *text) {
    if (text != NULL) {
        buffer_append(card->output, before);
        write_html(card, text_trim(card->arena, markup_render(card->arena, card->markup, text)));
    }
}

static void write_front(const Card *card, const Question *question) {
    write_text(card, "", question->stem);
    if (question->kind == KIND_MULTI) {
        buffer_printf(card->output, "<p><i>Choose %zu.</i></p>", question_choose(question));
    }
    buffer_append(card->output, "<ol type='A'>");
    LIST_EACH (option, question->options) {
        write_text(card, "<li>", option->text);
        buffer_append(card->output, "</li>");
    }
    buffer_append(card->output, "</ol>");
}

/* The keys, and each wrong option that has a reason, under the letters that the front gave them. */
static void write_back(const Card *card, const Question *question) {
    buffer_append(card->output, "<ol type='A'>");
    LIST_EACH (option, question->options) {
        if (option->correct || option->why != NULL) {
            buffer_printf(card->output, "<li value='%td'>", option - question->options.items + 1);
            write_text(card, option->correct ? "<b>✓ Correct</b>" : "✗ Wrong", option->text);
            write_text(card, "", option->why);
            buffer_append(card->output, "</li>");
        }
    }
    buffer_append(card->output, "</ol>");
    write_text(card, "", question->explanation);
    write_text(card, "<p><b>Trap</b></p>", question->trap);
}

/* Anki parts tags at white space, and nests them at "::". */
static void write_tags(Buffer *output, const Strings *tags, const char *slash) {
    LIST_EACH (tag, *tags) {
        buffer_append(output, output->data[output->length - 2] == '\t' ? "" : " ");
        for (const char *at = *tag; *at != '\0'; at++) {
            const char same[] = {*at, '\0'};
            buffer_append(output, isspace((unsigned char)*at) ? "_"
                                  : *at == '"'                ? "\"\""
                                  : *at == '/'                ? slash
                                                              : same);
        }
    }
}

static void write_anki(Arena *arena, const Bank *bank, Buffer *output, Diagnostics *diagnostics) {
    (void)arena;
    buffer_append(output, HEADER);
    LIST_EACH (question, bank->questions) {
        Card card = {arena_create(), bank, question->markup, output};
        buffer_printf(output, "assay-%s\t\"", question->id);
        write_front(&card, question);
        buffer_append(output, "\"\t\"");
        write_back(&card, question);
        buffer_append(output, "\"\t\"");
        write_tags(output, &question->topics, "::");
        write_tags(output, &question->tags, "/");
        buffer_append(output, "\"\n");
        arena_destroy(card.arena);
    }
    losses_report(bank, "Anki text",
                  KEEPS_IDS | KEEPS_TOPICS | KEEPS_TAGS | KEEPS_REASONS | KEEPS_EXPLANATIONS |
                      KEEPS_TRAPS | KEEPS_PINS | KEEPS_IMAGES,
                  diagnostics);
}

const Format format_anki = {
    .name = "anki",
    .title = "Anki text",
    .extension = "txt",
    .write = write_anki,
};

/* libxml2, held to what a question file needs. */
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <pthread.h>
#include <string.h>

#include "core/base/text.h"
#include "core/formats/xml.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError ParseError;
#else
typedef xmlError ParseError;
#endif

typedef struct {
    Arena *arena;
    const char *name;
    Diagnostics *diagnostics;
    const char *unread;
    size_t unread_length;
    XmlRecords records;
    size_t nodes;
    size_t held_nodes;
    size_t held_limit;
    size_t held_before_record;
    bool failed;
} Parse;

/* Only the first problem is reported: the rest follow from it. */
static void fail(Parse *parse, int line, const char *message) {
    if (!parse->failed) {
        diagnostics_error(parse->diagnostics, (Location){parse->name, line > 0 ? line : 1}, "%s",
                          message);
    }
    parse->failed = true;
}

static void refuse(xmlParserCtxt *parser, const char *message) {
    fail(parser->_private, xmlSAX2GetLineNumber(parser), message);
    xmlStopParser(parser);
}

static void on_error(void *context, ParseError *error) {
    xmlParserCtxt *parser = context;
    Parse *parse = parser->_private;
    if (error->level == XML_ERR_FATAL) {
        /* libxml2 reads on without calling the guards here, so its own must hold again. */
        parser->options &= ~XML_PARSE_HUGE;
    }
    if (parse->failed) {
        return;
    }
    const char *cause = error->message != NULL ? error->message : "unknown error";
    if (error->level == XML_ERR_FATAL || error->code == XML_WAR_UNDECLARED_ENTITY) {
        fail(parse, error->line,
             arena_printf(parse->arena, "this is not well-formed XML: %.*s",
                          (int)strcspn(cause, "\n"), cause));
    }
}

/* Declarations can only stand between a DOCTYPE's brackets, so none is ever read. */
static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name;
    (void)public_id;
    (void)system_id;
    xmlParserCtxt *parser = context;
    if (*parser->input->cur == '[') {
        refuse(parser, "this XML declares entities or other rules in its DOCTYPE, which Assay "
                       "refuses because they can read other files or fill the memory; remove the "
                       "DOCTYPE");
    }
}

static void on_element(void *context, const xmlChar *name, const xmlChar *prefix,
                       const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                       int attribute_count, int defaulted_count, const xmlChar **attributes) {
    xmlParserCtxt *parser = context;
    Parse *parse = parser->_private;
    if (parser->nodeNr == parse->records.depth) {
        parse->held_before_record = parse->held_nodes;
    }
    size_t added = 1 + (size_t)attribute_count + (size_t)namespace_count;
    parse->nodes += added;
    parse->held_nodes += added;
    if (parse->failed) {
        xmlStopParser(parser);
    } else if (parser->nodeNr >= XML_LIMIT_DEPTH) {
        refuse(parser, arena_printf(parse->arena, "this XML is nested deeper than the limit of %d",
                                    XML_LIMIT_DEPTH));
    } else if (parse->nodes > XML_LIMIT_NODES || parse->held_nodes > parse->held_limit) {
        refuse(parser,
               arena_printf(parse->arena,
                            "this XML has more than the limit of %zu elements and "
                            "attributes; split it",
                            parse->nodes > XML_LIMIT_NODES ? XML_LIMIT_NODES : parse->held_limit));
    } else {
        xmlSAX2StartElementNs(parser, name, prefix, uri, namespace_count, namespaces,
                              attribute_count, defaulted_count, attributes);
        if (parser->node != NULL) {
            /* libxml2's own field stops at 65535. */
            int line = xmlSAX2GetLineNumber(parser);
            memcpy(&parser->node->_private, &line, sizeof line);
        }
    }
}

static void drop_node(xmlNode *node) {
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

static void on_element_end(void *context, const xmlChar *name, const xmlChar *prefix,
                           const xmlChar *uri) {
    xmlParserCtxt *parser = context;
    Parse *parse = parser->_private;
    const XmlRecords *records = &parse->records;
    xmlNode *element = parser->node;
    xmlSAX2EndElementNs(parser, name, prefix, uri);
    if (parse->failed || records->name == NULL || parser->nodeNr != records->depth ||
        !xml_is(element, records->name)) {
        return;
    }
    records->take(element, records->context);
    /* libxml2 would add later text to this, by lengths that it remembers of another node. */
    if (element->prev != NULL && element->prev->type == XML_TEXT_NODE) {
        drop_node(element->prev);
    }
    drop_node(element);
    parse->held_nodes = parse->held_before_record;
}

int xml_line(const xmlNode *element) {
    int line = 0;
    if (element != NULL) {
        memcpy(&line, &element->_private, sizeof line);
    }
    return line;
}

/* libxml2 compares each attribute with all before it, so they are counted before it sees them.
 * Gives the line of a tag with too many, or 0. */
static int find_crowded_tag(const InputFile *file) {
    int line = 1;
    int attributes = 0;
    bool in_tag = false;
    char quote = '\0';
    for (const char *at = file->bytes; at < file->bytes + file->length; at++) {
        line += *at == '\n';
        if (*at == '<') {
            in_tag = at[1] != '!' && at[1] != ' ';
            attributes = 0;
            quote = '\0';
        } else if (quote != '\0') {
            quote = (char)(*at == quote ? '\0' : quote);
        } else if (*at == '>') {
            in_tag = false;
        } else if (in_tag && (*at == '"' || *at == '\'')) {
            quote = *at;
            if (++attributes > XML_LIMIT_ATTRIBUTES) {
                return line;
            }
        }
    }
    return 0;
}

static void free_document(void *document) {
    xmlFreeDoc(document);
}

/* Given the text at once, libxml2 would copy all of it. */
static int read_piece(void *context, char *piece, int size) {
    Parse *parse = context;
    size_t length = parse->unread_length < (size_t)size ? parse->unread_length : (size_t)size;
    memcpy(piece, parse->unread, length);
    parse->unread += length;
    parse->unread_length -= length;
    return (int)length;
}

static const xmlNode *parse_file(Arena *arena, const InputFile *file, XmlRecords records,
                                 size_t held_limit, Diagnostics *diagnostics) {
    static pthread_once_t initialised = PTHREAD_ONCE_INIT;
    pthread_once(&initialised, xmlInitParser);

    Parse parse = {.arena = arena,
                   .name = file->name,
                   .diagnostics = diagnostics,
                   .unread = file->bytes,
                   .unread_length = file->length,
                   .records = records,
                   .held_limit = held_limit};
    int crowded = find_crowded_tag(file);
    if (crowded != 0) {
        fail(&parse, crowded,
             arena_printf(arena, "this tag has more than the limit of %d attributes",
                          XML_LIMIT_ATTRIBUTES));
        return NULL;
    }
    xmlParserCtxt *parser = memory_require(xmlNewParserCtxt());
    parser->_private = &parse;
    parser->sax->serror = on_error;
    parser->sax->internalSubset = on_doctype;
    parser->sax->externalSubset = NULL;
    parser->sax->startElementNs = on_element;
    parser->sax->endElementNs = on_element_end;
    parser->sax->comment = NULL;
    parser->sax->processingInstruction = NULL;
    /* HUGE admits a large inline image; the limits above stand in for those that it lifts. */
    int options = XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE |
                  XML_PARSE_COMPACT;
    xmlDoc *document = xmlCtxtReadIO(parser, read_piece, NULL, &parse, NULL, NULL, options);
    xmlFreeParserCtxt(parser);
    const xmlNode *root = NULL;
    if (document != NULL) {
        arena_defer(arena, free_document, document);
        root = xmlDocGetRootElement(document);
    }
    if (root == NULL) {
        fail(&parse, 1, "this is not well-formed XML");
    }
    return parse.failed ? NULL : root;
}

const xmlNode *xml_parse(Arena *arena, const InputFile *file, Diagnostics *diagnostics) {
    return parse_file(arena, file, (XmlRecords){0}, XML_LIMIT_NODES, diagnostics);
}

const xmlNode *xml_parse_records(Arena *arena, const InputFile *file, XmlRecords records,
                                 Diagnostics *diagnostics) {
    return parse_file(arena, file, records, XML_LIMIT_HELD_NODES, diagnostics);
}

/* Past white space, declarations and comments. NULL if one is never closed. */
static const char *skip_prolog(const char *at) {
    while (at != NULL) {
        at += strspn(at, " \t\r\n");
        if (!text_starts_with(at, "<?") && !text_starts_with(at, "<!") && *at != ']') {
            break;
        }
        if (text_starts_with(at, "<!--")) {
            at = strstr(at, "-->");
            at = at != NULL ? at + strlen("-->") : NULL;
        } else {
            /* Stopping at '[' steps into a DOCTYPE, whose declarations are skipped in turn. */
            while (at != NULL && *at != '\0' && *at != '>' && *at != '[') {
                at = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : at;
                at = at != NULL ? at + 1 : NULL;
            }
            at = at != NULL && *at != '\0' ? at + 1 : NULL;
        }
        if (at != NULL && at[strspn(at, " \t\r\n")] == '%') {
            at = strchr(at, ';');
            at = at != NULL ? at + 1 : NULL;
        }
    }
    return at;
}

bool xml_root_is(const char *text, const char *name) {
    const char *at = skip_prolog(text);
    if (at == NULL || *at != '<') {
        return false;
    }
    at++;
    size_t length = strcspn(at, " \t\r\n/>:");
    if (at[length] == ':') {
        at += length + 1;
        length = strcspn(at, " \t\r\n/>");
    }
    return length == strlen(name) && strncmp(at, name, length) == 0;
}

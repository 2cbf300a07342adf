#include "core/formats/xml_events.h"

#include <pthread.h>
#include <string.h>

#include "core/formats/xml.h"

/* Given the text at once, libxml2 would copy all of it. */
static int read_piece(void *context, char *piece, int size) {
    XmlEvents *events = context;
    int length = events->end - events->unread < size ? (int)(events->end - events->unread) : size;
    memcpy(piece, events->unread, (size_t)length);
    events->unread += length;
    return length;
}

void xml_events_read(XmlEvents *events, xmlSAXHandler handler, void *context, int options) {
    static pthread_once_t initialised = PTHREAD_ONCE_INIT;
    pthread_once(&initialised, xmlInitParser);
    handler.initialized = XML_SAX2_MAGIC;
    events->unread = events->start;
    events->parser = memory_require(
        xmlCreateIOParserCtxt(&handler, context, read_piece, NULL, events, XML_CHAR_ENCODING_NONE));
    /* HUGE admits a large inline image; the limits of xml.h stand in for those that it lifts. */
    xmlCtxtUseOptions(events->parser,
                      options | XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
    xmlParseDocument(events->parser);
    xmlFreeParserCtxt(events->parser);
}

/* libxml2 also takes brackets that stand just after the DOCTYPE, as in `<!DOCTYPE a>[`. */
bool xml_events_declarations_follow(const XmlEvents *events) {
    long offset = xmlByteConsumed(events->parser);
    if (offset < 0 || offset >= events->end - events->start) {
        return false;
    }
    return events->start[offset] == '[' || events->start[offset + 1] == '[';
}

/* Before 2.12, libxml2 compares each attribute with all before it and only then calls a handler.
 * No option bounds that work, so the quoted values in each tag are counted here first. */
const char *xml_events_safe_end(const char *text) {
    const char *at = text;
    while (*(at = strchrnul(at, '<')) != '\0') {
        at++;
        bool is_tag = *at != '!' && *at != ' ';
        for (int values = 1; is_tag; values++) {
            at += strcspn(at, "<>\"'");
            if (*at != '"' && *at != '\'') {
                break;
            }
            if (values > XML_LIMIT_ATTRIBUTES) {
                return at;
            }
            at += 1 + strcspn(at + 1, *at == '"' ? "<\"" : "<'");
            is_tag = *at != '<' && *at != '\0';
            at += is_tag; /* past the closing quote */
        }
    }
    return at;
}

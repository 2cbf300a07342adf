/* Lets a page say that a link is spent before its holder has filled in a form. */
#include "core/base/text.h"
#include "server/accounts/invitations.h"
#include "server/accounts/routes.h"
#include "server/accounts/tokens.h"
#include "server/http/request.h"

static Reply check_link(Request *request) {
    const char *link = input_text(request, "link");
    bool is_usable = text_equal(input_text(request, "kind"), "invitation")
                         ? invitation_is_open(request->db, link)
                         : token_find_link(request->db, TOKEN_RESET, link) != NULL;
    return reply_json(request, 200, json_pack("{s:b}", "usable", is_usable));
}

static const Field check_fields[] = {
    {"kind", FIELD_TEXT, .required = true, .choices = CHOICES("invitation", "reset")},
    {"link", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 200},
    {0},
};

/* A POST, which keeps the secret out of addresses and so out of a proxy's log. */
const Route link_check_routes[] = {
    {"POST", "/api/v1/link-checks", VISITORS, check_link, .body = check_fields,
     .is_open_when_private = true},
    {0},
};

/* While a learner has a mock open, nothing that they can ask for may reveal its keys. */
#pragma once

#include "server/http/request.h"

/* SQL for whether a question is in an open mock of a user's, given SQL for the two ids. */
#define IN_OPEN_MOCK(user_id, question_id)                                                         \
    "exists (select from mocks open_mock join mock_items open_item"                                \
    "        on open_item.mock_id = open_mock.id and open_item.question_id = " question_id         \
    "        where open_mock.user_id = " user_id " and open_mock.finished_at is null)"

/* The ids of all such questions, which suits a statement that tests many. */
#define QUESTIONS_IN_OPEN_MOCKS(user_id)                                                           \
    "(select question_id from mocks join mock_items on mock_id = mocks.id"                         \
    " where user_id = " user_id " and finished_at is null) "

Reply secrecy_refusal(Request *request);

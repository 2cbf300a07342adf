/* Every route. Each table sits in the file of its handlers. */
#pragma once

#include "server/http/route.h"

extern const Route health_routes[];
extern const Route metrics_routes[];
extern const Route status_routes[];
extern const Route session_routes[];
extern const Route sign_up_routes[];
extern const Route saved_question_routes[];
extern const Route report_routes[];
extern const Route notice_routes[];
extern const Route credential_routes[];
extern const Route own_data_routes[];
extern const Route member_routes[];
extern const Route program_token_routes[];
extern const Route link_check_routes[];
extern const Route exam_routes[];
extern const Route set_routes[];
extern const Route question_routes[];
extern const Route catalogue_routes[];
extern const Route editing_routes[];
extern const Route preview_routes[];
extern const Route image_routes[];
extern const Route transfer_routes[];
extern const Route bank_export_routes[];
extern const Route exam_editing_routes[];
extern const Route set_editing_routes[];
extern const Route starter_routes[];
extern const Route answer_routes[];
extern const Route audit_routes[];
extern const Route mock_sitting_routes[];
extern const Route mock_view_routes[];
extern const Route mock_start_routes[];
extern const Route run_routes[];
extern const Route run_start_routes[];
extern const Route regrade_routes[];
extern const Route readiness_routes[];
extern const Route dashboard_routes[];
extern const Route plan_routes[];
extern const Route studied_exam_routes[];
extern const Route review_routes[];
extern const Route rebuild_routes[];
extern const Route lab_routes[];
extern const Route lab_result_routes[];
extern const Route recorded_routes[];
extern const Route lab_job_routes[];
extern const Route queue_admin_routes[];
extern const Route dispute_routes[];
extern const Route item_stats_routes[];
extern const Route set_stats_routes[];
extern const Route runner_routes[];
extern const Route related_routes[];
extern const Route invitation_routes[];

/* For browsers and search engines, and no part of the API. */
extern const Route question_page_routes[];
extern const Route list_page_routes[];
extern const Route sitemap_routes[];

/* The tables above, less the pages if the bank is private. NULL-terminated. */
const Route *const *routes_to_serve(Arena *arena);

/* Serves the front end on every other path. */
extern const Route front_end_route;

/* The method, path, roles and fields of each route of the API. A new reference. */
json_t *routes_to_json(Arena *arena);

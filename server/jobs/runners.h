/* Conditions on a row `r` of runners and a row `j` of lab_jobs, to be joined into statements. */
#pragma once

/* A runner is heard from every few seconds, whether it is waiting or working. */
#define RUNNER_IS_ONLINE "r.last_seen_at > now() - interval '15 seconds'"
#define RUNNER_IS_AVAILABLE RUNNER_IS_ONLINE " and not r.paused"

/* Of a row `p` of plug_in_labs. */
#define COPY_DIFFERS "not p.withdrawn and p.digest is distinct from r.digests ->> p.name"

// clang-format off
#define RUNNER_HAS_OTHER_COPY(lab)                                                                 \
    "exists (select from plug_in_labs p where p.name = " lab " and " COPY_DIFFERS ")"

#define RUNNER_CAN_DO_JOB                                                                          \
    "(r.labs ->> j.lab)::integer between j.least_version and j.lab_version"                        \
    " and (j.device = 'any' or r.backend = 'cuda') and not " RUNNER_HAS_OTHER_COPY("j.lab")

#define SOME_RUNNER(condition) "exists (select from runners r where " condition ")"

#define JOB_HAS_RUNNER SOME_RUNNER(RUNNER_IS_AVAILABLE " and " RUNNER_CAN_DO_JOB)

/* It waits for something that a site need not have, so it is no fault and is in nobody's way. */
#define JOB_IS_PARKED "(j.is_optional and j.state = 'queued' and not " JOB_HAS_RUNNER ")"

/* `waiting_because` in api/openapi.yaml. */
#define JOB_OBSTACLE                                                                               \
    "case when j.state <> 'queued' or " JOB_HAS_RUNNER " then null"                                \
    "  when j.lab in (select name from plug_in_labs where not withdrawn)"                          \
    "   and not " SOME_RUNNER(RUNNER_IS_ONLINE " and not " RUNNER_HAS_OTHER_COPY("j.lab"))         \
    "  then case when " SOME_RUNNER(RUNNER_IS_ONLINE " and r.labs ? j.lab")                        \
    "            then 'copy_differs' else 'not_installed' end"                                     \
    "  when j.device = 'gpu' then 'no_gpu' else 'no_runner' end"

/* The order in which jobs are claimed, as columns of the row with that alias. First come those that
 * learners are waiting for, in turn; then those whose questions they have seen, the latest first.
 * Other evidence gives way to learners' own runs, but only for a while, so that it cannot starve. */
#define JOB_ORDER(alias)                                                                           \
    "coalesce(case when " alias ".watched_at > now() - interval '12 seconds'"                      \
    "              then " alias ".awaited_at end, 'infinity'),"                                    \
    " coalesce(now() - " alias ".watched_at, '1000 years'),"                                       \
    " " alias ".turn_at + interval '30 minutes' * " alias ".for_evidence::integer"
// clang-format on

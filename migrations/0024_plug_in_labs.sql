-- Labs that are described by data: those that ship with Assay, and those that an admin publishes.

create table plug_in_labs (
    name        text primary key,
    digest      text not null,  -- of the description; a runner's copy must have the same
    description json not null,
    -- The row stays, so that a version never comes to mean something else to the results of it.
    withdrawn   boolean not null default false
);

alter table runners add digests jsonb not null default '{}';  -- of each plug-in in `labs`

alter table lab_jobs
    -- Its lab is a plug-in or requires a GPU, so a sound site may have no runner for it.
    add is_optional boolean not null default false,
    add watched_at  timestamptz;  -- when a learner last looked at it, or at its question
update lab_jobs set watched_at = awaited_at where state = 'queued' and awaited_at is not null;

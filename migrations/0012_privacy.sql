-- Whether the bank is private, suspended accounts, and deleted authors' names.

create table privacy (
    only_row   boolean primary key default true check (only_row),
    is_private boolean not null
);
-- The record is there only if this is an older backup, restored in place of a private bank.
insert into privacy (is_private)
select exists (select from audit_log where action = 'make_bank_private');

alter table users
    add suspended_at      timestamptz,
    add suspension_reason text not null default '';

-- A version's credits are the one part of its source that may change.
drop trigger never_changes on question_versions;
create trigger never_changes
    before update of version, option_ids, choose, experiment_id or delete
    on question_versions for each row execute function refuse_change();
create trigger only_credits_change
    before update of source on question_versions for each row
    when (old.source::jsonb - 'author' - 'reviewed_by'
          <> new.source::jsonb - 'author' - 'reviewed_by')
    execute function refuse_change();

-- A deleted account's name is known only where the editor signed it: in a version which that
-- account saved there, and which brought the name in. A credit that may be a file's stays.
do $$
declare
    signature text;
begin
    for signature in
        select distinct signed.name
        from questions q
        join question_versions v on v.question_id = q.id
        left join question_versions earlier
            on (earlier.question_id, earlier.version) = (q.id, v.version - 1),
        lateral (
            select v.source->>'author' where v.version = 1
            union all
            select v.source->>'reviewed_by'
            where v.version > 1
              and v.source->>'reviewed_by' is distinct from earlier.source->>'reviewed_by'
              and v.source->>'reviewed_on' = to_char(v.created_at, 'YYYY-MM-DD')
        ) as signed (name)
        where q.has_unseen_edit and not q.is_starter and v.version = q.latest_version
          and v.created_by is null and signed.name collate "C" ~ '^[A-Za-z0-9._+@-]{2,64}$'
          and not exists (select from users
                          where lower(username collate "C") = lower(signed.name collate "C"))
    loop
        update question_versions set
            source = replace(replace(source::text, ',"author":"' || signature || '"', ''),
                             ',"reviewed_by":"' || signature || '"', '')::json,
            analysis = replace(replace(analysis::text,
                ',"author":"' || signature || '"', ',"author":null'),
                ',"reviewed_by":"' || signature || '"', ',"reviewed_by":null')::json
        where strpos(source::text, '":"' || signature || '"') > 0;
    end loop;
end $$;

-- A search index that holds whole words and compounds beside stems, and tags compared by a key.

-- English stems with no stop words, since "warm up" and "all reduce" are half made of those.
create text search dictionary every_english_stem (template = snowball, language = english);
create text search configuration every_english_word (copy = english);
alter text search configuration every_english_word
    alter mapping replace english_stem with every_english_stem;

-- The stems in their order, for words and phrases. The words as written, since "optimiz" starts
-- "optimizer" but not its stem. And "all-reduce" once more as "allreduce".
create function search_vector(parts text[]) returns tsvector language plpgsql immutable as $$
declare
    letters constant text := '[^\s!-/:-@[-`{-~’‐‑–]+';  -- [:alnum:] would depend on the locale
    share integer := 50000;
    whole text;
    words text;
begin
    loop
        -- Under the collation "C", since a Turkish one would take the dot off an i.
        select lower(string_agg(left(part, share), ' ') collate "C") into whole
        from unnest(parts) as part;
        -- Leaves PostgreSQL no marks to read as a tag, a path or a host, as it would "<float>",
        -- "FP16/BF16" and "torch.compile". core/search/syntax.c parts a query alike.
        select concat(regexp_replace(whole, '[!-\-/:-@[-`{-~]|\.(?![0-9])', ' ', 'g'), ' ',
                      string_agg(regexp_replace(compound[1], '[-_''’‐‑–]|\.(?![0-9])', '', 'g'),
                                 ' '))
        into words
        from regexp_matches(whole, letters || '(?:[-_.''’‐‑–]' || letters || ')+', 'g') as compound
        where compound[1] !~ '[0-9][-_''’‐‑–][0-9]';  -- "2-4" is not "24"
        begin
            return to_tsvector('every_english_word', words) || strip(to_tsvector('simple', words));
        exception when program_limit_exceeded then
            share := share / 2;  -- a vector holds 1 MB, so each part gives only its start
        end;
    end loop;
end $$;

-- What "Mixed Precision" and "mixed-precision" have in common. Null for a blank.
create function tag_key(tag text) returns text language sql immutable
return nullif(regexp_replace(lower(lower(tag collate "C") collate "default"),
                             '[\s\u00a0]|(?<=\w)[-_](?=\w)', '', 'g'), '');

create function tag_keys(tags text[]) returns text[] language sql immutable
return array(select distinct key from unnest(tags) as tag, tag_key(tag) as key
             where key is not null order by key);

drop index questions_search_idx, questions_tags_idx;

update questions q set search = search_vector(
    (v.source->>'stem') || array(select o->>'text' from json_array_elements(v.source->'options') o)
    || q.tags)
from question_versions v where (v.question_id, v.version) = (q.id, q.version);

alter table questions add tag_keys text[] not null generated always as (tag_keys(tags)) stored;

create index on questions using gin (search);
create index on questions using gin (tag_keys);

create or replace function recount_questions() returns trigger language plpgsql as $$
begin
    delete from question_counts;
    insert into question_counts
        select filing, tag, count(*), count(experiment_id)
        from questions, lateral (select unnest(filings), '' union all select '/', unnest(tag_keys))
            as counted (filing, tag)
        where status = 'published' group by filing, tag;
    delete from pending_recount;
    return null;
end $$;
insert into pending_recount default values on conflict do nothing;

analyze questions;

-- What an author has removed, so that a later edition of the starter bank does not bring it back.
create table removed_parts (
    kind text not null check (kind in ('exam', 'domain', 'set')),
    slug text not null,  -- 'exam/domain' for a domain
    primary key (kind, slug)
);

-- Usernames are ASCII, and their case folds as ASCII's does, whatever the database's collation.
-- A Turkish one folds I to a dotless i, so it may have admitted both IVAN and ivan. Such accounts
-- all stay: each after the first is numbered as a namesake.

drop index users_by_name;

alter table users
    alter column username type text collate "C",
    add column namesake integer not null default 0;

update users set namesake = named.earlier
from (select id, row_number() over (partition by lower(username) order by id) - 1 as earlier
      from users where username is not null) as named
where named.id = users.id and named.earlier > 0;

create unique index users_by_name on users (lower(username), namesake);

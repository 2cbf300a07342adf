-- An account's export and its deletion look for the records that name it. A subject may be longer
-- than a B-tree allows.
create index on audit_log using hash (subject);

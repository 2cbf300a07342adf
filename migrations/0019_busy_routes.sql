-- Cheaper reads and answers.

-- An answer's reply is about 2 KB once it is packed. By default that is just enough to be moved to
-- another table, which costs two more rows and their index entries.
alter table idempotency_keys alter body set storage main;

export const graph = `
  CREATE TABLE entities (
    id TEXT PRIMARY KEY,
    label TEXT,
    types TEXT NOT NULL DEFAULT '[]' -- JSON
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE predicates (id TEXT PRIMARY KEY, label TEXT) STRICT, WITHOUT ROWID;

  CREATE TABLE provenance (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    import_id TEXT,
    written_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE statements (
    subject TEXT NOT NULL,
    predicate TEXT NOT NULL,
    object ANY NOT NULL, -- An entity's id as text, or a literal's key as a blob, which sorts after all text.
    refuted INTEGER NOT NULL,
    provenance TEXT NOT NULL, -- A JSON list of ids in the provenance table, oldest first.
    PRIMARY KEY (subject, predicate, object)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX statements_by_object ON statements (object, predicate, subject);
  CREATE INDEX statements_by_predicate ON statements (predicate, subject, object);

  CREATE TABLE episodes (
    key TEXT PRIMARY KEY, -- See store/episodes/keys.ts.
    subject TEXT NOT NULL,
    predicate TEXT NOT NULL,
    object ANY NOT NULL,
    start TEXT NOT NULL,
    finish TEXT,
    until INTEGER NOT NULL, -- Its last instant, in milliseconds since 1970.
    superseded INTEGER NOT NULL,
    provenance TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX episodes_by_subject ON episodes (subject, key);
  CREATE INDEX episodes_by_object ON episodes (object, key);
  CREATE INDEX episodes_by_subject_predicate ON episodes (subject, predicate, key);
  CREATE INDEX episodes_by_object_predicate ON episodes (object, predicate, key);
  CREATE INDEX episodes_by_predicate ON episodes (predicate, key);

  CREATE TABLE notes (
    digest TEXT PRIMARY KEY,
    shelf TEXT NOT NULL,
    rank REAL NOT NULL,
    tags TEXT NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX notes_by_rank ON notes (shelf, rank DESC, digest, tags);

  CREATE TABLE change_log (end_position INTEGER PRIMARY KEY, changes TEXT NOT NULL) STRICT;
`;

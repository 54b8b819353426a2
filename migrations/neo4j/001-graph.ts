export const graph = [
  'CREATE CONSTRAINT surmise_entity IF NOT EXISTS FOR (n:Entity) REQUIRE n.id IS UNIQUE',
  'CREATE CONSTRAINT surmise_literal IF NOT EXISTS FOR (n:Literal) REQUIRE n.digest IS UNIQUE',
  'CREATE CONSTRAINT surmise_predicate IF NOT EXISTS FOR (n:SurmisePredicate) REQUIRE n.id IS UNIQUE',
  'CREATE CONSTRAINT surmise_refutation IF NOT EXISTS FOR (n:SurmiseRefutation) REQUIRE n.digest IS UNIQUE',
  'CREATE INDEX surmise_refutation_subject IF NOT EXISTS FOR (n:SurmiseRefutation) ON (n.subject)',
  'CREATE INDEX surmise_refutation_object IF NOT EXISTS FOR (n:SurmiseRefutation) ON (n.object)',
  ...[[], ['subject'], ['object'], ['predicate'], ['subject', 'predicate'], ['object', 'predicate']].map(
    (parts) => {
      const properties = [...parts, 'key'];
      return `CREATE INDEX surmise_episode_${properties.join('_')} IF NOT EXISTS FOR (n:SurmiseEpisode) ON (n.${properties.join(', n.')})`;
    },
  ),
  'CREATE CONSTRAINT surmise_note IF NOT EXISTS FOR (n:SurmiseNote) REQUIRE n.digest IS UNIQUE',
  'CREATE INDEX surmise_note_rank IF NOT EXISTS FOR (n:SurmiseNote) ON (n.shelf, n.rank)',
  'CREATE CONSTRAINT surmise_changes IF NOT EXISTS FOR (n:SurmiseChanges) REQUIRE n.end IS UNIQUE',
  'CREATE CONSTRAINT surmise_state IF NOT EXISTS FOR (n:SurmiseState) REQUIRE n.name IS UNIQUE',
];

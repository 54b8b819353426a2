import { Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS } from '../../formats/choose-format.js';
import type { ImportOptions } from '../import-files.js';
import { EXIT_ROWS_REJECTED } from '../print-tally.js';

const collect = (file: string, earlier: string[] = []) => [...earlier, file];

function collectKind(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, column, kind] = /^(.+?)=(.+)$/s.exec(text) ?? [];
  if (!kind) throw new InvalidArgumentError('Give a column and a kind, such as doctor=entity.');
  return [...earlier, [column, kind]];
}

const ofEdges = (flags: string, description: string) => new Option(flags, description).conflicts('idColumn');

export const importCommand = new Command('import')
  .description('add facts, episodes, labels and types from tables, RDF or JSON Lines, plain or gzipped')
  .argument('[file...]', '*.nt, *.nq, *.ttl, *.jsonl, or else TSV or CSV; - for standard input')
  .addOption(new Option('--format <name>', "instead of going by the files' names").choices(FORMATS))
  .option('--labels <file>', 'a table of names of entities and predicates: id, label', collect)
  .option('--aliases <file>', 'a table of further names to search by: id, alias', collect)
  .option('--types <file>', 'a table of types of entities: id, type', collect)
  .option('--source <name>', "who gave the facts (default: the file's name)")
  .addOption(ofEdges('--refuted', 'the triples are known to be false'))
  .option('--dry-run', 'check and count, but write nothing')
  .option('--base <iri>', "for Turtle's relative IRIs (default: the file's URL)")
  .optionsGroup('Facts under other column names:')
  .addOption(ofEdges('--subject-column <name>', 'the column of subjects'))
  .addOption(ofEdges('--predicate-column <name>', 'the column of predicates'))
  .addOption(ofEdges('--object-column <name>', 'the column of objects that are entities'))
  .addOption(ofEdges('--value-column <name>', 'the column of objects that are values'))
  .addOption(ofEdges('--source-column <name>', 'the column of sources'))
  .addOption(ofEdges('--predicate <id>', 'the predicate of every row').conflicts('predicateColumn'))
  .optionsGroup('Episodes, which are facts with a time:')
  .addOption(
    new Option('--time-column <name>', 'the column of times').conflicts(['startColumn', 'endColumn']),
  )
  .option('--start-column <name>', 'the column of the starts of intervals')
  .option('--end-column <name>', 'the column of their ends')
  .addOption(
    new Option('--dates <order>', 'whether 03/04/2020 has the day or the month first').choices([
      'dmy',
      'mdy',
    ]),
  )
  .addOption(
    new Option('--timeless', 'ignore times, and import facts').conflicts([
      'timeColumn',
      'startColumn',
      'endColumn',
    ]),
  )
  .optionsGroup('One row for each entity:')
  .option('--id-column <name>', 'the column of ids; the other columns become facts')
  .option('--type <id>', 'the type of the entities')
  .option('--id-prefix <text>', 'goes before each id, such as patient/')
  .option('--column <name=kind>', 'what a column holds: entity, label, skip or a datatype', collectKind)
  .addHelpText(
    'after',
    `\nExits with ${EXIT_ROWS_REJECTED} if some rows were rejected; the others are imported.`,
  )
  .action(async (files: string[], options: ImportOptions) => {
    const { labels, aliases, types, idColumn, type, idPrefix, column, base } = options;
    if (files.length === 0 && !labels && !aliases && !types)
      throw new Error('Nothing to import. Give a file of facts, --labels, --aliases or --types');
    if ((idColumn ?? type ?? idPrefix ?? column) && !(idColumn && type))
      throw new Error('A table with one row for each entity needs both --id-column and --type');
    if (base !== undefined && !URL.canParse(base))
      throw new Error('--base must look like https://example.org/');
    const { importFiles } = await import('../import-files.js');
    const { rejected } = await importFiles(files, options);
    if (rejected > 0) process.exitCode = EXIT_ROWS_REJECTED;
  });

import { Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS } from '../../formats/choose-format.js';
import type { ImportOptions } from '../plan-import.js';
import { EXIT_ROWS_REJECTED } from '../print-tally.js';

const collect = (file: string, earlier: string[] = []) => [...earlier, file];

const collectPairs =
  (wanted: string) =>
  (text: string, earlier: [string, string][] = []): [string, string][] => {
    const [, column, value] = /^(.+?)=(.+)$/s.exec(text) ?? [];
    if (!value) throw new InvalidArgumentError(`Give a column and ${wanted}.`);
    return [...earlier, [column, value]];
  };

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
  .option(
    '--column <name=kind>',
    'what a column holds: entity, label, skip or a datatype',
    collectPairs('a kind, such as doctor=entity'),
  )
  .option(
    '--rename <name=predicate>',
    "a column's predicate, if not its name",
    collectPairs('a predicate, such as CODE=diagnosis'),
  )
  .optionsGroup('Visits and outcomes, with --id-column; --time-column dates the cells of each row:')
  .option(
    '--when <name=time>',
    'what dates a column instead: another column, always or day-zero',
    collectPairs('a time, such as status=futime or sex=always'),
  )
  .option('--day-zero <date|column>', 'the times count days from this date')
  .addHelpText(
    'after',
    `\nExits with ${EXIT_ROWS_REJECTED} if some rows were rejected; the others are imported.`,
  )
  .action(async (files: string[], options: ImportOptions) => {
    const { labels, aliases, types, idColumn, type, idPrefix, column, rename, when, dayZero, base } = options;
    if (files.length === 0 && !labels && !aliases && !types)
      throw new Error('Nothing to import. Give a file of facts, --labels, --aliases or --types');
    if ((idColumn ?? type ?? idPrefix ?? column ?? rename ?? when ?? dayZero) && !(idColumn && type))
      throw new Error('A table with one row for each entity needs both --id-column and --type');
    if (base !== undefined && !URL.canParse(base))
      throw new Error('--base must look like https://example.org/');
    const { importFiles } = await import('../import-files.js');
    const { rejected } = await importFiles(files, options);
    if (rejected > 0) process.exitCode = EXIT_ROWS_REJECTED;
  });

import { z } from 'zod';

/** The environment variables as Markdown, from the schema that validates them. */
export function settingsReference(schema: z.ZodObject): string {
  const { properties = {} } = z.toJSONSchema(schema, { io: 'input' });
  const rows = Object.entries(properties as Record<string, z.core.JSONSchema.JSONSchema>).map(
    ([name, { description, default: fallback, enum: choices }]) => {
      if (!description) throw new Error(`The setting ${name} needs a description.`);
      const meaning = choices ? `${description} One of ${choices.map(code).join(', ')}.` : description;
      return `| ${code(name)} | ${fallback === undefined ? '' : code(fallback)} | ${meaning} |`;
    },
  );
  return [
    '# Settings',
    'Settings are environment variables. An empty one counts as unset. A bad value stops any command at its start, with a message that names the variable.',
    ['| Variable | Default | Meaning |', '| - | - | - |', ...rows].join('\n'),
  ].join('\n\n');
}

function code(value: unknown): string {
  return `\`${String(value)}\``;
}

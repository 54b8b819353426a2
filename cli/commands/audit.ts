import { Command } from 'commander';

export const auditCommand = new Command('audit')
  .description('write the audit trail as CSV for a spreadsheet, newest first')
  .argument('[file]', 'where to write it; - for standard output', '-')
  .action(async (file: string) => {
    const { streamCsv } = await import('../../formats/spreadsheet.js');
    const { writeText } = await import('../../formats/text-file.js');
    const { exportAudit } = await import('../../knowledge/review/export-audit.js');
    const { withStore } = await import('../settings.js');
    await withStore((store) => writeText(file, streamCsv(exportAudit(store))));
  });

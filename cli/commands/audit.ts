import { Command } from 'commander';

export const auditCommand = new Command('audit')
  .description('write the audit trail as CSV for a spreadsheet, newest first')
  .argument('[file]', 'where to write it; - for standard output', '-')
  .action(async (file: string) => {
    const { writeSpreadsheet } = await import('../../formats/spreadsheet.js');
    const { exportAudit } = await import('../../knowledge/review/export-audit.js');
    const { withStore } = await import('../settings.js');
    await withStore((store) => writeSpreadsheet(file, exportAudit(store)));
  });

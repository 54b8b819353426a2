import { clearLine, cursorTo } from 'node:readline';

export interface ProgressUpdate {
  stage: string;
  done: number;
  total?: number;
  note?: string;
}

export interface Progress {
  /** Cheap enough to call often. */
  report: (update: ProgressUpdate) => void;
  /** Wipes the bar, so that other text can be printed. A later report draws it again. */
  stop: () => void;
}

const BAR_WIDTH = 24;
const BAR_INTERVAL_MS = 100;
const LINE_INTERVAL_MS = 5000;

/** Shows progress as a bar on a terminal, and as an occasional line anywhere else. */
export function startProgress(
  output: NodeJS.WritableStream & { isTTY?: boolean; columns?: number } = process.stderr,
  now = Date.now,
): Progress {
  let shownAt = now();
  let barStage: string | undefined;

  function stop() {
    if (barStage === undefined) return;
    cursorTo(output, 0);
    clearLine(output, 0);
    barStage = undefined;
  }

  function report({ stage, done, total, note }: ProgressUpdate) {
    const interval = output.isTTY ? (stage === barStage ? BAR_INTERVAL_MS : 0) : LINE_INTERVAL_MS;
    if (now() - shownAt < interval) return;
    shownAt = now();
    const share = total ? Math.min(1, done / total) : undefined;
    const amount = share === undefined ? done.toLocaleString('en') : `${Math.floor(100 * share)}%`;
    if (!output.isTTY) return void output.write(`${stage}: ${amount}${note ? `, ${note}` : ''}\n`);
    const bar = share !== undefined && '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    stop();
    // A line that wraps could not be wiped.
    output.write(
      [stage, bar, amount, note]
        .filter(Boolean)
        .join('  ')
        .slice(0, (output.columns || 80) - 1),
    );
    barStage = stage;
  }

  return { report, stop };
}

/** Runs `work` with a progress display, which is wiped however it ends. */
export async function withProgress<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
  const progress = startProgress();
  try {
    return await work(progress);
  } finally {
    progress.stop();
  }
}

import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';

/** If nothing reads the log, lines past this much are dropped rather than held in memory. */
const MAX_UNREAD_BYTES = 8_000_000;
/** Lines are written together, since a write for each would be a tenth of what a light request costs. */
const HELD_MS = 20;
const MAX_CAUSES = 4;

function release(): void {
  process.off('exit', release);
  process.stderr.uncork();
}

/** Corking the stream itself keeps the lines in order with whatever else is written to it. */
const standardError: DestinationStream = {
  write(line) {
    if (!process.stderr.writableCorked) {
      process.stderr.cork();
      setTimeout(release, HELD_MS);
      process.on('exit', release);
    }
    if (process.stderr.writableLength < MAX_UNREAD_BYTES) process.stderr.write(line);
  },
};

/** Writes one JSON object a line. */
export function createLogger(level: LevelWithSilent, destination = standardError): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}

/** No stack and no other property, since a library's error may carry its request or its settings. */
function describeError(error: unknown, causes = MAX_CAUSES): object {
  const { name, message = String(error), code, cause } = Object(error) as NodeJS.ErrnoException;
  return {
    type: name,
    code,
    message: message.replace(/\/\/[^\s/]*@/g, '//').replace(/\n\s+at .*/g, ''),
    cause: cause && causes > 0 ? describeError(cause, causes - 1) : undefined,
  };
}

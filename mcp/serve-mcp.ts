import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Knowledge } from '../knowledge/knowledge.js';
import { enforce, overLimit, Refusal } from '../knowledge/refusal.js';
import { createContext } from '../resolvers/context.js';
import { Turns } from '../resolvers/turns.js';
import { limits } from '../server/limits.js';
import { disclose, isFault } from '../server/public-errors.js';
import { instructions, type Tool, tools } from './tools.js';

export interface McpOptions {
  version: string;
  /** In seconds. */
  timeLimit: number;
  /** Hears the causes that a client is not told. */
  onFault: (error: Error) => void;
}

const annotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

/** Answers on standard input and output, with what the API shows to a reader and within the same limits. */
export function serveMcp(knowledge: Knowledge, { version, timeLimit, onFault }: McpOptions) {
  async function call(tool: Tool, input: unknown, cancelled: AbortSignal): Promise<CallToolResult> {
    const turns = new Turns();
    let timer: NodeJS.Timeout | undefined;
    const cutOff = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(overLimit({ ...limits.time, maximum: timeLimit })), 1000 * timeLimit);
      cancelled.addEventListener('abort', () => reject(new Refusal('bad-input', 'The caller has left.')));
    });
    cutOff.catch((reason: Refusal) => turns.stop(reason));
    try {
      enforce(limits.body, Buffer.byteLength(JSON.stringify(input)));
      const reading = createContext(knowledge, { role: 'reader' }, turns);
      const output = await Promise.race([tool.run(reading, input), cutOff]);
      return { structuredContent: output, content: [{ type: 'text', text: JSON.stringify(output) }] };
    } catch (error) {
      const told = disclose(error);
      if (isFault(told)) onFault(error as Error);
      return { isError: true, content: [{ type: 'text', text: `${told.extensions.code}: ${told.message}` }] };
    } finally {
      clearTimeout(timer);
    }
  }

  function createServer() {
    const server = new McpServer({ name: 'surmise', title: 'Surmise', version }, { instructions });
    for (const [name, tool] of Object.entries<Tool>(tools)) {
      const { title, description, inputSchema, outputSchema } = tool;
      server.registerTool(
        name,
        { title, description, inputSchema, outputSchema, annotations },
        (input, { mcpReq }) => call(tool, input, mcpReq.signal),
      );
    }
    return server;
  }
  return serveStdio(createServer, { onerror: onFault });
}

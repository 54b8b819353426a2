import { createServer, IncomingMessage, type Server, type ServerOptions, ServerResponse } from 'node:http';
import type { Express } from 'express';

/**
 * A server whose requests and responses are made with the app's prototypes. Express would otherwise swap the
 * prototype of each, which slows down all the code that touches them, Node's own included.
 */
export function expressServer(app: Express, options: ServerOptions): Server {
  class Request extends IncomingMessage {}
  class Response<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  return createServer({ ...options, IncomingMessage: Request, ServerResponse: Response }, app);
}

import { createRequire } from 'node:module';
import { Router } from 'express';

const FILES = {
  '/graphiql': 'graphiql.html',
  '/graphiql.js': 'graphiql.js',
  '/graphiql.css': 'graphiql.css',
};

// GraphiQL sets inline styles and embeds its fonts and icons.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'none'";

export function graphiql(): Router {
  const router = Router();
  for (const [path, file] of Object.entries(FILES))
    router.get(path, (_, response) => {
      const built = createRequire(import.meta.url).resolve(`#dist/console/${file}`);
      // The package itself may be installed under a folder such as ~/.npm.
      response.sendFile(built, { dotfiles: 'allow', headers: { 'content-security-policy': POLICY } });
    });
  return router;
}

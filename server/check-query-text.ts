import { GraphQLError, Lexer, Source, TokenKind } from 'graphql';
import { enforce } from '../knowledge/refusal.js';
import { limits } from './limits.js';

/** Bounds the work that comes before a cost is known: parsing recurses, and validation compares fields in pairs. */
export function checkQueryText(query: string): void {
  const lexer = new Lexer(new Source(query));
  let [tokens, names, depth, inArguments] = [0, 0, 0, false];
  try {
    for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
      enforce(limits.tokens, ++tokens);
      if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) enforce(limits.depth, ++depth);
      else if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) depth--;
      else if (kind === TokenKind.PAREN_L || kind === TokenKind.PAREN_R)
        inArguments = kind === TokenKind.PAREN_L;
      else if (kind === TokenKind.NAME && !inArguments) enforce(limits.names, ++names);
    }
  } catch (error) {
    // The parser will stop at the same place, and report it.
    if (!(error instanceof GraphQLError)) throw error;
  }
}

export const RDF_TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';
export const RDFS_LABEL = 'http://www.w3.org/2000/01/rdf-schema#label';
export const XSD = 'http://www.w3.org/2001/XMLSchema#';

/** RDF names things by IRI alone, so any other id travels in this namespace. */
const OWN = 'urn:surmise:';
const IRI = /^[a-z][a-z\d+.-]*:[^\p{Cc} <>"{}|^`\\]*$/iu;
/** PN_CHARS in the grammar of Turtle. */
const NAME_CHARACTERS = [
  String.raw`\u0300-\u037d\w\-\xb7\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u037f-\u1fff\u200c-\u200d\u203f\u2040`,
  String.raw`\u2070-\u218f\u2c00-\u2fef\u3001-\ud7ff\uf900-\ufdcf\ufdf0-\ufffd\u{10000}-\u{effff}`,
].join('');
const BLANK = new RegExp(String.raw`^_:[\da-f]{16}(\.*[${NAME_CHARACTERS}])+$`, 'u');

export function isIri(id: string): boolean {
  return IRI.test(id) && !id.startsWith(OWN);
}

/** Whether this is the id that an import gave to a blank node. */
export function isBlank(id: string): boolean {
  return BLANK.test(id);
}

export function iriOf(id: string): string {
  return isIri(id) ? id : OWN + encodeURIComponent(id);
}

export function idOf(iri: string): string {
  if (!iri.startsWith(OWN)) return iri;
  try {
    return decodeURIComponent(iri.slice(OWN.length));
  } catch {
    return iri;
  }
}

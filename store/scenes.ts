import { crc32 } from 'node:zlib';
import type { Shelf } from './store.js';

/** A labelled picture, without its pixels. */
export interface Scene {
  id: string;
  regions: SceneRegion[];
  relations: SceneRelation[];
}

export interface SceneRegion {
  class: string;
  /** Left, top, right and bottom. */
  box: number[];
  /** Who or what it is, if that is known. */
  entity?: string;
}

/** Its subject and object are places in the scene's regions. */
export interface SceneRelation {
  subject: number;
  predicate: string;
  object: number;
}

export const sceneShelf: Shelf<Scene> = {
  name: 'scenes',
  keyOf: ({ id }) => id,
  // The ranks spread them, so that a page sorts few.
  rankOf: ({ id }) => crc32(id),
  // A class can name someone, as a face recogniser's does, so erasure goes by it too.
  tagsOf: ({ regions }) => ({
    entity: [...new Set(regions.flatMap((region) => [region.class, region.entity ?? []].flat()))],
  }),
};

import { perceive } from '../knowledge/perception/perceive.js';
import { rememberScene } from '../knowledge/perception/remember-scene.js';
import { addScenes, findScene, listScenes, removeScenes } from '../knowledge/perception/write-scenes.js';
import { toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';
import { checkSources } from './writes.js';

export const perception: Resolvers = {
  Query: {
    perceive: (_, query, context) => perceive(context, query),
    scene: async (_, { id }, context) => (await findScene(context, id)) ?? null,
    scenes: (_, query, context) => listScenes(context, query),
  },
  Mutation: {
    addScenes: (_, { scenes }, context) => addScenes(context, scenes),
    removeScenes: (_, { ids }, context) => removeScenes(context, ids),
    rememberScene: (_, query, context) => rememberScene(context, checkSources(context, [query])[0]),
  },
  Percept: { outcome: ({ outcome }) => toEnum(outcome) },
};

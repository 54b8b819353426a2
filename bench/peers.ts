import { topTenAgainstPyKeen } from './api.js';
import type { Topic } from './figure.js';

export const peers: Topic = {
  'top 10 against PyKEEN': topTenAgainstPyKeen,
};

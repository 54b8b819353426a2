import { expect, test } from '@jest/globals';
import { trainedClinic } from '../../testing/trained-clinic.js';

test("The demo prints Jack's answer with its query, which the server then answers", async () => {
  const { printed, reply, findings } = await trainedClinic();
  expect(printed).toMatch(/Probability.*\ninfluenza +Influenza +predicted +\d\d\.\d% +\d+ of \d+ patients/);
  expect(reply).toMatchObject({
    data: {
      model: { version: findings.modelVersion },
      facts: { nodes: [{ object: { label: 'Influenza' } }, {}, {}] },
    },
  });
});

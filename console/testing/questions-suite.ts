import { expect, test } from '@jest/globals';
import type { Locator } from 'playwright-core';
import type { Site } from './clinic-site.js';
import { eventually, type Steward } from './steward.js';

/** The address of: which drugs treat a disease that Jack has? */
export const TREATMENTS =
  'explore?view=ask&mode1=and&subject1=id:jack&predicate1=hasDisease&object1=variable:something+A' +
  '&mode2=and&subject2=variable:the+answer&predicate2=treats&object2=variable:something+A';

export function questionsSuite(site: Site): void {
  test('a question is built row by row, and its answers come with their chains', async () => {
    const ada = await site.ready();
    await ada.open('explore?entity=jack');
    await ada.page.getByRole('link', { name: 'Ask', exact: true }).click();
    const row = (number: number) => ada.page.getByRole('group', { name: `condition ${number}` });
    const expectAnswers = (...answers: RegExp[]) =>
      eventually(async () =>
        expect((await ada.facts('Answers')).slice(0, answers.length)).toEqual(answers.map(like)),
      );

    await row(1).getByLabel('Predicate').selectOption('hasDisease');
    await expectAnswers(/^Influenza >?\d+%$/);

    // The keyboard keeps its place as the field and the choice swap.
    await row(1).getByRole('button', { name: 'Clear the answer' }).click();
    await row(1).getByRole('option', { name: 'something A' }).waitFor();
    await ada.page.keyboard.press('ArrowDown');
    await ada.page.keyboard.press('Enter');
    await row(1).locator(':focus', { hasText: 'something A' }).waitFor();

    await ada.button('Add a condition').click();
    await fill(row(2), 'the answer', 'treats', 'something A');
    await expectAnswers(/^Paracetamol|^Oseltamivir/, /^Paracetamol|^Oseltamivir/);
    const chain = ada.page.getByRole('list', { name: 'Chain for Oseltamivir' });
    expect((await chain.innerText()).replace(/\s+/g, ' ')).toMatch(
      /^Jack has disease Influenza Predicted >?\d+% Oseltamivir treats Influenza Stored$/,
    );

    await ada.button('Add a condition').click();
    await ada.page.getByText('Unfinished conditions are left out').waitFor();
    await row(3).getByLabel('Mode').selectOption('and not');
    await fill(row(3), 'the answer', 'treats', 'Pneumonia');
    await eventually(async () =>
      expect(await chain.innerText()).toMatch(/not: Oseltamivir treats Pneumonia/),
    );
    expect(await ada.facts('Answers')).not.toContainEqual(like(/^Paracetamol/));
    await ada.page.goBack();
    await expectAnswers(/^Paracetamol|^Oseltamivir/, /^Paracetamol|^Oseltamivir/);

    await ada.page.getByLabel('Certain only').click();
    await ada.page.getByText('Nothing follows from the record alone').waitFor();
    await ada.button('Remove condition 1').click();
    await expectAnswers(/ Certain$/);
  });

  test('Ask has an example, and says when a question is unsound or its search was cut off', async () => {
    const ada = await site.ready();
    await ada.open('explore?view=ask');
    await ada.button('Show an example').click();
    await ada.region('Answers').getByText('Certain', { exact: true }).first().waitFor();

    await ada.open(TREATMENTS.replace('mode2=and', 'mode2=and+not'));
    expect(await ada.page.getByRole('alert').innerText()).toContain(
      '"the answer" must be in a triple that is not',
    );

    await ada.open(
      'explore?view=ask&mode1=and&subject1=variable:the+answer&predicate1=hasDisease&object1=variable:something+A' +
        '&mode2=and&subject2=variable:something+A&predicate2=treats&object2=variable:something+B',
    );
    expect(await ada.region('Answers').getByRole('status').innerText()).toContain('The search was cut off');
  });

  test('supposed facts move the predictions of a new entity and of a stored one, and nothing is written', async () => {
    const ada = await site.ready();
    const position = await site.store().logPosition();
    await ada.open('explore?view=what-if&predicate=hasDisease');
    await ada.page.getByText('There is nothing to predict from yet').waitFor();
    for (const [index, symptom] of ['Wheezing', 'Chest tightness'].entries()) {
      if (index > 0) await ada.button('Add an assumption').click();
      await fill(
        ada.page.getByRole('group', { name: `assumption ${index + 1}` }),
        undefined,
        'hasSymptom',
        symptom,
      );
    }
    await ada.page.getByLabel('Type').selectOption('Patient');
    await expectPrediction(ada, /^has disease Asthma .*\d+% Why$/);
    await ada.button('Why: has disease Asthma').click();
    await ada.page.getByRole('figure').getByText('have disease Asthma').first().waitFor();

    await ada.open('explore?entity=jack');
    await ada.page.getByRole('link', { name: 'What if' }).click();
    await expectPrediction(ada, /^has disease Influenza >?\d+% Why$/);
    const supposed = ada.page.getByRole('group', { name: 'assumption 1' });
    await supposed.getByLabel('Predicate').selectOption('age');
    await supposed.getByRole('combobox', { name: 'Object' }).fill('80');
    await supposed.getByRole('option', { name: '80 as a value' }).click();
    await expectPrediction(ada, /^has disease Pneumonia \+\d+ /);

    await ada.button('Remove assumption 1').click();
    for (const symptom of ['Fever', 'Chills', 'Muscle ache']) {
      await ada.page.getByRole('checkbox', { name: `has symptom ${symptom}` }).click();
      await ada.button(`Clear ${symptom}`).waitFor();
    }
    await expectPrediction(ada, /^has disease Influenza −\d\d /);
    expect(await site.store().logPosition()).toBe(position);
  });
}

const like = (pattern: RegExp) => expect.stringMatching(pattern);

const expectPrediction = (ada: Steward, line: RegExp) =>
  eventually(async () => expect(await ada.facts('Predicted')).toContainEqual(like(line)));

async function fill(row: Locator, subject: string | undefined, predicate: string, object: string) {
  async function choose(end: string, name: string) {
    await row.getByRole('combobox', { name: end }).fill(/^[A-Z]/.test(name) ? name : '');
    await row.getByRole('listbox').getByRole('option', { name }).first().click();
    await row.getByRole('button', { name: `Clear ${name}` }).waitFor();
  }
  await row.getByLabel('Predicate').selectOption(predicate);
  if (subject) await choose('Subject', subject);
  await choose('Object', object);
}

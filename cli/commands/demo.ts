import { Command } from 'commander';
import { type Address, addressOptions, serve } from './serve.js';

export const demoCommand = addressOptions(new Command('demo'))
  .description('import a made-up clinic, train on it, answer a question and serve')
  .action(async (address: Address) => {
    const { withStore } = await import('../settings.js');
    const { showClinic } = await import('../show-clinic.js');
    await withStore(async (store, settings) => {
      await showClinic(store, settings);
      await serve(store, settings, address);
    });
  });

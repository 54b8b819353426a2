/** Gives a function that runs work once the work before it has ended, however that ended. It holds on to no result. */
export function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = Promise.allSettled([result]).then(() => {});
    return result;
  };
}

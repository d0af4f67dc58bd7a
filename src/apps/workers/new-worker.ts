/** Starts one more worker of some script. The site, the embed and the library each come by that script differently. */
export type NewWorker = (name?: string) => Worker;

export function workerFromUrl(url: string): NewWorker {
  return (name) => new Worker(url, { type: 'module', name });
}

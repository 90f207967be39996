// The page's only traffic, with the server that opened it.
import { delay } from 'es-toolkit';
import { fromJson } from '../../course/gradebook/json';

const RETRY_MS = 2000;
const NO_SERVER =
  'classroom-arcade mark has stopped. Start it again, and go on in the new page that it opens.';

/** The gradebook will not do this, however often it is asked. */
class Refused extends Error {}
class NoServer extends Error {}

export async function ask<T>(path: string, body?: unknown): Promise<T> {
  const post = { method: 'POST', body: JSON.stringify(body), keepalive: true };
  const response = await fetch(path, body === undefined ? {} : post).catch(() => {
    throw new NoServer(NO_SERVER);
  });
  const text = await response.text();
  if (response.ok) return fromJson<T>(text);
  throw response.status === 400 ? new Refused(text) : new Error(text);
}

/** Keeps trying, so that a full disk loses nothing once there is room again. */
export async function insist<T>(
  path: string,
  body: unknown,
  onStuck: (advice: string) => void,
): Promise<T> {
  for (;;) {
    try {
      return await ask<T>(path, body);
    } catch (error) {
      if (error instanceof Refused) throw error;
      // A new start has a new address, which this page cannot know.
      onStuck(
        error instanceof NoServer
          ? `Not saved. ${NO_SERVER} Give these again there:`
          : `Not saved yet. ${(error as Error).message} This page keeps trying to save these:`,
      );
      await delay(RETRY_MS);
    }
  }
}

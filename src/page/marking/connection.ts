// The page's only traffic, with the server that opened it.
import { delay } from 'es-toolkit';
import { fromJson } from '../../course/gradebook/json';
import { clearNotice, notify } from '../ui/notices';

const RETRY_MS = 2000;
const NO_SERVER = 'classroom-arcade mark is no longer running.';

/** The gradebook will not do this, however often it is asked. */
class Refused extends Error {}

export async function ask<T>(path: string, body?: unknown): Promise<T> {
  const post = { method: 'POST', body: JSON.stringify(body), keepalive: true };
  const response = await fetch(path, body === undefined ? {} : post).catch(() => {
    throw new Error(NO_SERVER);
  });
  const text = await response.text();
  if (response.ok) return fromJson<T>(text);
  throw response.status === 400 ? new Refused(text) : new Error(text);
}

/** Keeps trying, so that a full disk loses nothing once there is room again. */
export async function insist<T>(path: string, body: unknown): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      const answer = await ask<T>(path, body);
      if (tries > 0) clearNotice();
      return answer;
    } catch (error) {
      if (error instanceof Refused) throw error;
      if (tries === 0) notify(`Not saved yet. ${(error as Error).message} This page keeps trying.`);
      await delay(RETRY_MS);
    }
  }
}

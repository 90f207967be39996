// The marking page's server. It listens on this machine only, and answers only at an address with a
// secret in it. It never runs a sketch: the page does that, in the sandbox.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { Change, GradebookError } from '../../course/gradebook/book';
import { toJson } from '../../course/gradebook/json';
import { MEGABYTE } from '../../runner/files/limits';
import { hashOf } from '../hash';
import { UsageError } from '../usageError';
import { MarkingService } from './markingService';

const LOOPBACK = '127.0.0.1';
const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; connect-src 'self'; " +
    "style-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cache-Control': 'no-store',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>Marking</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="dist/marking.css">
<script src="dist/marking.js" defer></script>
`;
const FILES = {
  'marking.js': 'text/javascript',
  'sandbox.js': 'text/javascript',
  'marking.css': 'text/css',
};

const ChangeRequest = v.object({ ...Change.entries, grading: v.string() });
const UndoRequest = v.object({ id: v.string(), student: v.string() });

export interface MarkingServer {
  address: string;
  /** Waits for any mark that is being saved. */
  close(): Promise<void>;
}

/** `built` is the folder that holds the page's script and style sheet. */
export async function serveMarking(
  dir: string,
  marker: string,
  built: string,
): Promise<MarkingServer> {
  const service = new MarkingService(dir, marker);
  const secret = randomBytes(24).toString('hex');
  const host = (): string => `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const app = new Hono()
    .use(onlyOurPage(host, secret), bodyLimit({ maxSize: MEGABYTE }))
    .route(`/${secret}/`, routesFor(service, built))
    .onError(explain);
  const server = serve({
    fetch: app.fetch,
    hostname: LOOPBACK,
    port: 0,
    overrideGlobalObjects: false,
  }) as Server;
  await once(server, 'listening');
  return {
    address: `http://${host()}/${secret}/`,
    async close(): Promise<void> {
      server.close();
      await service.idle();
      server.closeAllConnections();
    },
  };
}

/** Another site may aim a request here, or point a name of its own at this machine. */
function onlyOurPage(host: () => string, secret: string): MiddlewareHandler {
  const digestOf = (text: string): Buffer => Buffer.from(hashOf(text));
  return async (context, next) => {
    const { req } = context;
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    const origin = req.header('Origin');
    const isOurs =
      req.header('Host') === host() &&
      (origin === `http://${host()}` || (origin === undefined && req.method === 'GET')) &&
      timingSafeEqual(digestOf(req.path.split('/')[1]), digestOf(secret));
    return isOurs
      ? next()
      : context.text('Open the address that classroom-arcade mark printed.', 403);
  };
}

function routesFor(service: MarkingService, built: string): Hono {
  const json = (context: Context, value: unknown): Response =>
    context.body(toJson(value), 200, { 'Content-Type': 'application/json' });
  const routes = new Hono()
    .get('/', (context) => context.html(PAGE))
    .get('/class', (context) => json(context, service.classView()))
    .get('/student', (context) =>
      json(context, service.studentView(context.req.query('key') ?? '')),
    )
    .post('/change', async (context) =>
      json(context, await service.change(v.parse(ChangeRequest, await context.req.json()))),
    )
    .post('/undo', async (context) =>
      json(context, await service.undo(v.parse(UndoRequest, await context.req.json()))),
    );
  for (const [file, type] of Object.entries(FILES)) {
    routes.get(`/dist/${file}`, (context) =>
      context.body(readFileSync(join(built, file), 'utf8'), 200, {
        'Content-Type': `${type}; charset=utf-8`,
      }),
    );
  }
  return routes;
}

/** The page tries again after a 503, and not after a 400. */
function explain(error: Error, context: Context): Response {
  if (error instanceof GradebookError) return context.text(error.message, 400);
  if (error instanceof v.ValiError || error instanceof SyntaxError) {
    return context.text(`That is not a request that the gradebook knows: ${error.message}`, 400);
  }
  if (!(error instanceof UsageError)) console.error(error);
  return context.text(error.message, 503);
}

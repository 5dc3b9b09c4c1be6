import { ENDPOINTS, type Capability, type EndpointName } from '../contract/endpoints';
import type { AnswerOf, RequestOf } from '../contract/schemas';
import type { Deployment, PageConfig } from '../sites';
import { fetchCapabilities } from './capabilities';
import { ApiError, MissingApiUrlError, NetworkError } from './errors';

/** The part of `fetch` that the client uses. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string },
) => Promise<{
  ok: boolean;
  status: number;
  text(): Promise<string>;
  headers: { get(name: string): string | null };
}>;

export interface ClientOptions {
  readonly config: Pick<PageConfig, 'apiUrls' | 'apiKey'>;
  readonly deployment: Deployment;
  readonly fetch: Fetch;
  readonly token: () => string | undefined;
}

interface CallOptions {
  /** Makes a repeated write count once. Keep it until an answer has come. */
  readonly idempotencyKey?: string;
  /** Used instead of the session's token, as for a gate. */
  readonly token?: string;
}

type CallArguments<Name extends EndpointName> = keyof RequestOf<Name> extends never
  ? [request?: CallOptions]
  : [request: RequestOf<Name> & CallOptions];

interface Reply {
  readonly ok: boolean;
  readonly status: number;
  readonly answer: unknown;
  readonly contentRange: string | null;
}

export interface AnyRequest extends CallOptions {
  readonly params?: Record<string, string>;
  readonly query?: Record<string, string | undefined>;
  readonly body?: unknown;
}

export interface ApiClient {
  call<Name extends EndpointName>(
    name: Name,
    ...rest: CallArguments<Name>
  ): Promise<AnswerOf<Name>>;
  /** For a caller that picks its route at run time, and needs the `Content-Range` of a list. */
  send(name: EndpointName, request: AnyRequest): Promise<Reply>;
  supports(capability: Capability): Promise<boolean>;
}

/** The writes of the base API that are of no use without their answer. */
const WRITES_WITH_ANSWERS: readonly EndpointName[] = ['login', 'startGame'];

export function createClient({ config, deployment, fetch, token }: ClientOptions): ApiClient {
  // The promise is kept, so that a screen's first requests share one question.
  let capabilities: Promise<readonly string[]> | undefined;

  async function supports(capability: Capability): Promise<boolean> {
    capabilities ??= fetchCapabilities((name) => send(name, {})).catch((error: unknown) => {
      capabilities = undefined;
      throw error;
    });
    return (await capabilities).includes(capability);
  }

  async function headersFor(request: AnyRequest): Promise<Record<string, string>> {
    const headers: Record<string, string> = {};
    const bearer = request.token ?? token();
    if (bearer) headers.Authorization = `Bearer ${bearer}`;
    if (config.apiKey) headers['x-api-key'] = config.apiKey;
    if (request.body !== undefined) headers['Content-Type'] = 'application/json';
    if (request.idempotencyKey && (await supports('idempotency-keys'))) {
      headers['Idempotency-Key'] = request.idempotencyKey;
    }
    return headers;
  }

  /**
   * A backend with only the base API may answer a write with plain text, such as "OK". So may a
   * captive portal, but then the next request gets no JSON either.
   */
  async function isBareSuccess(name: EndpointName): Promise<boolean> {
    const needsAnswer = ENDPOINTS[name].method === 'GET' || WRITES_WITH_ANSWERS.includes(name);
    if (needsAnswer || (await supports('idempotency-keys'))) return false;
    return (await send('validateToken', {})).ok;
  }

  async function send(name: EndpointName, request: AnyRequest): Promise<Reply> {
    const baseUrl = config.apiUrls[deployment];
    if (!baseUrl) throw new MissingApiUrlError();
    const { method, path } = ENDPOINTS[name];
    const headers = await headersFor(request);
    const body = request.body === undefined ? undefined : JSON.stringify(request.body);

    const reply = await fetch(baseUrl + fillPath(path, request), {
      method,
      headers,
      body,
    })
      .then((response) => readAnswer(response, () => isBareSuccess(name)))
      .catch((cause: unknown) => {
        throw new NetworkError(cause);
      });
    if (!reply.ok) throw new ApiError(reply.status, reply.answer);
    return reply;
  }

  return {
    supports,
    send,
    call: async (name, ...[request = {}]) =>
      (await send(name, request)).answer as AnswerOf<typeof name>,
  };
}

function fillPath(path: string, { params = {}, query = {} }: AnyRequest): string {
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return pairs.length > 0 ? `${filled}?${pairs.join('&')}` : filled;
}

/** The base API may give a game's multiplier as a list, whose first element is the one that counts. */
function parseAnswer(text: string): unknown {
  // A reviver makes parsing several times slower, so other answers are spared it.
  if (!/"multiplier":\s*\[/.test(text)) return text === '' ? undefined : JSON.parse(text);
  return JSON.parse(text, (key, value: unknown): unknown =>
    key === 'multiplier' && Array.isArray(value) ? value[0] : value,
  );
}

async function readAnswer(
  response: Awaited<ReturnType<Fetch>>,
  isBareSuccess: () => Promise<boolean>,
): Promise<Reply> {
  const { ok, status } = response;
  const contentRange = response.headers.get('Content-Range');
  const text = await response.text();
  try {
    return { ok, status, contentRange, answer: parseAnswer(text) };
  } catch (error) {
    // A proxy's error page is still a refusal.
    if (ok && !(await isBareSuccess())) throw error;
    return { ok, status, contentRange, answer: undefined };
  }
}

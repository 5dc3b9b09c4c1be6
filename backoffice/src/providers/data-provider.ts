import type { AnswerOf, EndpointName, RequestOf } from '@bingo-hall/shared/contract';
import { ENDPOINTS } from '@bingo-hall/shared/contract/endpoints';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Deployment } from '@bingo-hall/shared/sites';
import type { DataProvider, Identifier } from 'react-admin';
import { askerOf, gather, locate, ownDeployments, refused, splitRecordId, tokenOf } from '../api';
import type { Gathered } from '../api';
import { getMergedList, walkList } from './lists';
import { restProvider, sourceOf } from './rest-provider';

/** `deployment` is that of the record acted on. `key` makes a repeated write count once. */
export type ApiRequest<Name extends EndpointName> = RequestOf<Name> & {
  readonly deployment?: Deployment;
  readonly key?: string;
};

/** Each route of the contract is a method, such as `topUp` or `closeShift`. */
type Actions = {
  readonly [Name in EndpointName]: (request: ApiRequest<Name>) => Promise<AnswerOf<Name>>;
};

export interface BingoDataProvider extends DataProvider, Actions {
  readonly walk: typeof walkList;
  /** Puts the same question to every deployment. */
  readonly askEach: <Name extends EndpointName>(
    route: Name,
    request: RequestOf<Name>,
  ) => Promise<Gathered<AnswerOf<Name>>>;
}

export const usualDeployment = (): Deployment =>
  ownDeployments().find(tokenOf) ?? ownDeployments()[0] ?? '1';

function actionFor(route: EndpointName): (request: ApiRequest<never>) => Promise<unknown> {
  return ({ deployment = usualDeployment(), key, ...request }: ApiRequest<'current'>) =>
    askerOf(deployment, { idempotencyKey: key })(route, request);
}

/** A record's `id` names its deployment, so an action on it goes there. */
function onRecord(action: 'getOne' | 'create' | 'update' | 'delete') {
  return async (
    resource: string,
    params: { id?: Identifier; meta?: unknown },
  ): Promise<{ data: never }> => {
    const { deployment, _id } = params.id
      ? splitRecordId(params.id)
      : { deployment: usualDeployment(), _id: '' };
    const { find } = sourceOf(resource);
    const provider = restProvider(deployment, {
      idempotencyKey: (params.meta as { key?: string } | undefined)?.key,
    });
    const row =
      find && action === 'getOne'
        ? await find(askerOf(deployment), _id)
        : {
            _id,
            ...((
              await (provider[action] as DataProvider['getOne'])(resource, { ...params, id: _id })
            ).data as object),
          };
    if (!row) throw refused(404, refusal('accountNotFound'));
    return { data: locate(deployment, row) as never };
  };
}

const unsupported = (resource: string): Promise<never> =>
  Promise.reject(new Error(`${resource} has no references and no bulk actions`));

const routes = Object.keys(ENDPOINTS) as EndpointName[];

/** Shows the deployments as one. A hall is the case of a single deployment. */
export const dataProvider: BingoDataProvider = {
  ...(Object.fromEntries(routes.map((route) => [route, actionFor(route)])) as unknown as Actions),
  getList: getMergedList as DataProvider['getList'],
  getOne: onRecord('getOne'),
  create: onRecord('create'),
  update: onRecord('update'),
  delete: onRecord('delete'),
  getMany: unsupported,
  getManyReference: unsupported,
  updateMany: unsupported,
  deleteMany: unsupported,
  walk: walkList,
  askEach: (route, request) =>
    gather(ownDeployments(), (deployment, signal) =>
      askerOf(deployment, { signal })(route, request),
    ),
};

export const DEPLOYMENTS = ['1', '2'] as const;
export type Deployment = (typeof DEPLOYMENTS)[number];

/** Where our own server puts each deployment. */
export const API_PATHS: Record<Deployment, string> = { 1: '/api', 2: '/v2/api' };

/** What a browser stores as `apiVersion`: the SHA-256 of the deployment's number. */
export const API_VERSIONS: Record<Deployment, string> = {
  1: '6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b',
  2: 'd4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35',
};

export function deploymentOf(apiVersion: string | null | undefined): Deployment {
  return apiVersion === API_VERSIONS[2] ? '2' : '1';
}

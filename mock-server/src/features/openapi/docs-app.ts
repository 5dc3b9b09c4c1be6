import { API_PATHS, DEPLOYMENTS } from '@bingo-hall/shared/sites';
import fastifySwagger from '@fastify/swagger';
import fastifySwaggerUi from '@fastify/swagger-ui';
import Fastify, { type FastifyInstance } from 'fastify';
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
} from 'fastify-type-provider-zod';
import { version } from '../../../../package.json';
import { addSecurityHeaders } from '../../plumbing/http/security';
import { describeRoutes } from './operations';

const CONTENT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const DESCRIPTION = `Routes are grouped by the right that they need. Get a token from \`POST /admin/login\`, and give it to **Authorize**. Each Cartella has its own accounts and tokens.

Money is a number of Birr. A write that moves money takes an \`Idempotency-Key\` header: the same key gives the first answer again.`;

export async function buildDocs(routePrefix: string, hasApiKey: boolean): Promise<FastifyInstance> {
  const app = Fastify();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  addSecurityHeaders(app);
  await app.register(fastifySwagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Bingo Hall API', version, description: DESCRIPTION },
      servers: DEPLOYMENTS.map((one) => ({ url: API_PATHS[one], description: `Cartella ${one}` })),
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer' },
          ...(hasApiKey && { apiKey: { type: 'apiKey', in: 'header', name: 'x-api-key' } }),
        },
      },
    },
  });
  await app.register(fastifySwaggerUi, {
    routePrefix,
    staticCSP: CONTENT_POLICY,
    theme: { title: 'Bingo Hall API' },
    // Its top bar would load a description from any address, and its badge asks another host.
    uiConfig: { layout: 'BaseLayout', validatorUrl: null, deepLinking: true },
  });
  for (const route of describeRoutes(hasApiKey)) {
    app.route({ ...route, handler: (_, reply) => reply.callNotFound() });
  }
  await app.ready();
  return app;
}

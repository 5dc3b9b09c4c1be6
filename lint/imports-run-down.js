import { dirname, resolve } from 'node:path';
import { LAYERS } from './layers.js';

/** The server groups its folders, so there the folder is the second name of the path. */
const PLACE = /^.*\/([\w-]+)\/src\/((?:(?:features|domain|plumbing)\/)?[^/]+)/;

/** Such as `{ program: 'mock-server', folder: 'features/play' }`. Empty outside any `src`. */
export function placeOf(path) {
  const [, program, folder] = PLACE.exec(path.replaceAll('\\', '/')) ?? [];
  return { program, folder: folder?.replace(/\.tsx?$/, '') };
}

function rowOf({ program, folder }) {
  const name = folder.replace(/^features\/.*/, 'features/*');
  return LAYERS[program].findIndex((row) => row.includes(name));
}

/** Unlike `no-restricted-imports`, it also sees `import()`, and resolves the path. */
export function importsRunDown(context) {
  const own = placeOf(context.filename);

  function check({ source }) {
    if (!String(source?.value).startsWith('.')) return;
    const other = placeOf(resolve(dirname(context.filename), source.value));
    if (other.program !== own.program || other.folder === own.folder) return;
    if (rowOf(other) > rowOf(own)) return;
    const message = `${own.folder} may not import ${other.folder}, which is not below it.`;
    context.report({ node: source, message });
  }

  return {
    Program(node) {
      if (rowOf(own) >= 0) return;
      context.report({ node, message: `Give ${own.folder} a row in lint/layers.js.` });
    },
    'ImportDeclaration, ImportExpression, TSImportType': check,
    'ExportAllDeclaration, ExportNamedDeclaration': check,
  };
}

// Starts Pyodide on files that we have fetched ourselves.
export async function startPython(downloads) {
  const folder = new URL(downloads.contents.pyodide, import.meta.url);
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, library] = await Promise.all([
    import(new URL("loader.js", folder)),
    import(new URL("module.js", folder)),
    downloads.unpack(`${downloads.contents.pyodide}wasm.bin`),
    downloads.unpack("library.bin"),
  ]);

  // Pyodide's loader insists on fetching these two itself, with no progress. If that fails, or the browser
  // refuses the WebAssembly, it waits for ever. So two globals are stood in for while it runs.
  const ready = new Map([
    [`${folder}pyodide.asm.wasm`, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    [`${folder}python_stdlib.zip`, new Response(library)],
  ]);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (address, options) => ready.get(String(address)) ?? fetch(address, options);
      WebAssembly.instantiateStreaming = (...parts) => instantiateStreaming(...parts).catch(reject);
      loadPyodide({
        indexURL: folder.href,
        packageBaseUrl: folder.href,
        lockFileContents: downloads.contents.lock,
        createPyodideModule,
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
